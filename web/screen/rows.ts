// What the painter needs of a screen, whether the engine or another terminal's dump gave it.
import type { CellStyle, ScreenDump } from '../../engine/lab/dump/index.ts';
import { gridRuns, gridSized, gridText, gridWidth } from '../../engine/light.ts';
import type { Grid, LineSize, SizedPart, Strip, Style } from '../../engine/terminal/index.ts';

export interface StyleRun {
  col: number;
  length: number;
  style: Partial<Style> | CellStyle;
}

export interface Row {
  size: LineSize;
  wrapped: boolean;
  /** Empty in a cell that was never written, and in the right half of a wide character. */
  textAt(col: number): string;
  isWide(col: number): boolean;
  runs(): StyleRun[];
  /** Only the engine's rows have these three. */
  strips?: Strip[];
  marks?: Grid['marks'][number];
  sizedAt?(col: number): SizedPart | undefined;
  /** Where it came from, so that a row that has not changed need not be painted again. */
  origin?: Origin;
}

interface Origin {
  grid: Grid;
  row: number;
}

export function rowOfGrid(grid: Grid, row: number): Row {
  return {
    size: grid.lineSizes[row - 1],
    wrapped: grid.wrapped[row - 1],
    textAt: (col) => (col > grid.cols ? '' : gridText(grid, row, col)),
    isWide: (col) => col <= grid.cols && gridWidth(grid, row, col) === 2,
    runs: () => gridRuns(grid, row),
    strips: grid.strips.get(row - 1),
    marks: grid.marks[row - 1],
    sizedAt: (col) => gridSized(grid, row, col),
    origin: { grid, row },
  };
}

export function rowsOfGrid(grid: Grid): Row[] {
  return Array.from({ length: grid.rows }, (_, index) => rowOfGrid(grid, index + 1));
}

export function isSameRow(a: Row, b: Row): boolean {
  if (!a.origin || !b.origin || a.size !== b.size) return false;
  const [x, y] = [wordsOf(a.origin), wordsOf(b.origin)];
  if (x.length !== y.length) return false;
  for (let at = 0; at < x.length; at++) if (x[at] !== y[at]) return false;
  return notesOf(a.origin) === notesOf(b.origin) && imagesOf(a) === imagesOf(b);
}

function imagesOf({ strips }: Row): string {
  if (!strips) return '';
  return JSON.stringify(
    strips.map(({ picture, place, shown, whole }) => [picture.key, place.z, shown, whole]),
  );
}

function wordsOf({ grid, row }: Origin): Int32Array {
  const length = grid.cells.length / grid.rows;
  return grid.cells.subarray((row - 1) * length, row * length);
}

function notesOf({ grid, row }: Origin): string {
  if (grid.notes.size === 0) return '';
  return JSON.stringify(
    Array.from({ length: grid.cols }, (_, col) => grid.notes.get((row - 1) * grid.cols + col)),
  );
}

/** The rows with these numbers: from 1 on the screen, and from -1 in the scrollback. */
export function rowsOfDump(dump: ScreenDump, numbers: number[]): Row[] {
  const { cols, lines, scrollback, cells, styles, lineSizes } = dump;
  return numbers.map((row) => {
    const texts = cells?.[row] ?? [...((row < 0 ? scrollback?.at(row) : lines[row - 1]) ?? '')];
    return {
      size: lineSizes?.[row] ?? 'single',
      wrapped: false,
      textAt: (col) => texts[col - 1] ?? '',
      isWide: (col) => texts[col] === '',
      runs: () => withPlainRuns(styles?.runs.filter((run) => run.row === row) ?? [], cols),
    };
  });
}

function withPlainRuns(styled: StyleRun[], cols: number): StyleRun[] {
  const runs: StyleRun[] = [];
  let col = 1;
  for (const run of styled) {
    runs.push({ col, length: run.col - col, style: {} }, run);
    col = run.col + run.length;
  }
  return [...runs, { col, length: cols + 1 - col, style: {} }];
}

/** A row as a line of text, without trailing blanks. */
export function textOfRow(row: Row, cols: number): string {
  let text = '';
  for (let col = 1; col <= cols; col += row.isWide(col) ? 2 : 1) text += row.textAt(col) || ' ';
  return text.trimEnd();
}

/** `cols` cells of a row, from the column `left` on. */
export function cropRow(row: Row, left: number, cols: number): Row {
  const shift = left - 1;
  const runs = (): StyleRun[] =>
    row.runs().flatMap(({ col, length, style }) => {
      const [from, to] = [Math.max(col - shift, 1), Math.min(col + length - shift, cols + 1)];
      return to > from ? [{ col: from, length: to - from, style }] : [];
    });
  return {
    size: row.size,
    wrapped: false,
    textAt: (col) => row.textAt(col + shift),
    isWide: (col) => row.isWide(col + shift),
    runs,
  };
}
