// The cells that real terminals give a character, as `npm run record -- widths` measured them.
import { charWidth } from '../../terminal/index.ts';
import { EMOJI_PART, tailOf, unpackRanges, type WidthTable } from './width-format.ts';
import table from './widths.json' with { type: 'json' };

const { terminals, tails }: WidthTable = table;

export const MEASURED_TERMINALS = terminals.map(({ name }) => name);
/** In these terminals a cluster's width is always the sum of its code points' widths. */
const NEVER_JOIN = ['xterm', 'xterm.js'];

const KINDS = Object.keys(tails['']);
/** For each code point, 0 if it is unassigned, or else the place of its widths in KINDS, from 1. */
let kinds: Uint8Array | undefined;
let verdicts: Uint8Array | undefined;

function expand(): Uint8Array {
  const kindOf = new Uint8Array(0x110000);
  KINDS.forEach((kind, index) => {
    for (const [first, last] of unpackRanges(tails[''][kind]))
      kindOf.fill(index + 1, first, last + 1);
  });
  return kindOf;
}

function digitsOf(code: number): string | undefined {
  kinds ??= expand();
  return KINDS[kinds[code] - 1];
}

const [UNSEEN, AGREED, DISPUTED] = [0, 1, 2];

/** False if the terminals and the engine agree on every cluster that has only such code points. */
export function mayBeDisputed(code: number): boolean {
  const disputed = (verdicts ??= new Uint8Array(0x110000));
  if (disputed[code] === UNSEEN) {
    const differs = [...(digitsOf(code) ?? '')].some((digit) => Number(digit) !== charWidth(code));
    disputed[code] = differs || EMOJI_PART.test(String.fromCodePoint(code)) ? DISPUTED : AGREED;
  }
  return disputed[code] === DISPUTED;
}

/** The width in each terminal. For an unmeasured emoji, those that may join it are left out. */
export function measuredWidths(cluster: string): Record<string, number> {
  const codes = [...cluster].map((char) => char.codePointAt(0)!);
  const tail = tailOf(cluster);
  const whole = Object.entries(tail && Object.hasOwn(tails, tail) ? tails[tail] : {}).find(
    ([, ranges]) => unpackRanges(ranges).some(([from, to]) => from <= codes[0] && codes[0] <= to),
  );
  const summands = whole ? [whole[0]] : codes.map(digitsOf);
  const widths: Record<string, number> = {};
  if (summands.includes(undefined)) return widths;
  MEASURED_TERMINALS.forEach((name, index) => {
    if (!whole && EMOJI_PART.test(tail) && !NEVER_JOIN.includes(name)) return;
    widths[name] = summands.reduce((sum, digits) => sum + parseInt(digits![index], 36), 0);
  });
  return widths;
}
