// Simpler forms of one sequence or size, the simplest first.

import type { Size } from '../../terminal/types.ts';
import { charactersOf, type Draft, isText } from './pieces.ts';

const CSI = /^(\x1b\[[<=>?]?)([\d;:]+)([ -/]*[@-~])$/;

/** The parameters of these choose a function, so a smaller number would be another control. */
const SELECTING = /^([hlmnt]|\$p)$/;

export function simplerSequences(sequence: string): string[] {
  const [, opening, list, closing] = CSI.exec(sequence) ?? [];
  if (!list) return [];
  const parameters = list.split(';');
  const lists = parameters.map((_, index) => parameters.toSpliced(index, 1));
  const half = parameters.length >> 1;
  if (half > 1) lists.unshift(parameters.slice(0, half), parameters.slice(half));
  if (!SELECTING.test(closing) && opening === '\x1b[') {
    parameters.forEach((parameter, index) => {
      const values = smaller(Number(parameter), 1).map(String);
      lists.push(...values.map((value) => parameters.with(index, value)));
    });
  }
  return [...new Set(lists.map((values) => opening + values.join(';') + closing))];
}

/** One column is a case of its own in every terminal, so a screen is not cut below two. */
export function simplerSizes({ cols, rows }: Size): Size[] {
  return [
    ...smaller(cols, 2).map((fewer) => ({ cols: fewer, rows })),
    ...smaller(rows, 1).map((fewer) => ({ cols, rows: fewer })),
  ];
}

function smaller(value: number, least: number): number[] {
  const values = [1, 2, 3, 4, 5, 9, 10, 99, Math.floor(value / 2), value <= 100 ? value - 1 : 0];
  return [...new Set(values)].filter((n) => n >= least && n < value).sort((a, b) => a - b);
}

/** The draft on smaller screens. Text that must just fill a row has to lose what the row loses. */
export function smallerScreens({ size, pieces }: Draft): Draft[] {
  const sizes = simplerSizes(size);
  const withLessText = sizes.flatMap((smaller): Draft[] => {
    const lost = size.cols - smaller.cols;
    const shorter = pieces.map((piece) => {
      const characters = isText(piece) ? charactersOf(piece as string) : [];
      return characters.length > lost ? characters.slice(lost).join('') : piece;
    });
    const isShorter = shorter.some((piece, index) => piece !== pieces[index]);
    return isShorter ? [{ size: smaller, pieces: shorter }] : [];
  });
  return [...sizes.map((smaller) => ({ size: smaller, pieces })), ...withLessText];
}
