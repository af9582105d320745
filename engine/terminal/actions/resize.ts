import { isValidSize } from '../limits.ts';
import { initialTabs, type Machine, type SavedSlot } from '../machine.ts';
import type { Row } from '../screen/row.ts';
import type { Scrollback } from '../screen/scrollback.ts';
import type { Size } from '../types.ts';
import { fitHeight, fitWidth, type Place } from './fit.ts';
import { takeUncountedRows } from './lazy-paint.ts';
import { resizeButCursorLine } from './reflow/but-cursor-line.ts';
import { resizeFromTop } from './reflow/from-top.ts';
import { reflowWhole } from './reflow/whole.ts';

/** xterm allocates rows in steps of this many cells, and copies all of them. */
const XTERM_ROW_STEP = 4;

export function resize(term: Machine, cols: number, rows: number): void {
  if (cols === term.cols && rows === term.rows) return;
  const cursor = resizeScreens(term, { cols, rows });
  term.lines = term.onAlt ? term.alt : term.primary;
  const { top, bottom } = term;
  const hasRegion = top > 0 || bottom < term.rows - 1;
  const keepsOrigin = (hasRegion || term.modes.origin) && term.quirk('resize-keeps-origin');
  const keepsRegion = keepsOrigin === true && rows === term.rows;
  term.tabs = resizeTabs(term, term.tabs, cols);
  term.parked &&= {
    ...term.parked,
    top: 0,
    bottom: rows - 1,
    tabs: resizeTabs(term, term.parked.tabs, cols),
  };
  term.cols = cols;
  term.rows = rows;
  Object.assign(term, cursor);
  term.resetMargins();
  if (keepsRegion) Object.assign(term, { top, bottom });
  if (!keepsOrigin) term.modes.origin = false;
}

function resizeTabs(term: Machine, tabs: Uint8Array, cols: number): Uint8Array {
  const sets = term.quirk('resize-sets-tabs');
  if (typeof sets === 'boolean') return sets && cols !== term.cols ? initialTabs() : tabs;
  const stops = tabs.slice().fill(0, term.cols);
  if (sets === 'in-new-columns') {
    stops.set(initialTabs().subarray(term.cols), term.cols);
    return stops;
  }
  for (let col = Math.max(0, stops.lastIndexOf(1, cols)); col < cols; col += 8) stops[col] = 1;
  return stops;
}

/** Gives both screens the new size, and returns where the cursor goes. */
function resizeScreens(term: Machine, size: Size): Place {
  const reflows = term.quirk('reflow');
  if (reflows === 'from-top') return resizeFromTop(term, size);
  if (reflows === 'but-cursor-line') return resizeButCursorLine(term, size);
  const cursor = { row: term.row, col: term.col, pendingWrap: term.pendingWrap };
  const hidden = { ...cursor };

  if (!term.onAlt) {
    if (term.alt.length > 0) term.alt = fitScreen(term, term.alt, size, hidden, null);
    term.primary = fitPrimary(term, size, cursor);
  } else if (term.quirk('hidden-screen-resized-on-return')) {
    term.alt = fitScreen(term, term.alt, size, cursor, null);
  } else if (term.quirk('hidden-screen-resized-as-shown')) {
    const slot = term.peek('1049-has-own-slot') ? 'mode1049' : 'primary';
    fitHiddenPrimary(term, size, term.altMode === 1049 ? slot : undefined);
    term.alt = fitScreen(term, term.alt, size, cursor, null);
  } else {
    term.primary = fitScreen(term, term.primary, size, hidden, null);
    term.alt = fitScreen(term, term.alt, size, cursor, term.scrollback);
    // xterm moves the primary screen's saved cursor with rows that went to the other screen.
    const { primary } = term.saved;
    const down = cursor.row - term.row;
    if (primary && down > 0) term.saved.primary = { ...primary, row: primary.row + down };
  }
  return cursor;
}

/** A resize that the stream asks for. Returns whether it was granted. */
export function requestResize(term: Machine, cols: number, rows: number): boolean {
  const uncounted = takeUncountedRows(term);
  if (cols === term.cols && rows === term.rows) return true;
  if (term.quirk('window-ops-refused')) {
    term.ignore('programs may not resize this terminal');
    return false;
  }
  if (!isValidSize(cols, rows)) {
    term.ignore('that size is outside the limits');
    return false;
  }
  term.scrollback.uncounted += uncounted;
  resize(term, cols, rows);
  term.scrollback.uncounted = Math.max(0, term.scrollback.uncounted - uncounted);
  term.listeners.onResize?.({ cols, rows });
  return true;
}

/** Gives the primary screen, just shown again, the size that it missed while it was hidden. */
export function catchUpPrimary(term: Machine, slot?: SavedSlot): void {
  if (term.primary.length === term.rows && term.primary[0].cols === term.cols) return;
  const cursor = fitHiddenPrimary(term, { cols: term.cols, rows: term.rows }, slot);
  term.lines = term.primary;
  term.afterText = false;
  Object.assign(term, cursor);
}

/** Resizes the primary screen around the cursor in `slot`, which moves along, or the live one. */
function fitHiddenPrimary(term: Machine, size: Size, slot: SavedSlot | undefined): Place {
  const saved = slot && term.saved[slot];
  const { row, col, pendingWrap } = saved ?? term;
  const cursor = {
    row: Math.min(row, term.primary.length - 1),
    col: Math.min(col, term.primary[0].cols - 1),
    pendingWrap,
  };
  term.primary = fitPrimary(term, size, cursor);
  if (saved) term.saved[slot] = { ...saved, ...cursor, origin: false };
  return cursor;
}

function fitPrimary(term: Machine, size: Size, cursor: Place): Row[] {
  const { scrollback } = term;
  const oldCols = term.primary[0].cols;
  if (size.cols !== oldCols && term.reflows) {
    const lines = fitHeight(term.primary, size.rows, cursor, scrollback);
    return reflowWhole(lines, scrollback, size.cols, cursor);
  }
  const lines = fitScreen(term, term.primary, size, cursor, scrollback);
  if (size.cols < oldCols && term.quirk('cut-columns-are-lost')) {
    const cut = (row: Row): Row =>
      row.cols > size.cols ? fitWidth(row, size.cols, size.cols) : row;
    scrollback.replace(scrollback.rows().map(cut));
  }
  return lines;
}

function fitScreen(
  term: Machine,
  lines: Row[],
  { cols, rows }: Size,
  cursor: Place,
  scrollback: Scrollback | null,
): Row[] {
  const fitted = fitHeight(lines, rows, cursor, scrollback);
  const cuts = fitted.some((row) => row.capacity > cols);
  const hides = cuts && !term.quirk('cut-columns-are-lost');
  const capacity = hides ? Math.ceil(cols / XTERM_ROW_STEP) * XTERM_ROW_STEP : cols;
  const col = cursor.col + (cursor.pendingWrap ? 1 : 0);
  cursor.col = Math.min(cursor.col, cols - 1);
  if ((cursor.pendingWrap || col >= cols) && term.quirk('cursor-rests-past-edge')) {
    cursor.col = Math.min(col, cols - 1);
    cursor.pendingWrap = col >= cols;
  }
  // A terminal that reflows never cuts a row, even on a screen that it does not rewrap.
  const hidesAll = hides && term.reflows;
  return fitted.map((row) =>
    fitWidth(row, cols, hidesAll ? Math.max(cols, row.capacity) : capacity),
  );
}
