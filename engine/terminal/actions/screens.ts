// Switching between the primary and the alternate screen.
import { initialTabs, type Machine, type SavedSlot } from '../machine.ts';
import { Pen } from '../screen/pen.ts';
import { newScreen } from '../screen/row.ts';
import { disturbWrap, moveTo } from './cursor.ts';
import { clearRows } from './erase.ts';
import { takeUncountedRows } from './lazy-paint.ts';
import { catchUpPrimary } from './resize.ts';
import { restoreCursor, saveCursor, setCursorStyle } from './saved-cursor.ts';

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
  const blank = mode !== 1049 && term.quirk('alt-screen-starts-blank');
  if (term.alt.length === 0 || blank === true) term.alt = newScreen(term.cols, term.rows);
  show(term, mode);
  if (blank === 'in-background') clearRows(term, 0, term.rows);
  if (!term.quirk('alt-screen-homes-cursor')) return;
  moveTo(term, 0, 0);
  term.pen = new Pen();
  setCursorStyle(term, 0);
}

/** Shows the other screen. In some terminals it brings its own tab stops and margins. */
function show(term: Machine, mode: AltMode | null): void {
  const { row, top, bottom, tabs } = term;
  const own = term.quirk('alt-screen-has-own-tabs');
  const parked = own === 'and-margins' && mode ? null : term.parked;
  if (own) term.tabs = parked?.tabs.slice() ?? initialTabs();
  if (own === 'and-margins')
    [term.top, term.bottom] = [parked?.top ?? 0, parked?.bottom ?? term.rows - 1];
  term.parked = { row, top, bottom, tabs };
  term.lines = mode ? term.alt : term.primary;
  term.altMode = mode;
}

function showPrimary(term: Machine): void {
  if (term.onAlt) show(term, null);
  else term.remark = ALREADY_PRIMARY;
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

/** A switch of screens erases nothing that was in sight, so it is not counted as an erasure. */
function clearAltScreen(term: Machine): void {
  clearRows(term, 0, term.rows);
  disturbWrap(term, 'erase');
}

export function clearAndLeaveAlt(term: Machine): void {
  if (term.onAlt && term.quirk('alt-screen-starts-blank') !== 'only-by-1049') clearAltScreen(term);
  leaveAlt(term);
}

export function saveAndEnterAlt(term: Machine): void {
  const ignored = term.onAlt && term.quirk('alt-reentry-ignored');
  if (ignored === true) return enterAlt(term, 1049);
  saveCursor(term, term.quirk('1049-has-own-slot') ? 'mode1049' : undefined);
  if (ignored) {
    term.remark = 'the alternate screen was already shown, and is not cleared';
    return;
  }
  if (!term.onAlt) term.images?.clear(term, true, 'alt');
  if (!term.onAlt) enterAlt(term, 1049);
  clearAltScreen(term);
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
