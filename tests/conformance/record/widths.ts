// How many cells each terminal gives each assigned code point, and each kind of cluster.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Runner } from '../../../engine/lab/compare/backend.ts';
import { scriptOfParts } from '../../../engine/lab/script/feed.ts';
import {
  kindOf,
  type Range,
  RULES,
  tailOf,
  type WidthTable,
} from '../../../engine/lab/lint/width-format.ts';
import { UNICODE_VERSION } from '../../../engine/terminal/index.ts';
import { root } from '../../support/paths.ts';
import { TERMINAL_NAMES } from './presets.ts';
import { randomClusters, tableSamples } from './width-samples.ts';

const FILE = 'engine/lab/lint/widths.json';
const SLOT = 16;
const SLOTS_IN_ROW = 12;
const BATCH = SLOTS_IN_ROW * 480;

/**
 * How far each sample moves the cursor. A letter stands before it, for a mark to join. Ghostty's
 * answers cannot be read, so there a bar is drawn in the cursor's column, on a row below.
 */
export async function measureWidths(
  run: Runner,
  name: string,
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

export async function recordWidths(run: Runner): Promise<void> {
  if (process.versions.unicode !== UNICODE_VERSION) {
    throw new Error(`measuring widths needs a Node that has Unicode ${UNICODE_VERSION}`);
  }
  const samples = tableSamples();
  const all = [...new Set([...samples, ...randomClusters(1, 3000)])];
  const measured = samples.map(() => '');
  const table: WidthTable = { terminals: [], tails: {} };
  for (const name of TERMINAL_NAMES) {
    const found: number[] = [];
    let version = '';
    for (let at = 0; at < all.length; at += BATCH) {
      const batch = await measureWidths(run, name, all.slice(at, at + BATCH));
      found.push(...batch.widths);
      ({ version } = batch);
    }
    samples.forEach((_, index) => (measured[index] += found[index].toString(36)));
    const rules = rulesThatHold(new Map(all.map((sample, index) => [sample, found[index]])));
    table.terminals.push({ name, version, rules });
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

  const terminals = table.terminals.map((each) => `    ${JSON.stringify(each)}`);
  const lines = Object.entries(table.tails).map(
    ([tail, widths]) => `    ${legible(tail)}: ${JSON.stringify(widths)}`,
  );
  writeFileSync(
    join(root, FILE),
    `{\n  "terminals": [\n${terminals.join(',\n')}\n  ],\n  "tails": {\n${lines.join(',\n')}\n  }\n}\n`,
  );
  console.log(`${FILE}: ${samples.length} stored and ${all.length - samples.length} more clusters`);
}

/** For each kind of cluster, the first rule that gives the width of every one that was measured. */
function rulesThatHold(widths: Map<string, number>): Record<string, string> {
  const holding = new Map<string, string[]>();
  for (const [cluster, width] of widths) {
    const parts = [...cluster].map((char) => widths.get(char)!);
    if (parts.length === 1) continue;
    const kind = kindOf(cluster);
    const rules = holding.get(kind) ?? Object.keys(RULES);
    holding.set(
      kind,
      rules.filter((rule) => RULES[rule](parts) === width),
    );
  }
  return Object.fromEntries([...holding].flatMap(([kind, [rule]]) => (rule ? [[kind, rule]] : [])));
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
    /\u200d|\ufe0e|\ufe0f|\u20e3/g,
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
