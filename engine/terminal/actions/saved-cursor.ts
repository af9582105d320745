import { INITIAL_CHARSETS } from '../charsets.ts';
import type { Machine, Saved, SavedSlot } from '../machine.ts';
import { Pen } from '../screen/pen.ts';
import { isHeldByMargins } from './cursor.ts';
import { paint } from './lazy-paint.ts';

const HOME: Saved = {
  row: 0,
  col: 0,
  pendingWrap: false,
  origin: false,
  pen: new Pen(),
  charsets: INITIAL_CHARSETS,
};

/** Each screen has a slot of its own. */
export function activeSlot(term: Machine): SavedSlot {
  return term.onAlt && !term.quirk('one-saved-cursor') ? 'alt' : 'primary';
}

export function captureCursor(term: Machine): Saved {
  const { row, col, pendingWrap, charsets } = term;
  return { row, col, pendingWrap, origin: term.modes.origin, pen: term.pen.clone(), charsets };
}

export function saveCursor(term: Machine, slot: SavedSlot = activeSlot(term)): void {
  term.saved[slot] = captureCursor(term);
}

export function restoreCursor(term: Machine, slot: SavedSlot = activeSlot(term)): void {
  if (!term.saved[slot]) term.remark = 'nothing was saved, so the cursor goes home';
  const saved = term.saved[slot] ?? HOME;
  paint(term);
  term.pen.restore(saved.pen);
  // When 1049 has its own slot, it restores only the position and the pen.
  if (slot !== 'mode1049') {
    term.charsets = saved.charsets.with({ singleShift: term.charsets.singleShift });
    term.modes.origin = saved.origin;
  }
  const held = isHeldByMargins(term);
  term.row = Math.min(saved.row, held ? term.bottom : term.rows - 1);
  term.col = Math.min(saved.col, held ? term.right : term.cols - 1);
  term.afterText = false;
  term.pendingWrap = saved.pendingWrap && !term.quirk('cursor-rests-past-edge');
}
