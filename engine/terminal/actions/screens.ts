// Switching between the primary and the alternate screen.
import type { Machine, SavedSlot } from '../machine.ts';
import { newScreen } from '../screen/row.ts';
import { clearScreen } from './erase.ts';
import { takeUncountedRows } from './lazy-paint.ts';
import { catchUpPrimary } from './resize.ts';
import { restoreCursor, saveCursor } from './saved-cursor.ts';

type AltMode = 47 | 1047 | 1049;

const ALREADY_PRIMARY = 'the primary screen was already shown';

export function enterAlt(term: Machine, mode: AltMode): void {
  if (term.onAlt) {
    term.ignore('the alternate screen was already shown');
    return;
  }
  const { scrollback } = term;
  scrollback.uncounted = Math.min(
    scrollback.uncounted + takeUncountedRows(term),
    scrollback.length,
  );
  const isNew = term.alt.length === 0;
  if (isNew || (mode !== 1049 && term.quirk('alt-screen-starts-blank'))) {
    term.alt = newScreen(term.cols, term.rows);
  }
  term.lines = term.alt;
  term.altMode = mode;
}

function showPrimary(term: Machine): void {
  if (!term.onAlt) term.remark = ALREADY_PRIMARY;
  term.lines = term.primary;
  term.altMode = null;
}

function finishLeaving(term: Machine): void {
  catchUpPrimary(term);
  if (term.pendingWrap && term.quirk('1049-drops-pending-wrap')) term.cancelWrap();
}

export function leaveAlt(term: Machine): void {
  if (!term.onAlt) term.ignore(ALREADY_PRIMARY);
  showPrimary(term);
  finishLeaving(term);
}

export function clearAndLeaveAlt(term: Machine): void {
  if (term.onAlt) clearScreen(term);
  leaveAlt(term);
}

export function saveAndEnterAlt(term: Machine): void {
  if (term.onAlt && term.quirk('alt-reentry-ignored')) return enterAlt(term, 1049);
  saveCursor(term, term.quirk('1049-has-own-slot') ? 'mode1049' : undefined);
  if (!term.onAlt) term.images?.clear(term, true, 'alt');
  if (!term.onAlt) enterAlt(term, 1049);
  clearScreen(term);
}

export function leaveAltAndRestore(term: Machine): void {
  const ignored = !term.onAlt && term.quirk('unpaired-reset-ignored');
  const slot: SavedSlot = term.quirk('1049-has-own-slot') ? 'mode1049' : 'primary';
  showPrimary(term);
  if (ignored || (slot === 'mode1049' && !term.saved.mode1049)) {
    if (!term.saved[slot]) term.remark = 'nothing was saved, so the cursor stays';
    return finishLeaving(term);
  }
  catchUpPrimary(term, slot);
  restoreCursor(term, slot);
  finishLeaving(term);
}
