// How many cells each terminal gives each assigned code point, and each kind of cluster.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Runner } from '../../../engine/lab/compare/backend.ts';
import { scriptOfParts } from '../../../engine/lab/script/feed.ts';
import { type Range, tailOf, type WidthTable } from '../../../engine/lab/lint/width-format.ts';
import { UNICODE_VERSION } from '../../../engine/terminal/index.ts';
import { root } from '../../support/paths.ts';

const TERMINALS = ['xterm', 'tmux', 'xterm.js', 'ghostty'] as const;
const FILE = 'engine/lab/lint/widths.json';
const [JOINER, SELECTOR, KEYCAP] = ['\u200d', '\ufe0f', '\u20e3'];
const SLOT = 16;
const SLOTS_IN_ROW = 12;
const BATCH = SLOTS_IN_ROW * 480;

/**
 * How far each sample moves the cursor. A letter stands before it, for a mark to join. Ghostty's
 * answers cannot be read, so there a bar is drawn in the cursor's column, on a row below.
 */
export async function measureWidths(
  run: Runner,
  name: (typeof TERMINALS)[number],
  samples: string[],
): Promise<{ version: string; widths: number[] }> {
  const drawn = name === 'ghostty';
  const slot = (index: number): number => (index % SLOTS_IN_ROW) * SLOT;
  const row = (index: number): number => Math.floor(index / SLOTS_IN_ROW) + 1;
  const feed = samples.map((sample, index) =>
    drawn
      ? `\x1b[1;${slot(index) + 1}Ha${sample}\x1b[${row(index) + 1}d|\x1b[H\x1b[K`
      : `a${sample}\x1b[6n\r\x1b[K`,
  );
  const size = drawn
    ? { cols: SLOT * SLOTS_IN_ROW, rows: row(samples.length) + 1 }
    : { cols: SLOT, rows: 2 };
  const shown = await run(name, scriptOfParts(size, [feed.join('')]), { styles: false });
  if (shown.status !== 'ok') throw new Error(`${name}: ${shown.reason}`);
  const widths = drawn
    ? samples.map((_, at) => shown.lines[row(at)].indexOf('|', slot(at)) - slot(at) - 1)
    : [...(shown.replies ?? '').matchAll(/\[1;(\d+)R/g)].map(([, col]) => Number(col) - 2);
  if (widths.length !== samples.length || widths.some((width) => width < 0)) {
    throw new Error(`${name} did not give a width for each sample from ${samples[0]} on`);
  }
  return { version: shown.version, widths };
}

function allSamples(): string[] {
  const assigned = Array.from({ length: 0x110000 }, (_, code) => String.fromCodePoint(code)).filter(
    (char) => !/[\p{Cn}\p{Cs}\p{Cc}]/u.test(char),
  );
  const those = (pattern: RegExp): string[] => assigned.filter((char) => pattern.test(char));
  const each = (bases: string[], tails: string[]): string[] =>
    bases.flatMap((base) => tails.map((tail) => base + tail));
  const tones = those(/\p{Emoji_Modifier}/u);
  const letters = those(/\p{Regional_Indicator}/u);
  const pictures = those(/\p{Extended_Pictographic}/u);
  const signs = those(/[ -~\xa1-\xac\xae-\xff\u2030-\u205e\u2100-\u2bff]/u);
  const sequences = joinedEmoji([
    ...pictures,
    ...each(pictures, [SELECTOR]),
    ...each(those(/\p{Emoji_Modifier_Base}/u), tones),
  ]);
  return [
    ...new Set([
      ...assigned,
      ...each([...signs, ...pictures], [SELECTOR]),
      ...each(pictures, tones),
      ...each([...'#*0123456789'], [KEYCAP, SELECTOR + KEYCAP]),
      ...each(letters, letters),
      ...sequences,
      // Keyboards and programs often leave the selectors out.
      ...sequences.map((sequence) => sequence.replaceAll(SELECTOR, '')),
    ]),
  ];
}

/** Unicode's joined emoji. A regular expression can tell one but not list them, so they are sought. */
function joinedEmoji(parts: string[]): string[] {
  const emoji = new RegExp('^\\p{RGI_Emoji_ZWJ_Sequence}$', 'v');
  const joined = (heads: string[], tails: string[]): string[] =>
    heads.flatMap((head) => tails.map((tail) => head + JOINER + tail));
  const found = (heads: string[], tails: string[]): string[] =>
    heads.flatMap((head) => joined([head], tails).filter((text) => emoji.test(text)));
  const whole = parts.filter((part) => new RegExp('^\\p{RGI_Emoji}$', 'v').test(part));
  const pairs = found(whole, whole);
  // The longer ones are families, couples, and people who face right.
  const people = whole.filter((part) => /^[👦-👩👯🧑🧒🤼]/u.test(part));
  const links = ['❤️', '❤️\u200d💋', '🤝', '🐰', '🫯'];
  const children = [...'👦👧🧒'];
  const adults = [...'👨👩🧑'];
  const families = found([...joined(adults, adults), ...joined(adults, children)], children);
  return [
    ...pairs,
    ...found(pairs, ['➡️']),
    ...found(joined(people, links), people),
    ...families,
    ...found(families, children),
  ];
}

export async function recordWidths(run: Runner): Promise<void> {
  if (process.versions.unicode !== UNICODE_VERSION) {
    throw new Error(`measuring widths needs a Node that has Unicode ${UNICODE_VERSION}`);
  }
  const samples = allSamples();
  const measured = samples.map(() => '');
  const table: WidthTable = { terminals: [], tails: {} };
  for (const name of TERMINALS) {
    for (let at = 0; at < samples.length; at += BATCH) {
      const { version, widths } = await measureWidths(run, name, samples.slice(at, at + BATCH));
      if (at === 0) table.terminals.push({ name, version });
      widths.forEach((width, index) => (measured[at + index] += width.toString(36)));
    }
  }

  const byTail = new Map<string, Map<number, string>>();
  samples.forEach((sample, index) => {
    const [code, tail] = [sample.codePointAt(0)!, tailOf(sample)];
    const byCode = byTail.get(tail) ?? new Map<number, string>();
    if ((byCode.get(code) ?? measured[index]) !== measured[index]) {
      throw new Error(`the width of ${sample} depends on its skin tone or flag letter`);
    }
    byTail.set(tail, byCode.set(code, measured[index]));
  });
  for (const [tail, byCode] of byTail) table.tails[tail] = packed(byCode);

  const lines = Object.entries(table.tails).map(
    ([tail, widths]) => `    ${legible(tail)}: ${JSON.stringify(widths)}`,
  );
  writeFileSync(
    join(root, FILE),
    `{\n  "terminals": ${JSON.stringify(table.terminals)},\n  "tails": {\n${lines.join(',\n')}\n  }\n}\n`,
  );
  console.log(`${FILE}: ${samples.length} code points and clusters`);
}

function packed(byCode: Map<number, string>): Record<string, string> {
  const byWidths: Record<string, Range[]> = {};
  for (const [code, widths] of [...byCode].sort(([a], [b]) => a - b)) {
    const ranges = (byWidths[widths] ??= []);
    const last = ranges.at(-1);
    if (last?.[1] === code - 1) last[1] = code;
    else ranges.push([code, code]);
  }
  return Object.fromEntries(Object.entries(byWidths).map(([key, all]) => [key, packRanges(all)]));
}

/** As JSON in which the joiners and selectors can be seen. */
function legible(text: string): string {
  return JSON.stringify(text).replace(
    /\u200d|\ufe0f|\u20e3/g,
    (char) => `\\u${char.charCodeAt(0).toString(16)}`,
  );
}

/** The inverse of `unpackRanges`. */
function packRanges(ranges: Range[]): string {
  return ranges
    .map(([first, last], index) => {
      const gap = (first - (ranges[index - 1]?.[1] ?? 0)).toString(36);
      return last > first ? `${gap}+${(last - first).toString(36)}` : gap;
    })
    .join(' ');
}
