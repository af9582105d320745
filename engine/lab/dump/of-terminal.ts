import {
  gridRuns,
  gridText,
  gridWidth,
  gridWords,
  machineOf,
  type Grid,
  type Terminal,
} from '../../terminal/index.ts';
import { BLANK, cellStyle, STYLE_FIELDS, type CellStyle, type ScreenDump } from './dump.ts';
import { packDump, type DumpCache } from './pack.ts';

/** The engine also keeps colours that no screen shows, such as the mouse pointer's. */
const ON_SCREEN = /^(foreground|background|cursor|\d\d?|1\d\d|2[0-4]\d|25[0-5])$/;

/** What a terminal of ours shows now. */
export function dumpOf(
  terminal: Terminal,
  options: { scrollback?: boolean } = {},
  cache?: DumpCache,
): ScreenDump {
  const { cols, rows } = terminal;
  const cursor = terminal.cursor();
  const screen = terminal.grid();
  const above = options.scrollback === false ? undefined : terminal.grid('scrollback');
  const placeOf = (y: number): [Grid, number] =>
    above && y < 0 ? [above, above.rows + y + 1] : [screen, y + 1];
  const { skippedImages, drawnImages, sizedCharacters } = machineOf(terminal);
  // A dump holds no pixels, so it lacks the images that the engine drew as well.
  const images = skippedImages + drawnImages;
  let [grid, row] = placeOf(0);
  let styles: CellStyle[] = [];
  return packDump(
    {
      cols,
      rows,
      cursor,
      scrollbackRows: above?.rows,
      styles: { fields: STYLE_FIELDS },
      wordsOf: (y) => gridWords(...placeOf(y)),
      cellAt(y, x) {
        if (x === 0) {
          [grid, row] = placeOf(y);
          styles = stylesOf(grid, row);
        }
        const text = gridText(grid, row, x + 1) || (gridWidth(grid, row, x + 1) === 0 ? '' : ' ');
        return { text, style: styles[x] };
      },
      cursorVisible: cursor.visible,
      cursorShape: cursor.shape,
      reverseVideo: terminal.mode('?5'),
      lineSizes: Object.fromEntries(
        screen.lineSizes.flatMap((size, y) => (size === 'single' ? [] : [[y + 1, size]])),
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
