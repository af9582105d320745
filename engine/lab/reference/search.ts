import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { makeScript } from '../script/language.ts';
import { createSearch, type Searchable } from '../search/index.ts';
import { readQuery } from '../timeline/query.ts';
import type { Entry } from './entries.ts';
import { entriesUsedBy } from './usage.ts';
import { phrasesOf, VOCABULARY, weightOf } from './words.ts';

/** What turns a query into a notation that `readNotation` knows. */
const REWRITES: [RegExp, string][] = [
  [/`e/g, '\\e'],
  [/^(?=[[\]])|^esc(?=[[\]])/i, '\\e'],
  [/^(?=\?\s*\d+\s*[hl]$|\d[\d;]*[A-Za-z]$)|^csi(?![a-z])/i, 'CSI '],
  [/^osc(?![a-z])/i, 'OSC '],
  [/^dcs(?![a-z])/i, 'DCS '],
  [/^(ESC|[Ee]sc)(?![a-z])/, 'ESC '],
  [/^\\e\[(?=[\d;? ]* [^q@Atu]$)/, 'CSI '],
  [/\bP[nsmt]\b/g, ''],
];

/** The entries for a query that spells bytes: `\e[2J`, `^[[2J`, `CSI Ps J`, `?25l`, `^H`. */
function byBytes(query: string): string[] | null {
  // Before a plain word, as in "ESC key", the name of an introducer is a word too.
  if (/\b(ESC|CSI|OSC|DCS) +[a-z]{3}/i.test(query)) return null;
  const { bytes } = readQuery(REWRITES.reduce((text, [from, to]) => text.replace(from, to), query));
  if (!bytes) return null;
  const sent = latin1toString(bytes);
  const ending = /^\x1b[\]P][^\x07\x1b]*$/.test(sent) ? ';\x1b\\' : '';
  const ids = entriesUsedBy(makeScript({ bytes: latin1fromString(sent + ending) }));
  // A whole sequence that is unknown must not be taken for words.
  return ids.length > 0 || /^\x1b\[[^ ]*[a-z]$/i.test(sent) ? ids : null;
}

/**
 * Replies of a terminal, each with the entry that asks for it. People meet these at their prompt, where
 * the first bytes are often missing.
 */
const ANSWERS: [RegExp, string][] = [
  [/\d;\d+R/, 'DSR'],
  [/(\?|\b6\d;)[\d;]*\dc/, 'DA1'],
  [/>\d+;[\d;]+c/, 'DA2'],
  [/>\|\w/, 'XTVERSION'],
  [/\d;\d\$y/, 'DECRQM'],
  [/\b10;rgb:/, 'OSC-10'],
  [/\b11;rgb:/, 'OSC-11'],
  [/(?<![=;\d])\d+;[\d:;]+u/, 'kitty-keys-push'],
  [/\b27;\d+;\d+~/, 'XTMODKEYS'],
  [/20[01]~/, 'mode:?2004'],
  [/<\d+;\d+;\d+[Mm]|\d;\d+;\d+M/, 'mode:?1006'],
  [/\[O(?!\w)/, 'mode:?1004'],
  [/(\^\[|\\e)O[A-D]/, 'mode:?1'],
];

function describe(entry: Entry): Searchable {
  const phrases = phrasesOf(entry.id);
  if (entry.kind === 'quirk') {
    return {
      name: entry.title,
      phrases,
      weight: weightOf(entry.id),
      about: 'quirk',
      more: [entry.doc.on, entry.doc.off, ...Object.entries(entry.doc.values).flat()].join(' '),
    };
  }
  const common = {
    name: entry.title,
    phrases: [entry.label, entry.doc.mnemonic, ...phrases],
    weight: weightOf(entry.id),
  };
  if (entry.kind === 'mode')
    return { ...common, about: `mode ${entry.doc.set} ${entry.doc.reset}` };
  const { summary, notation, params } = entry.doc;
  const values = params.flatMap((param) => Object.values(param.values ?? {}));
  return { ...common, about: summary, more: [notation, entry.group, ...values].join(' ') };
}

/** An entry's exact names, the most specific first, so `4` finds ANSI mode 4 before `?4`. */
function namesOf(entry: Entry): string[] {
  const names = [entry.id, entry.label];
  if (entry.kind === 'mode') names.push(entry.doc.mnemonic, entry.label.replace('?', ''));
  return names.map((name) => name.toLowerCase());
}

/** A search for the ids of the entries that a name, some bytes or plain words find, best first. */
export function referenceSearch(entries: Entry[]): (text: string) => string[] {
  const byWords = createSearch(entries, describe, VOCABULARY);
  return (text) => {
    const query = text.trim().slice(0, 200);
    if (query === '') return entries.map(({ id }) => id);
    const name = query
      .toLowerCase()
      .replace(/^tput +|^((dec )?(private )?mode|decset|decrst) +(?=\??\d)/, '');
    const named = entries
      .map((entry) => ({ entry, rank: namesOf(entry).indexOf(name) }))
      .filter(({ rank }) => rank >= 0)
      .sort((a, b) => a.rank - b.rank)
      .map(({ entry }) => entry.id);
    const spelled = entries.filter(
      (entry) => entry.kind === 'control' && entry.doc.notation === query,
    );
    const bytes = spelled.length > 0 ? spelled.map(({ id }) => id) : byBytes(query);
    const answered = ANSWERS.filter(([shape]) => shape.test(query)).map(([, id]) => id);
    // Some bytes are also what people call another entry, as `CSI u` is the kitty keyboard.
    const others = bytes
      ? entries.filter(({ id }) => phrasesOf(id).includes(query))
      : byWords(query);
    return [...new Set([...answered, ...(bytes ?? []), ...named, ...others.map(({ id }) => id)])];
  };
}
