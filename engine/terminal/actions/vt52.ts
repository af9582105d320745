// VT52 mode sets the ANSI state aside and gives it back on leaving.
import { ASCII, CharsetState, VT52_GRAPHICS } from '../charsets.ts';
import type { Machine } from '../machine.ts';
import type { ModeField } from '../modes/flags.ts';
import { Pen } from '../screen/pen.ts';
import { requestResize } from './resize.ts';

const SUSPENDED_MODES: ModeField[] = [
  'insert',
  'newline',
  'origin',
  'autowrap',
  'reverseWrap',
  'sideMargins',
];

export function enterVt52(term: Machine): void {
  const modes = SUSPENDED_MODES.filter((field) => term.modes[field]);
  for (const field of modes) term.modes[field] = false;
  const { pen, charsets } = term;
  term.pen = new Pen();
  term.charsets = new CharsetState([ASCII, VT52_GRAPHICS, ASCII, ASCII]);
  term.dialect = 'vt52';
  term.device.level = 0;
  requestResize(term, 80, term.rows);
  term.device.beforeVt52 = { modes, pen, charsets, sideMargins: [term.left, term.right] };
  term.left = 0;
  term.right = term.cols - 1;
}

/** The terminal comes back as a VT100, whatever it was before. */
export function leaveVt52(term: Machine): void {
  const before = term.device.beforeVt52;
  if (!before) return;
  for (const field of before.modes) term.modes[field] = true;
  term.pen = before.pen.clone();
  term.charsets = before.charsets;
  const [left, right] = before.sideMargins;
  if (term.modes.sideMargins && right < term.cols) Object.assign(term, { left, right });
  term.dialect = 'ansi';
  term.device.level = 1;
  term.device.beforeVt52 = null;
}
