// Reads a pane from what zellij draws on its display, since `dump-screen` joins wrapped rows and has no
// styles.
import { CannotShow } from '../../../engine/lab/compare/index.ts';
import {
  BLANK,
  packDump,
  STYLE_FIELDS,
  type CellPlace,
  type ScreenDump,
} from '../../../engine/lab/dump/index.ts';
import type { Size } from '../../../engine/terminal/index.ts';
import { askWidths, maySetColors, PALETTE_KEYS } from '../reports.ts';
import { cellsOfRedraw } from '../screen-redraw.ts';
import type { Pane } from './pane.ts';
import { drawScrollback } from './scrollback.ts';

/** Room to measure a character, and a row for each colour. */
const BENCH = { cols: 5, rows: PALETTE_KEYS.length + 1 };

/** This spoils the pane. */
export async function readPane(
  pane: Pane,
  size: Size,
  script: string,
  scrollback: boolean,
): Promise<ScreenDump> {
  const replies = await pane.replies();
  const screen = await pane.redraw();
  const cursor = await askCursor(pane);
  if (cursor.row > size.rows || cursor.col > size.cols + 1) {
    throw new CannotShow(`its cursor is outside the screen, at ${cursor.row},${cursor.col}`);
  }
  const waitsToWrap = cursor.col > size.cols;
  const drawn = (waitsToWrap ? await pane.write('\r') : screen).cursor;
  const paged = scrollback ? await drawScrollback(pane, size, script) : undefined;
  const colors = maySetColors(script) ? await readColors(pane) : {};
  const widths = await askWidths(
    async (queries) => {
      if (size.cols < BENCH.cols) await pane.resize(BENCH);
      return pane.ask(`\x1bc${queries}`);
    },
    screen.text + (paged?.text ?? ''),
  );
  const cells = cellsOfRedraw(screen.text, widths);
  if (!screen.text.includes(`\x1b[${size.rows};1H`)) throw new Error('it did not draw its screen');
  const above = cellsOfRedraw(paged?.text ?? '', widths);
  return packDump({
    ...size,
    cursor,
    replies,
    cellAt: (y, x) => (y < 0 ? above[(paged?.rows ?? 0) + y] : cells[y])?.[x] ?? BLANK,
    scrollbackRows: paged?.rows,
    styles: { fields: STYLE_FIELDS },
    // It draws no cursor that waits to wrap, which no comparison tells from one on the last column.
    cursorVisible: drawn && waitsToWrap ? undefined : drawn !== undefined,
    cursorShape: drawn?.shape,
    // It draws neither.
    reverseVideo: false,
    lineSizes: {},
    colors,
  });
}

/** Its report counts from the top margin, so this resets the margins. */
async function askCursor(pane: Pane): Promise<CellPlace> {
  const [, row, col] = /\[(\d+);(\d+)R/.exec(await pane.ask('\x1b7\x1b[r\x1b8\x1b[6n')) ?? [];
  if (!row) throw new Error('it did not report its cursor');
  return { row: Number(row), col: Number(col) };
}

/** zellij leaves its display's colours alone, and draws a colour that a script has set by its value. */
async function readColors(pane: Pane): Promise<ScreenDump['colors']> {
  await pane.resize(BENCH);
  // The first 16 count only if they change for the SGR that programs use for them.
  const sgrOf = (index: number): string =>
    index < 16 ? String(index + (index < 8 ? 30 : 82)) : `38;5;${index}`;
  const samples = [...PALETTE_KEYS.map(Number).map(sgrOf), '0'];
  await pane.write(`\x1b[?6l${samples.map((sgr, y) => `\x1b[${y + 1}H\x1b[0;${sgr}mx`).join('')}`);
  const styles = cellsOfRedraw((await pane.redraw()).text, new Map()).map(([{ style }]) => style);
  const { fg: foreground, bg: background } = styles.pop() ?? {};
  const drawn = {
    ...Object.fromEntries(styles.map(({ fg }, index) => [index, fg])),
    foreground,
    background,
  };
  return Object.fromEntries(
    Object.entries(drawn).filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string',
    ),
  );
}
