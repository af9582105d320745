// xterm puts off painting while it scrolls, and a few results depend on that. Unless the quirk
// paints-at-once is on, the model acts as if all the bytes between two resizes came in one read.
import type { Machine } from '../machine.ts';

/** Notes something that makes xterm paint. */
export function paint(term: Machine): void {
  term.unpaintedRows = 0;
}

/** Paints, and returns how many rows had scrolled off without being counted yet. */
export function takeUncountedRows(term: Machine): number {
  const { unpaintedRows } = term;
  paint(term);
  return unpaintedRows > 0 && !term.quirk('paints-at-once') ? unpaintedRows : 0;
}

/** Before a resize from outside: the rows that xterm never counted are gone for good. */
export function dropUncountedRows({ scrollback }: Machine): void {
  const { uncounted } = scrollback;
  if (uncounted === 0) return;
  scrollback.sealed = Math.max(0, scrollback.sealed - uncounted);
  scrollback.uncounted = 0;
  scrollback.replace(scrollback.rowsAsLaid().slice(uncounted));
}

/** Whether the cursor's row has scrolled in and still waits to be painted. */
export function inUnpaintedRow(term: Machine): boolean {
  const fresh = term.row <= term.bottom && term.row > term.bottom - term.unpaintedRows;
  return fresh && !term.quirk('paints-at-once');
}
