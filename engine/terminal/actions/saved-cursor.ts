import { INITIAL_CHARSETS } from '../charsets.ts';
import type { Machine, Saved, SavedSlot } from '../machine.ts';
import { Pen } from '../screen/pen.ts';
import { moveTo } from './cursor.ts';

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
  return term.onAlt ? 'alt' : 'primary';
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
  term.pen.restore(saved.pen);
  term.charsets = saved.charsets.with({ singleShift: term.charsets.singleShift });
  term.modes.origin = saved.origin;
  if (saved.origin) moveTo(term, saved.row - term.top, saved.col - term.left);
  else moveTo(term, saved.row, saved.col);
  term.pendingWrap = saved.pendingWrap && !term.quirk('cursor-rests-past-edge');
}
