// Reads xterm's cells. It reports only those on its screen, so the window is first made tall enough
// to take the scrollback back.
import { CannotShow } from '../../../engine/lab/compare/index.ts';
import {
  BLANK,
  SCROLLBACK_ROWS,
  STYLE_FIELDS,
  type CellStyle,
  type DumpSource,
} from '../../../engine/lab/dump/index.ts';
import type { LineSize, Size } from '../../../engine/terminal/index.ts';
import { askWidths } from '../reports.ts';
import { applySgr } from '../sgr.ts';
import type { XtermWindow } from './window.ts';

/** xterm has no overline and no colour for underlines, and keeps no kind of them but double. */
const FIELDS = STYLE_FIELDS.filter((field) => field !== 'link');

const RIGHT_HALF = '\uffff';
const LINE_SIZES: Partial<Record<string, LineSize>> = {
  3: 'double-top',
  4: 'double-bottom',
  6: 'double-width',
};

/** SGR, and the controls that change the style of a rectangle, end in one of these. */
const MAY_STYLE = /[mrt]/;

/** Columns added on the right: one that is drawn in, and room to measure a wide character. */
const MARGIN = 4;

/** It needs a VT420 that has just been reset, and spoils the screen. */
export async function readCells(
  window: XtermWindow,
  { cols, rows }: Size,
  script: string,
  asked: { styles: boolean; scrollback: boolean },
): Promise<Pick<DumpSource, 'cellAt' | 'scrollbackRows' | 'styles' | 'lineSizes'>> {
  // National character sets turn UTF-8 off.
  await window.ask('\x1b[?42l\x1b%G\x1b[H');
  const edge = cols + MARGIN;
  await window.resize({ cols: edge, rows: rows + (asked.scrollback ? SCROLLBACK_ROWS : 0) });
  // The rows that came back have pushed the cursor down.
  const above = Number(/(\d+);/.exec(await window.ask('\x1b[6n'))?.[1]) - 1;
  const all = { cols, rows: above + rows };
  // A row is printed only up to its last drawn cell, and a blank one without its size: draw past it.
  await window.ask(`\x1b[124;1;${edge};${all.rows};${edge}$x`);
  const printed = (await window.print()).split('\r\n', all.rows);
  const styles = asked.styles && MAY_STYLE.test(script) ? await readStyles(window, all) : [];
  const lines = printed.map((line) => [...line.replace(/\x1b#\d|\x1b\[[^m]*m/g, '')]);
  const widths = await askWidths(
    (queries) => window.ask(`\x1b[H\x1b#5${queries}`),
    lines.flat().filter((char) => char >= '\u0300' && char !== RIGHT_HALF),
  );
  const texts = lines.map((chars) => columnsOf(chars, widths, edge));
  return {
    cellAt: (y, x) => ({
      text: texts[above + y][x] ?? ' ',
      style: styles[(above + y) * cols + x] ?? BLANK.style,
    }),
    scrollbackRows: asked.scrollback ? above : undefined,
    styles: asked.styles ? { fields: FIELDS } : undefined,
    lineSizes: Object.fromEntries(
      printed.slice(above).flatMap((line, y) => {
        const size = LINE_SIZES[line[2]];
        return size ? [[y + 1, size]] : [];
      }),
    ),
  };
}

/** Cuts a printed row into its columns. A right half that has lost its left one is a blank. */
function columnsOf(chars: string[], widths: Map<string, number>, count: number): string[] {
  const isMark = (at: number): boolean => widths.get(chars[at]) === 0;
  // A mark with nothing to stand on takes a cell, which shows only in the length of the row.
  const firstMarks = chars.filter((_, at) => isMark(at) && !isMark(at - 1)).length;
  const loneMarks = count - chars.filter((_, at) => !isMark(at)).length;
  if (firstMarks > 0 && loneMarks > 0 && loneMarks !== firstMarks) {
    throw new CannotShow('its print does not say which combining marks have a cell of their own');
  }
  const texts: string[] = [];
  let base = -1;
  let isAfterWide = false;
  chars.forEach((char, at) => {
    if (isMark(at) && (loneMarks === 0 || isMark(at - 1))) {
      texts[base] += char;
    } else if (char === RIGHT_HALF && isAfterWide) {
      texts.push('');
      isAfterWide = false;
    } else {
      base = texts.push(char === RIGHT_HALF ? ' ' : char) - 1;
      isAfterWide = widths.get(char) === 2;
    }
  });
  return texts;
}

/** Asks for each cell's SGR by XTREPORTSGR, which unlike printing covers erased cells. */
async function readStyles(window: XtermWindow, { cols, rows }: Size): Promise<CellStyle[]> {
  let queries = '';
  for (let row = 1; row <= rows; row++) {
    for (let col = 1; col <= cols; col++) queries += `\x1b[${row};${col};${row};${col}#|`;
  }
  const answers = [...(await window.ask(queries)).matchAll(/\x1b\[([\d;:]*)m/g)];
  if (answers.length !== rows * cols) throw new Error('xterm did not report its styles');
  return answers.map(([, sgr]) => (sgr === '0' ? BLANK.style : applySgr({}, sgr)));
}
