// Reads what GNU screen or zellij draws on its display. zellij only places the cursor and sets styles,
// and to screen the display is described as one that can do little else, so this needs no emulator.
import type { CellStyle, DumpCell } from '../../engine/lab/dump/index.ts';
import { applySgr } from './sgr.ts';

const LACKS = 'am xn ho up do nd le bs UP DO LE RI ta bt pt ce cd cb ue se'.split(' ');
const HAS = String.raw`LP XT AX Co#256 cl=\E[2J me=\E[m mh=\E[2m so=\E[7m
  AF=\E[38;5;%p1%dm AB=\E[48;5;%p1%dm op=\E[39;49m vi=\E[?25l ve=\E[?25h VR=\E[?5h VN=\E[?5l`.split(
  /\s+/,
);

export const DISPLAY = {
  name: 'vt100',
  setting: `termcapinfo vt100 '${[...LACKS.map((name) => `${name}@`), ...HAS].join(':')}'`,
  clear: '\x1b[2J',
};

const TOKEN = /\x1b\[([^@-~]*)([@-~])|\x1b\](.*?)(?:\x07|\x1b\\)|\x1b[ -/]*.|[^]/gsu;

/** The cells that a redraw leaves. `widths` are the terminal's own, of all but ASCII. */
export function cellsOfRedraw(redraw: string, widths: Map<string, number>): DumpCell[][] {
  const cells: DumpCell[][] = [];
  let [y, x] = [0, 0];
  let style: CellStyle = {};
  let link = false;
  let last: DumpCell | undefined;
  for (const [token, parameters, final, osc] of redraw.matchAll(TOKEN)) {
    if (final === 'H') [y, x] = parameters.split(';').map((place) => Number(place) - 1);
    else if (final === 'm') style = applySgr(style, parameters);
    else if (osc?.startsWith('8;')) link = /^8;[^;]*;./s.test(osc);
    else if (token === '\r') x = 0;
    else if (token === '\n') y++;
    else if (token === '\b') x--;
    else if (token < ' ') continue;
    else if (last && widths.get(token) === 0) last.text += token;
    else {
      (cells[y] ??= [])[x++] = last = { text: token, style: link ? { ...style, link } : style };
      if (widths.get(token) === 2) cells[y][x++] = { ...last, text: '' };
    }
  }
  return cells;
}
