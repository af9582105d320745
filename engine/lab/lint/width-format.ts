// The form of widths.json, shared by the script that measures it and the code that reads it.

export interface WidthTable {
  terminals: { name: string; version: string }[];
  /**
   * `tails[tail][widths]` has the ranges of first code points that measured `widths` when `tail`
   * followed them. `widths` has one base-36 digit for each terminal, and `tail` may be empty.
   */
  tails: Record<string, Record<string, string>>;
}

export type Range = [first: number, last: number];

/** What some terminals join into one emoji: the joiner, the emoji selector, skin tones and flags. */
export const EMOJI_PART = /\u200d|\ufe0f|[\u{1f3fb}-\u{1f3ff}]|[\u{1f1e6}-\u{1f1ff}]/u;

/** A cluster's tail as the table has it: one skin tone stands for all, and so does one flag letter. */
export function tailOf(cluster: string): string {
  return [...cluster]
    .slice(1)
    .join('')
    .replace(/[\u{1f3fb}-\u{1f3ff}]/gu, '\u{1f3fb}')
    .replace(/[\u{1f1e6}-\u{1f1ff}]/gu, '\u{1f1e6}');
}

/** Each word is a range in base 36: its gap from the last range, then `+N` for N more code points. */
export function unpackRanges(text: string): Range[] {
  let last = 0;
  return text.split(' ').map((word) => {
    const [gap, more = 0] = word.split('+').map((digits) => parseInt(digits, 36));
    const first = last + gap;
    last = first + more;
    return [first, last];
  });
}
