// Moving the rows of a scroll region round. The loops take four rows at a time, since V8 checks the
// array anew in each turn, and that costs more than the move.
import type { Row } from './row.ts';

/** The rows that are on their way to the other end. */
const held: Row[] = [];

/** Moves the first `count` rows of a stretch to its end. */
export function rotateUp(lines: Row[], top: number, bottom: number, count: number): void {
  for (let n = 0; n < count; n++) held[n] = lines[top + n];
  const end = bottom + 1 - count;
  let row = top;
  for (let from = top + count; row + 4 <= end; row += 4, from += 4) {
    lines[row] = lines[from];
    lines[row + 1] = lines[from + 1];
    lines[row + 2] = lines[from + 2];
    lines[row + 3] = lines[from + 3];
  }
  for (; row < end; row++) lines[row] = lines[row + count];
  for (let n = 0; n < count; n++) lines[end + n] = held[n];
}

/** Moves the last `count` rows of a stretch to its start. */
export function rotateDown(lines: Row[], top: number, bottom: number, count: number): void {
  for (let n = 0; n < count; n++) held[n] = lines[bottom - n];
  const end = top + count - 1;
  let row = bottom;
  for (let from = bottom - count; row - 4 >= end; row -= 4, from -= 4) {
    lines[row] = lines[from];
    lines[row - 1] = lines[from - 1];
    lines[row - 2] = lines[from - 2];
    lines[row - 3] = lines[from - 3];
  }
  for (; row > end; row--) lines[row] = lines[row - count];
  for (let n = 0; n < count; n++) lines[end - n] = held[n];
}
