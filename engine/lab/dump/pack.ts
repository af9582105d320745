// Packs a terminal's cells into a dump, and unpacks its rows again.
import { charWidth } from '../../terminal/unicode/width.ts';
import {
  BLANK,
  sameStyle,
  SCROLLBACK_ROWS,
  type DumpCell,
  type DumpStyles,
  type ScreenDump,
  type StyleRun,
} from './dump.ts';
import type { RowCache, Words } from './row-cache.ts';

/** A terminal as a backend reads it. */
export interface DumpSource extends Omit<ScreenDump, 'lines' | 'scrollback' | 'cells' | 'styles'> {
  /** A cell by its row and column, both from 0. Row -1 is the newest of the scrollback. */
  cellAt(row: number, col: number): DumpCell;
  /** The memory of a row, where that alone decides what its cells are. */
  wordsOf?(row: number): Words | undefined;
  /** Whether to dump a row as empty, without reading it. */
  skips?(row: number): boolean;
  /** How many rows the scrollback holds, if it can be read. */
  scrollbackRows?: number;
  styles?: Omit<DumpStyles, 'runs'>;
}

/** The runs have no row, so that a row can be used again wherever it has moved. */
interface PackedRow {
  line: string;
  cells?: string[];
  runs: Omit<StyleRun, 'row'>[];
}

export type DumpCache = RowCache<PackedRow>;

/** Give the dumps of one terminal the same `cache`, and a row is packed only once. */
export function packDump(source: DumpSource, cache?: DumpCache): ScreenDump {
  const { cellAt, wordsOf, skips, scrollbackRows, styles, cols, rows, cursor, ...rest } = source;
  const dump: ScreenDump = {
    cols,
    rows,
    lines: [],
    cursor: { row: cursor.row, col: Math.min(cursor.col, cols) },
  };
  const scrollback: string[] = [];
  const runs: StyleRun[] = [];
  for (let y = -Math.min(scrollbackRows ?? 0, SCROLLBACK_ROWS); y < rows; y++) {
    const row = y < 0 ? y : y + 1;
    if (skips?.(y)) {
      (y < 0 ? scrollback : dump.lines).push('');
      continue;
    }
    const words = cache && wordsOf?.(y);
    const packed = words
      ? cache.get(words, () => packRow(cellAt, y, cols))
      : packRow(cellAt, y, cols);
    (y < 0 ? scrollback : dump.lines).push(packed.line);
    if (packed.cells) (dump.cells ??= {})[row] = packed.cells;
    for (const { col, length, style } of packed.runs) runs.push({ row, col, length, style });
  }
  if (scrollbackRows !== undefined) dump.scrollback = scrollback;
  if (styles) dump.styles = { ...styles, runs };
  return { ...dump, ...rest };
}

function packRow(cellAt: DumpSource['cellAt'], y: number, cols: number): PackedRow {
  const texts: string[] = [];
  const runs: PackedRow['runs'] = [];
  let previous = BLANK.style;
  let isStyled = false;
  for (let x = 0; x < cols; x++) {
    const { text, style } = cellAt(y, x);
    texts.push(text);
    if (!sameStyle(style, previous)) {
      isStyled = !sameStyle(style, BLANK.style);
      if (isStyled) runs.push({ col: x + 1, length: 0, style });
    }
    if (isStyled) runs[runs.length - 1].length++;
    previous = style;
  }
  while (texts.at(-1) === ' ') texts.pop();
  const line = texts.join('');
  return { line, runs, cells: needsCells(texts, line) ? texts : undefined };
}

/** Whether a row's line does not tell its columns. A terminal may join what the engine keeps apart. */
export function needsCells(texts: string[], line: string = texts.join('')): boolean {
  return (
    !isOneColumnEach(line) || texts.some((text) => text.length !== 1 && [...text].length !== 1)
  );
}

/** Whether a line needs no `cells` to tell its columns. */
export function isOneColumnEach(line: string): boolean {
  if (!/[^ -~]/.test(line)) return true;
  return [...line].every((char) => charWidth(char.codePointAt(0) ?? 0) === 1);
}

export function lineOf({ lines, scrollback }: ScreenDump, row: number): string {
  return (row < 0 ? scrollback?.at(row) : lines[row - 1]) ?? '';
}

/** The text of each column. A dump that does not say gets the engine's widths. */
export function columnsOf(dump: ScreenDump, row: number): string[] {
  const given = dump.cells?.[row];
  if (given) return given;
  const texts: string[] = [];
  let last = -1;
  for (const char of lineOf(dump, row)) {
    const width = charWidth(char.codePointAt(0) ?? 0);
    if (width === 0 && last >= 0) texts[last] += char;
    else last = texts.push(char) - 1;
    if (width === 2) texts.push('');
  }
  return texts;
}

export function runsByRow({ styles }: ScreenDump): Map<number, StyleRun[]> {
  const rows = new Map<number, StyleRun[]>();
  for (const run of styles?.runs ?? []) {
    if (!rows.get(run.row)?.push(run)) rows.set(run.row, [run]);
  }
  return rows;
}

/** Every cell of a row, given the runs of that row. */
export function unpackRow(dump: ScreenDump, row: number, runs: StyleRun[] = []): DumpCell[] {
  const texts = columnsOf(dump, row);
  const cells = Array.from({ length: dump.cols }, (_, x) => ({ ...BLANK, text: texts[x] ?? ' ' }));
  for (const { col, length, style } of runs) {
    for (const cell of cells.slice(col - 1, col - 1 + length)) cell.style = style;
  }
  return cells;
}

/** Every cell of the screen, by row and then column, both from 0. */
export function unpackScreen(dump: ScreenDump): DumpCell[][] {
  const runs = runsByRow(dump);
  return Array.from({ length: dump.rows }, (_, y) => unpackRow(dump, y + 1, runs.get(y + 1)));
}
