// The form of widths.json, shared by the script that measures it and the code that reads it.

export interface WidthTable {
  /** `rules` has, for a kind of cluster, the rule that gave the width of every sample of that kind. */
  terminals: { name: string; version: string; rules: Partial<Record<string, string>> }[];
  /**
   * `tails[tail][widths]` has the ranges of first code points that measured `widths` when `tail`
   * followed them. `widths` has one base-36 digit for each terminal, and `tail` may be empty.
   */
  tails: Record<string, Record<string, string>>;
}

export type Range = [first: number, last: number];

/** How a cluster's width may follow from those of its code points. */
export const RULES: Record<string, (widths: number[]) => number> = {
  sum: (widths) => widths.reduce((sum, width) => sum + width, 0),
  first: ([width]) => width,
};

/** The kinds of cluster that terminals treat apart. A cluster is of the first kind that it matches. */
const KINDS = Object.entries({
  emoji: /[\p{ExtPict}\p{RI}\p{EMod}]|\ufe0e|\ufe0f/u,
  jamo: /^([\u1100-\u115f][\u1160-\u11a7]|[\uac00-\ud7a3])[\u11a8-\u11ff]?$/,
  joiner: /\u200d/,
  marks: /^\P{Cf}[\p{M}\u200c\u0e33\u0eb3\uff9e\uff9f]+$/u,
  conjunct: /^\p{L}\p{M}+\p{L}/u,
});

export function kindOf(cluster: string): string {
  return KINDS.find(([, pattern]) => pattern.test(cluster))?.[0] ?? 'other';
}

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
