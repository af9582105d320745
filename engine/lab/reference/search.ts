import { readScript } from '../script/language.ts';
import type { Entry } from './entries.ts';
import { entriesUsedBy } from './usage.ts';

const INTRODUCERS: [RegExp, string][] = [
  [/<ESC>|\bESC(?![a-z])|\^\[|`e/g, '\\e'],
  [/\bCSI(?![a-z])/gi, '\\e['],
  [/\bOSC(?![a-z])/gi, '\\e]'],
  [/\bDCS(?![a-z])/gi, '\\eP'],
  [/^(?=[[\]])/, '\\e'],
  [/^(?=\?\s*\d+\s*[hl]$)/, '\\e['],
];

/** The entries for a query that spells bytes: `\e[2J`, `^[[2J`, `CSI Ps J`, `?25l`, `^H`. */
function byBytes(query: string): string[] | null {
  const spelled = INTRODUCERS.reduce((text, [from, to]) => text.replace(from, to), query)
    .replace(/^\^([@-_])$/, (_, key: string) => String.fromCharCode(key.charCodeAt(0) - 64))
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r');
  // In a specification's notation spaces only separate, and SP is a space.
  const notation = spelled.replace(/\bP[nsmt]\b| /g, '').replaceAll('SP', ' ');
  const readings = /^\\[^ ]+ [^ ]$/.test(query) ? [spelled, notation] : [notation, spelled];
  for (const reading of readings) {
    const unfinishedString = /^\\e[\]P]/.test(reading) && !/\\a|\\x07|\\e\\\\/.test(reading);
    const { script } = readScript(unfinishedString ? `${reading};\\e\\\\` : reading);
    const ids = entriesUsedBy(script);
    if (ids.length > 0) return ids;
  }
  // A whole sequence that is unknown must not be taken for words.
  return /^\\(e|x1b|033)\[[^ ]*[a-z]$/i.test(spelled) ? [] : null;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const stem = (word: string): string =>
  word.replace('colou', 'colo').replace(/(?<=.{4})(ing|e?s|e)$/, '');
const FILLERS = new Set(['a', 'an', 'the', 'to', 'of', 'do', 'i', 'how', 'in', 'on']);

/** What an entry can be found by, the most telling first. */
function fieldsOf(entry: Entry): string[] {
  if (entry.kind === 'quirk') return ['', entry.title, 'quirk', `${entry.doc.on} ${entry.doc.off}`];
  const { mnemonic, name, keywords } = entry.doc;
  const names = [`${entry.label} ${mnemonic}`, name, keywords.join(' ')];
  if (entry.kind === 'mode') return [...names, `mode ${entry.doc.set} ${entry.doc.reset}`];
  const params = entry.doc.params.flatMap((param) => Object.values(param.values ?? {}));
  return [...names, [entry.doc.summary, entry.doc.notation, entry.group, ...params].join(' ')];
}

const WEIGHTS = [16, 6, 6, 1];

function score(entry: Entry, query: string): number {
  const fields = fieldsOf(entry);
  const fieldWords = fields.map(wordsOf);
  const asked = wordsOf(query);
  const telling = asked.filter((word) => !FILLERS.has(word));
  const points = (telling.length > 0 ? telling : asked).map((word) =>
    Math.max(
      ...fieldWords.map((words, index) => {
        if (words.includes(word)) return WEIGHTS[index];
        return words.some((each) => stem(each).startsWith(stem(word))) ? WEIGHTS[index] / 3 : 0;
      }),
    ),
  );
  if (points.length === 0 || points.includes(0)) return 0;
  const phrases = [entry.label, entry.title, ...(entry.kind === 'quirk' ? [] : entry.doc.keywords)];
  const exact = phrases.findIndex((phrase) => phrase.toLowerCase() === query.toLowerCase());
  return points.reduce((sum, each) => sum + each, exact < 0 ? 0 : exact < 2 ? 100 : 50);
}

/** The ids of the entries that a name, some bytes or plain words find, best first. */
export function searchReference(entries: Entry[], text: string): string[] {
  const query = text.trim().slice(0, 200);
  if (query === '') return entries.map(({ id }) => id);
  return (
    byBytes(query) ??
    entries
      .map((entry) => ({ id: entry.id, points: score(entry, query) }))
      .filter(({ points }) => points > 0)
      .sort((a, b) => b.points - a.points)
      .map(({ id }) => id)
  );
}
