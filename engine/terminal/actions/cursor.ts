import type { Machine } from '../machine.ts';

/** The last column that a row of this size shows. */
export function lastColumn(term: Machine): number {
  return term.line.size === 'single' ? term.cols - 1 : (term.cols - 1) >> 1;
}

/** Whether the cursor counts as standing in the column after the last. */
export function isPastEdge(term: Machine): boolean {
  return term.pendingWrap && term.quirk('cursor-rests-past-edge');
}

/** Cancels a pending wrap, unless this terminal's cursor rests past the last column. */
export function disturbWrap(term: Machine): void {
  if (!isPastEdge(term)) term.cancelWrap();
}

/** Whether origin mode keeps the cursor inside the margins, even when no row is addressed. */
export function isHeldByMargins(term: Machine): boolean {
  return term.modes.origin && !term.quirk('margins-do-not-hold-cursor');
}

/** Moves to an address, which counts from the margins in origin mode. */
export function moveTo(term: Machine, row: number, col: number): void {
  if (term.modes.origin) {
    term.row = Math.max(0, Math.min(row + term.top, term.bottom));
    term.col = Math.max(0, Math.min(col + term.left, term.right));
  } else {
    term.row = Math.min(row, term.rows - 1);
    term.col = Math.min(col, term.cols - 1);
  }
  term.cancelWrap();
}

/** The cursor's row as `moveTo` counts it. */
export function addressRow(term: Machine): number {
  return term.modes.origin ? Math.max(0, term.row - term.top) : term.row;
}

export function addressCol(term: Machine): number {
  return term.modes.origin ? Math.max(0, term.col - term.left) : term.col;
}

/** A margin stops the cursor unless the cursor is already beyond it. */
export function moveUp(term: Machine, count: number): void {
  term.row = Math.max(term.row - count, term.row < term.top ? 0 : term.top);
  term.cancelWrap();
}

export function moveDown(term: Machine, count: number): void {
  term.row = Math.min(term.row + count, term.row > term.bottom ? term.rows - 1 : term.bottom);
  term.cancelWrap();
}

export function moveRight(term: Machine, count: number): void {
  const limit = term.col > term.right ? term.cols - 1 : term.right;
  term.col = Math.min(term.col + count, term.modes.sideMargins ? limit : lastColumn(term));
  term.cancelWrap();
}

export function moveLeft(term: Machine, count: number): void {
  const wraps = term.modes.reverseWrap && term.modes.autowrap;
  const left = term.col < term.left ? 0 : term.left;
  const startsPastEdge = term.pendingWrap && (wraps || isPastEdge(term));
  const col = term.col - count + (startsPastEdge ? 1 : 0);
  if (col < left && wraps) wrapBackwards(term, left, col);
  else term.col = Math.max(col, left);
  term.cancelWrap();
}

/** Reverse wrap: the rows between the side margins are one long line that closes into a ring. */
function wrapBackwards(term: Machine, left: number, col: number): void {
  if (term.col === term.left && term.row === term.top) {
    term.row = term.bottom;
    term.col = term.right;
    return;
  }
  const width = term.right - left + 1;
  const ring = width * term.rows;
  const place = (((term.row * width + col - left) % ring) + ring) % ring;
  term.row = Math.floor(place / width);
  term.col = left + (place % width);
}

export function carriageReturn(term: Machine): void {
  term.col = term.modes.origin || term.col >= term.left ? term.left : 0;
  term.cancelWrap();
}
