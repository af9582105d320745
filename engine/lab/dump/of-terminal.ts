import {
  gridRuns,
  gridText,
  gridWidth,
  gridWords,
  machineOf,
  type Grid,
  type Terminal,
} from '../../terminal/index.ts';
import { packGrid } from '../../terminal/grid.ts';
import type { Row } from '../../terminal/screen/row.ts';
import {
  BLANK,
  SCROLLBACK_ROWS,
  cellStyle,
  STYLE_FIELDS,
  type CellStyle,
  type ScreenDump,
} from './dump.ts';
import { packDump, type DumpCache } from './pack.ts';

/** The engine also keeps colours that no screen shows, such as the mouse pointer's. */
const ON_SCREEN = /^(foreground|background|cursor|\d\d?|1\d\d|2[0-4]\d|25[0-5])$/;

interface DumpOptions {
  scrollback?: boolean;
  /** Only these rows, counted as in `rowAt`. The others are dumped as empty. */
  only?: number[];
}

/** The screen's rows count from 0, and the scrollback's from -1, which is its newest. */
export function rowAt(terminal: Terminal, y: number): Row {
  const { lines, scrollback } = machineOf(terminal);
  return y < 0 ? scrollback.at(scrollback.length + y) : lines[y];
}

/** What a terminal of ours shows now. */
export function dumpOf(
  terminal: Terminal,
  { scrollback = true, only }: DumpOptions = {},
  cache?: DumpCache,
): ScreenDump {
  const { cols, rows } = terminal;
  const cursor = terminal.cursor();
  const term = machineOf(terminal);
  const above = scrollback ? Math.min(term.scrollback.length, SCROLLBACK_ROWS) : 0;
  const dumped = only ?? Array.from({ length: above + rows }, (_, at) => at - above);
  const grid = packGrid(
    dumped.map((y) => rowAt(terminal, y)),
    cols,
  );
  const rowsInGrid = new Map(dumped.map((y, at) => [y, at + 1]));
  const { skippedImages, drawnImages, sizedCharacters } = term;
  // A dump holds no pixels, so it lacks the images that the engine drew as well.
  const images = skippedImages + drawnImages;
  let row = 0;
  let styles: CellStyle[] = [];
  return packDump(
    {
      cols,
      rows,
      cursor,
      scrollbackRows: scrollback ? above : undefined,
      skips: (y) => !rowsInGrid.has(y),
      styles: { fields: STYLE_FIELDS },
      wordsOf: (y) => gridWords(grid, rowsInGrid.get(y)!),
      cellAt(y, x) {
        if (x === 0) {
          row = rowsInGrid.get(y)!;
          styles = stylesOf(grid, row);
        }
        const text = gridText(grid, row, x + 1) || (gridWidth(grid, row, x + 1) === 0 ? '' : ' ');
        return { text, style: styles[x] };
      },
      cursorVisible: cursor.visible,
      cursorShape: cursor.shape,
      reverseVideo: terminal.mode('?5'),
      lineSizes: Object.fromEntries(
        term.lines.flatMap(({ size }, y) => (size === 'single' ? [] : [[y + 1, size]])),
      ),
      colors: Object.fromEntries(
        Object.entries(terminal.colors()).filter(([name]) => ON_SCREEN.test(name)),
      ),
      ...(images > 0 && { skippedImages: images }),
      ...(sizedCharacters > 0 && { sizedText: true }),
    },
    cache,
  );
}

function stylesOf(grid: Grid, row: number): CellStyle[] {
  const styles = new Array<CellStyle>(grid.cols).fill(BLANK.style);
  for (const { col, length, style } of gridRuns(grid, row)) {
    styles.fill(cellStyle(style), col - 1, col - 1 + length);
  }
  return styles;
}
