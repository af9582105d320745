// Reads the scrollback as a user would, by scrolling up. A resize would bring it back too, but zellij
// then wraps it anew and drops the blanks at the end of each line.
import { randomBytes } from 'node:crypto';
import { SCROLLBACK_ROWS } from '../../../engine/lab/dump/index.ts';
import type { Size } from '../../../engine/terminal/index.ts';
import type { Pane } from './pane.ts';

/** Mode 1049, the one way to its alternate screen, and RIS. */
const SWITCHES = /\x1b\[\?(?:[^@-~]*;)?0*1049(?:[;:][^@-~]*)?([hl])|\x1bc/g;

/** The row after the scrollback begins with a colour that no script can know. */
const BORDER = `\x1b[48;2;${randomBytes(3).join(';')}m`;

/** A page shows fewer rows of the scrollback than the screen has, by up to so many. */
const SLACK = 3;

/** With margins, zellij can come to hold rows below its screen. It then scrolls only after a resize. */
const MAY_SET_MARGINS = /\[[^@-~]*r/;

/** A screen that shows the whole scrollback on one page, with room for such rows. */
const TALL = SCROLLBACK_ROWS + 50;

/** What zellij draws of the scrollback, and in how many rows. It needs the margins reset. */
export async function drawScrollback(
  pane: Pane,
  { cols, rows }: Size,
  script: string,
): Promise<{ text: string; rows: number }> {
  // Leaving the alternate screen wraps the primary one anew, even if that was showing.
  const leave = [...script.matchAll(SWITCHES)].at(-1)?.[1] === 'h' ? '\x1b[?1049l' : '';
  // The screen becomes the border and blank rows, and the border scrolls off.
  await pane.write(`${leave}\x1b[?6l\x1b[H\x1b[m\x1b[${rows}L${BORDER}x\x1b[m${'\n'.repeat(rows)}`);
  if (rows > SLACK && !MAY_SET_MARGINS.test(script)) {
    const page = await pageUp(pane);
    if (page.rows < rows - SLACK) return page;
  }
  // A taller screen takes back only these blank rows.
  await pane.write('\n'.repeat(TALL - rows + SLACK));
  await pane.resize({ cols, rows: TALL });
  await pane.write('');
  return pageUp(pane);
}

async function pageUp(pane: Pane): Promise<{ text: string; rows: number }> {
  const text = await pane.pageUpTo(BORDER);
  const borderRow = Number(/.*\x1b\[(\d+);1H/s.exec(text)?.[1]);
  return { text, rows: borderRow - 1 };
}
