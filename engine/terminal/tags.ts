// Tags let an observer follow cells: the terminal moves them along and knows nothing else of them.
import { SIZE_LIMITS } from './limits.ts';
import type { Machine } from './machine.ts';
import { newWords } from './screen/cell-pool.ts';
import type { Row } from './screen/row.ts';
import type { ScreenName } from './types.ts';

/** A cell of a screen or of the scrollback. Rows and columns count from 1. */
export interface Place {
  grid: ScreenName | 'scrollback';
  row: number;
  col: number;
}

/** The grids in the order of their tags; each screen has room for the most rows. */
const GRIDS = ['primary', 'alt', 'scrollback'] as const;

/** Tags a row as if it stood at this index of a grid. */
export function tagRow(row: Row, grid: Place['grid'], index: number): void {
  const first = (GRIDS.indexOf(grid) * SIZE_LIMITS.rows + index) * SIZE_LIMITS.cols + 1;
  const tags = (row.tags ??= newWords(row.capacity));
  for (let col = 0; col < tags.length; col++) tags[col] = first + col;
}

export function tagCells(term: Machine, withScrollback: boolean): void {
  term.primary.forEach((row, index) => tagRow(row, 'primary', index));
  term.alt.forEach((row, index) => tagRow(row, 'alt', index));
  // Copies of the terminal may hold these rows too, so the tags go on copies of the rows.
  const standIn = (row: Row): Row =>
    Object.assign(row.clone(row.cells), { tags: null, shared: true });
  const rows = term.scrollback
    .rows()
    .map((row) => (withScrollback || row.tags ? standIn(row) : row));
  if (withScrollback) rows.forEach((row, index) => tagRow(row, 'scrollback', index));
  term.scrollback.replace(rows);
}

/** Where the cell with this tag stood when it was tagged. */
export function tagOrigin(tag: number): Place {
  const line = Math.floor((tag - 1) / SIZE_LIMITS.cols);
  const grid = Math.min(Math.floor(line / SIZE_LIMITS.rows), GRIDS.length - 1);
  return {
    grid: GRIDS[grid],
    row: line - grid * SIZE_LIMITS.rows + 1,
    col: ((tag - 1) % SIZE_LIMITS.cols) + 1,
  };
}
