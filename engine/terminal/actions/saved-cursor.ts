import { INITIAL_CHARSETS } from '../charsets.ts';
import type { Machine, Saved, SavedSlot } from '../machine.ts';
import { Pen } from '../screen/pen.ts';
import { CURSOR_SHAPES, isHeldByMargins } from './cursor.ts';
import { paint } from './lazy-paint.ts';

const REVERSE_VIDEO = '?5';
const HOME = {
  row: 0,
  col: 0,
  pendingWrap: false,
  above: 0,
  origin: false,
  reverseVideo: false,
  charsets: INITIAL_CHARSETS,
};

/** Each screen has a slot of its own. */
export function activeSlot(term: Machine): SavedSlot {
  return term.onAlt && !term.quirk('one-saved-cursor') ? 'alt' : 'primary';
}

export function captureCursor(term: Machine): Saved {
  const { row, col, pendingWrap, charsets, modes } = term;
  return {
    row,
    col,
    pendingWrap,
    origin: modes.origin,
    pen: term.pen.clone(),
    charsets,
    autowrap: modes.autowrap,
    reverseVideo: modes.others.get(REVERSE_VIDEO) ?? false,
    cursorStyle: term.device.cursorStyle,
    above: term.scrollback.length,
  };
}

/** What is restored when nothing was saved. */
export function homeCursor(term: Machine): Saved {
  const pen = term.peek('decsc-saves-more') === true ? term.pen.clone() : new Pen();
  return { ...captureCursor(term), ...HOME, pen };
}

export function saveCursor(term: Machine, slot: SavedSlot = activeSlot(term)): void {
  term.saved[slot] = captureCursor(term);
}

/** The row that a cursor saved on the primary screen stands for now. It may be above the screen. */
export function savedRow(term: Machine, { row, above }: Saved): number {
  const scrolled = term.scrollback.length - above;
  return scrolled !== 0 && term.quirk('saved-cursor-follows-text') ? row - scrolled : row;
}

export function restoreCursor(term: Machine, slot: SavedSlot = activeSlot(term)): void {
  const more = term.quirk('decsc-saves-more');
  if (!term.saved[slot]) term.remark = 'nothing was saved, so the cursor goes home';
  const saved = term.saved[slot] ?? homeCursor(term);
  paint(term);
  term.pen.restore(saved.pen);
  // When 1049 has its own slot, it restores only the position and the pen.
  if (slot !== 'mode1049') {
    term.charsets = saved.charsets.with({ singleShift: term.charsets.singleShift });
    if (more !== 'no-modes') term.modes.origin = saved.origin;
  }
  if (more === true) {
    term.modes.autowrap = saved.autowrap;
    term.modes.others.set(REVERSE_VIDEO, saved.reverseVideo);
    setCursorStyle(term, saved.cursorStyle);
  }
  const held = more !== true && isHeldByMargins(term);
  const row = Math.max(term.onAlt ? saved.row : savedRow(term, saved), held && more ? term.top : 0);
  term.row = Math.min(row, held ? term.bottom : term.rows - 1);
  term.col = Math.min(saved.col, held ? term.right : term.cols - 1);
  term.afterText = false;
  term.pendingWrap = saved.pendingWrap && !term.quirk('cursor-rests-past-edge');
}

export function setCursorStyle({ device, modes }: Machine, style: number): void {
  if (style !== device.cursorStyle) modes.others.set('?12', style === 0 || style % 2 === 1);
  device.cursorStyle = style;
  device.cursorShape = CURSOR_SHAPES[style];
}
