// Reads a tab from what zellij draws on its display, since `dump-screen` joins wrapped rows and has no
// styles.
import { CannotShow } from '../../../engine/lab/compare/index.ts';
import {
  BLANK,
  packDump,
  SCROLLBACK_ROWS,
  STYLE_FIELDS,
  type CellPlace,
  type DumpCell,
  type ScreenDump,
} from '../../../engine/lab/dump/index.ts';
import type { Size } from '../../../engine/terminal/index.ts';
import { askWidths, maySetColors, PALETTE_KEYS } from '../reports.ts';
import { cellsOfRedraw } from '../screen-redraw.ts';
import type { Tab } from './tab.ts';

/** Mode 1049, the one way to its alternate screen, and RIS. */
const SWITCHES = /\x1b\[[^@-~]*\?(?:[^@-~]*;)?0*1049(?:[;:][^@-~]*)?([hl])|\x1bc/g;

/** A colour that no script means. */
const BORDER = { sgr: '1;254;16', color: '#01fe10' };

/** Room to measure a character, and a row for each colour. */
const BENCH = { cols: 5, rows: PALETTE_KEYS.length + 1 };

/** This spoils the tab. */
export async function readTab(
  tab: Tab,
  size: Size,
  script: string,
  scrollback: boolean,
): Promise<ScreenDump> {
  const replies = await tab.replies();
  const screen = await tab.redraw();
  const cursor = await askCursor(tab);
  if (cursor.row > size.rows || cursor.col > size.cols + 1) {
    throw new CannotShow(`its cursor is outside the screen, at ${cursor.row},${cursor.col}`);
  }
  const waitsToWrap = cursor.col > size.cols;
  const drawn = (waitsToWrap ? await tab.write('\r') : screen).cursor;
  const grown = scrollback ? await pullScrollback(tab, size, script) : undefined;
  const colors = maySetColors(script) ? await readColors(tab) : {};
  const widths = await askWidths(
    async (queries) => {
      if (size.cols < BENCH.cols) await tab.resize(BENCH);
      return tab.ask(`\x1bc${queries}`);
    },
    screen.text + (grown ?? ''),
  );
  const cells = cellsOfRedraw(screen.text, widths);
  if (cells.length !== size.rows) throw new Error('it did not draw its screen');
  const above = grown === undefined ? undefined : rowsAboveBorder(cellsOfRedraw(grown, widths));
  return packDump({
    ...size,
    cursor,
    replies,
    cellAt: (y, x) => (y < 0 ? above?.at(y) : cells[y])?.[x] ?? BLANK,
    scrollbackRows: above?.length,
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
async function askCursor(tab: Tab): Promise<CellPlace> {
  const [, row, col] = /\[(\d+);(\d+)R/.exec(await tab.ask('\x1b7\x1b[r\x1b8\x1b[6n')) ?? [];
  if (!row) throw new Error('it did not report its cursor');
  return { row: Number(row), col: Number(col) };
}

/**
 * Makes the display tall enough to take the scrollback back, above a new top row in a colour of ours.
 * Returns what is drawn then.
 */
async function pullScrollback(tab: Tab, { cols, rows }: Size, script: string): Promise<string> {
  // Leaving the alternate screen wraps the primary one anew, even if that was showing.
  const leave = [...script.matchAll(SWITCHES)].at(-1)?.[1] === 'h' ? '\x1b[?1049l' : '';
  await tab.write(`${leave}\x1b[?6l\x1b[H\x1b[0;48;2;${BORDER.sgr}m\x1b[L\x1b[m`);
  await tab.resize({ cols, rows: rows + SCROLLBACK_ROWS });
  return (await tab.write('')).text;
}

function rowsAboveBorder(cells: DumpCell[][]): DumpCell[][] {
  const border = cells.findIndex(([first]) => first.style.bg === BORDER.color);
  if (border < 0) throw new Error('it did not draw its scrollback');
  return cells.slice(0, border);
}

/** zellij leaves its display's colours alone, and draws a colour that a script has set by its value. */
async function readColors(tab: Tab): Promise<ScreenDump['colors']> {
  await tab.resize(BENCH);
  // The first 16 count only if they change for the SGR that programs use for them.
  const sgrOf = (index: number): string =>
    index < 16 ? String(index + (index < 8 ? 30 : 82)) : `38;5;${index}`;
  const samples = [...PALETTE_KEYS.map(Number).map(sgrOf), '0'];
  await tab.write(`\x1b[?6l${samples.map((sgr, y) => `\x1b[${y + 1}H\x1b[0;${sgr}mx`).join('')}`);
  const styles = cellsOfRedraw((await tab.redraw()).text, new Map()).map(([{ style }]) => style);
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
