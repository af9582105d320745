// A screen as plain data that can be posted from a worker, and how to read it.
import { coversColumn, type Strip } from './images/strip.ts';
import {
  cellText,
  CODE_MASK,
  FLAG_SHIFT,
  type Note,
  TAIL,
  unpackStyle,
  WORDS,
} from './screen/cell.ts';
import type { Row, RowMark } from './screen/row.ts';
import type { Cell, LineSize, Size, Style } from './types.ts';

export interface Grid extends Size {
  cells: Int32Array;
  notes: Map<number, Note>;
  /** For each row, from index 0. */
  wrapped: boolean[];
  lineSizes: LineSize[];
  marks: (readonly RowMark[] | null)[];
  /** The images in the rows that have any, by the same index. */
  strips: Map<number, Strip[]>;
}

export interface StyleRun {
  col: number;
  length: number;
  style: Style;
}

export function packGrid(rows: Row[], cols: number, strips: Grid['strips'] = new Map()): Grid {
  const cells = new Int32Array(rows.length * cols * WORDS);
  const notes = new Map<number, Note>();
  rows.forEach((row, index) => {
    cells.set(row.cells.subarray(0, cols * WORDS), index * cols * WORDS);
    row.notes?.forEach((note, col) => {
      if (note && col < cols) notes.set(index * cols + col, note);
    });
  });
  const wrapped = rows.map((row) => row.wrapped);
  const lineSizes = rows.map((row) => row.size);
  const marks = rows.map((row) => row.marks);
  return { cols, rows: rows.length, cells, notes, wrapped, lineSizes, marks, strips };
}

/** Unpacks cell `index` of these words. `atEdge` says that no cell follows it in its row. */
export function unpackCell(
  cells: Int32Array,
  index: number,
  atEdge: boolean,
  note: Note | undefined,
): Cell {
  const content = cells[index * WORDS];
  const cell: Cell = {
    text: cellText(content, note),
    width: widthAt(cells, index, atEdge),
    written: (content & CODE_MASK) >= TAIL,
    ...styleAt(cells, index, note),
  };
  if (note?.sized) {
    const { text, cols, rows } = note.sized.character;
    cell.sized = { text, cols, rows };
  }
  return cell;
}

/** Notes in a cell which kind of image lies uppermost on it, if any does. */
export function withImage(cell: Cell, col: number, strips: Strip[] | undefined): Cell {
  const strip = strips?.findLast((each) => coversColumn(each, col));
  if (strip) cell.image = strip.place.protocol;
  return cell;
}

function widthAt(cells: Int32Array, index: number, atEdge: boolean): 0 | 1 | 2 {
  if ((cells[index * WORDS] & CODE_MASK) === TAIL) return 0;
  return !atEdge && (cells[(index + 1) * WORDS] & CODE_MASK) === TAIL ? 2 : 1;
}

function styleAt(cells: Int32Array, index: number, note: Note | undefined): Style {
  const at = index * WORDS;
  return unpackStyle(cells[at] >>> FLAG_SHIFT, cells[at + 1], cells[at + 2], note);
}

function indexOf(grid: Grid, row: number, col: number): number {
  return (row - 1) * grid.cols + col - 1;
}

export function gridCell(grid: Grid, row: number, col: number): Cell {
  const index = indexOf(grid, row, col);
  const cell = unpackCell(grid.cells, index, col === grid.cols, grid.notes.get(index));
  return withImage(cell, col, grid.strips.get(row - 1));
}

export function gridSized(grid: Grid, row: number, col: number): Note['sized'] {
  return grid.notes.get(indexOf(grid, row, col))?.sized;
}

export function gridText(grid: Grid, row: number, col: number): string {
  const index = indexOf(grid, row, col);
  return cellText(grid.cells[index * WORDS], grid.notes.get(index));
}

export function gridWidth(grid: Grid, row: number, col: number): 0 | 1 | 2 {
  return widthAt(grid.cells, indexOf(grid, row, col), col === grid.cols);
}

/** A row's packed words, unless the row has notes, which the words leave out. */
export function gridWords(grid: Grid, row: number): Int32Array | undefined {
  const start = indexOf(grid, row, 1);
  for (let col = 0; grid.notes.size > 0 && col < grid.cols; col++) {
    if (grid.notes.has(start + col)) return undefined;
  }
  return grid.cells.subarray(start * WORDS, (start + grid.cols) * WORDS);
}

/** A row cut wherever the style changes. */
export function gridRuns(grid: Grid, row: number): StyleRun[] {
  const { cells, notes } = grid;
  const runs: StyleRun[] = [];
  for (let col = 1; col <= grid.cols; col++) {
    const index = indexOf(grid, row, col);
    const at = index * WORDS;
    const continues =
      col > 1 &&
      cells[at] >>> FLAG_SHIFT === cells[at - WORDS] >>> FLAG_SHIFT &&
      cells[at + 1] === cells[at + 1 - WORDS] &&
      cells[at + 2] === cells[at + 2 - WORDS] &&
      notes.get(index) === notes.get(index - 1);
    if (continues) runs[runs.length - 1].length++;
    else runs.push({ col, length: 1, style: styleAt(cells, index, notes.get(index)) });
  }
  return runs;
}
