// The cells that real terminals give a character, as `npm run record -- widths` measured them.
import { charWidth, Terminal } from '../../terminal/index.ts';
import type { Script } from '../script/index.ts';
import { kindOf, RULES, tailOf, unpackRanges, type WidthTable } from './width-format.ts';
import table from './widths.json' with { type: 'json' };

const { terminals, tails }: WidthTable = table;

export const MEASURED_TERMINALS = terminals.map(({ name }) => name);

const KINDS = Object.keys(tails['']);
/** For each code point, 0 if it is unassigned, or else the place of its widths in KINDS, from 1. */
let kinds: Uint16Array | undefined;
let verdicts: Uint8Array | undefined;

function expand(): Uint16Array {
  const found = new Uint16Array(0x110000);
  KINDS.forEach((kind, index) => {
    for (const [first, last] of unpackRanges(tails[''][kind]))
      found.fill(index + 1, first, last + 1);
  });
  return found;
}

function digitsOf(code: number): string | undefined {
  kinds ??= expand();
  return KINDS[kinds[code] - 1];
}

/** What may make one cluster of characters that each have a width. A plain accent does not. */
const JOINS = /(?![\u0300-\u036f])[\p{M}\p{Cf}\p{RI}\p{EMod}\u1100-\u11ff]/u;

const [UNSEEN, AGREED, DISPUTED] = [0, 1, 2];

/** False if the terminals and the engine agree on every cluster that has only such code points. */
export function mayBeDisputed(code: number): boolean {
  const disputed = (verdicts ??= new Uint8Array(0x110000));
  if (disputed[code] === UNSEEN) {
    const differs = [...(digitsOf(code) ?? '')].some((digit) => Number(digit) !== charWidth(code));
    disputed[code] = differs || JOINS.test(String.fromCodePoint(code)) ? DISPUTED : AGREED;
  }
  return disputed[code] === DISPUTED;
}

/** The width in each terminal in which the cluster was measured, or a rule holds for its kind. */
export function measuredWidths(cluster: string): Record<string, number> {
  const codes = [...cluster].map((char) => char.codePointAt(0)!);
  const tail = tailOf(cluster);
  const [whole] =
    Object.entries(tail && Object.hasOwn(tails, tail) ? tails[tail] : {}).find(([, ranges]) =>
      unpackRanges(ranges).some(([from, to]) => from <= codes[0] && codes[0] <= to),
    ) ?? [];
  const parts = whole ? [whole] : codes.map(digitsOf);
  if (parts.includes(undefined)) return {};
  const kind = kindOf(cluster);
  return Object.fromEntries(
    terminals.flatMap(({ name, rules }, index) => {
      const rule = parts.length === 1 ? 'first' : rules[kind];
      return rule ? [[name, RULES[rule](parts.map((digits) => parseInt(digits![index], 36)))]] : [];
    }),
  );
}

/** Measures the engine under a script's settings, with mode 2027 set (`joining`) or reset. */
export function engineWidths({
  profile,
  quirks,
}: Script): (cluster: string, joining: boolean) => number {
  let probe: Terminal | undefined;
  return (cluster, joining) => {
    probe ??= new Terminal({ cols: 200, rows: 1, scrollback: 0, profile, quirks });
    probe.write(`\r\x1b[K\x1b[?2027${joining ? 'h' : 'l'}a${cluster}`);
    return probe.cursor().col - 2;
  };
}
