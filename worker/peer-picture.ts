// xterm.js lets the browser draw each run of text, and the browser may join or reorder characters
// that the buffer holds apart. Marks of difference lie over the drawn screen, so they follow it.
import {
  BLANK,
  packDump,
  unpackScreen,
  type DumpCell,
  type ScreenDump,
} from '../engine/lab/dump/index.ts';

/** For the rows that are not drawn as they are held: the column where each cell is drawn, from 0. */
export type Picture = Partial<Record<number, number[]>>;

/** The screen of a dump as it is drawn. */
export function asDrawn(dump: ScreenDump, picture: Picture): ScreenDump {
  const grid = unpackScreen(dump).map((cells, y) => moved(cells, picture[y + 1]));
  const { lines: _lines, cells: _cells, scrollback: _scrollback, ...rest } = dump;
  const { row, col } = dump.cursor;
  const cursor = { row, col: (picture[row]?.[col - 1] ?? col - 1) + 1 };
  return packDump({ ...rest, cursor, cellAt: (y, x) => grid[y][x] ?? BLANK });
}

function moved(cells: DumpCell[], columns: number[] | undefined): DumpCell[] {
  if (!columns) return cells;
  const drawn: DumpCell[] = [];
  cells.forEach((cell, x) => {
    const to = columns[x];
    if (cell.text === '' || to === undefined) return;
    const before = drawn[to]?.text.trim() ?? '';
    drawn[to] = { ...cell, text: before + (before && cell.text === ' ' ? '' : cell.text) };
    if (cells[x + 1]?.text === '') drawn[to + 1] ??= cells[x + 1];
  });
  return drawn;
}
