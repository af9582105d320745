// Cutting or padding a screen for another size.
import { BLANK, TAIL } from '../screen/cell.ts';
import { blankRows, Row } from '../screen/row.ts';
import type { Scrollback } from '../screen/scrollback.ts';
import type { Size } from '../types.ts';
import { charWidth } from '../unicode/width.ts';
import { splitWideKeepingStyle } from './erase.ts';

export interface Place {
  row: number;
  col: number;
  pendingWrap: boolean;
}

export function placeWithin({ cols, rows }: Size, { row, col }: Omit<Place, 'pendingWrap'>): Place {
  return { row: Math.min(row, rows - 1), col: Math.min(col, cols - 1), pendingWrap: false };
}

/**
 * Rows below the cursor go first, then rows from the top. New rows come out of the scrollback
 * while it has any, then blank at the bottom.
 */
export function fitHeight(
  lines: Row[],
  rows: number,
  cursor: { row: number },
  scrollback: Scrollback | null,
): Row[] {
  if (rows <= lines.length) {
    const above = Math.max(0, cursor.row + 1 - rows);
    for (const row of lines.slice(0, above)) scrollback?.push(row);
    cursor.row -= above;
    return lines.slice(above, above + rows);
  }
  const returning = scrollback?.take(rows - lines.length) ?? [];
  cursor.row += returning.length;
  return [
    ...returning,
    ...lines,
    ...blankRows(lines[0].cols, rows - lines.length - returning.length),
  ];
}

/** A new row of this width, with room for `capacity` cells. */
export function fitWidth(row: Row, cols: number, capacity: number): Row {
  const fitted = Row.withCapacity(cols, capacity);
  const kept = Math.min(capacity, row.capacity);
  fitted.copy(row, 0, 0, kept);
  if (row.isTail(kept)) fitted.setCode(kept - 1, BLANK);
  splitWideKeepingStyle(fitted, cols);
  fitted.wrapped = row.wrapped;
  fitted.size = row.size;
  if (row.untouchedEnd < row.cols) fitted.untouchedEnd = row.untouchedEnd;
  fitted.extent = Math.min(row.extent, capacity);
  return fitted;
}

/** Like `fitWidth`, but a wide character that is cut stays in the last column, until there is room. */
export function fitWidthKeepingHalves(row: Row, cols: number, capacity: number): Row {
  const fitted = fitWidth(row, cols, capacity);
  if (row.isTail(cols)) fitted.copy(row, cols - 1, cols - 1, 1);
  if (cols > row.cols && charWidth(row.code(row.cols - 1)) === 2) fitted.setCode(row.cols, TAIL);
  return fitted;
}
