import type { Machine } from '../machine.ts';
import type { Quirks } from '../quirks.ts';

/** The last column that a row of this size shows. */
export function lastColumn(term: Machine): number {
  return term.line.size === 'single' ? term.cols - 1 : (term.cols - 1) >> 1;
}

/** EL and ED; the other edits of a row; a move to the left; and one up or down. */
export type EdgeAction = 'erase' | 'edit' | 'left' | 'vertical';

const SEEN_PAST_EDGE: Record<'until-moved' | 'for-erasing', EdgeAction[]> = {
  'until-moved': ['erase', 'edit', 'left'],
  'for-erasing': ['erase'],
};

/** How this terminal's cursor stands in the column after the last, if it does now. */
export function pastEdge(term: Machine): Quirks['cursor-rests-past-edge'] {
  return term.pendingWrap && term.quirk('cursor-rests-past-edge');
}

/** Whether this action finds the cursor in the column after the last. */
export function isPastEdge(term: Machine, action: EdgeAction): boolean {
  const rests = pastEdge(term);
  return typeof rests === 'boolean' ? rests : SEEN_PAST_EDGE[rests].includes(action);
}

/** Cancels a pending wrap, unless this action leaves the cursor past the last column. */
export function disturbWrap(term: Machine, action: EdgeAction): void {
  if (!isPastEdge(term, action)) term.cancelWrap();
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
  const passes =
    term.row < term.top || (term.row > term.bottom && term.quirk('margins-stop-only-inside'));
  term.row = Math.max(term.row - count, passes ? 0 : term.top);
  term.cancelWrap();
}

export function moveDown(term: Machine, count: number): void {
  const passes =
    term.row > term.bottom || (term.row < term.top && term.quirk('margins-stop-only-inside'));
  term.row = Math.min(term.row + count, passes ? term.rows - 1 : term.bottom);
  term.cancelWrap();
}

/** After a relative move or CHA: xterm.js takes the row for an address, and adds the origin. */
export function addOriginAgain(term: Machine): void {
  if (!term.modes.origin || term.top === 0 || !term.quirk('origin-added-twice')) return;
  term.row = Math.min(term.row + term.top, term.bottom);
}

export function moveRight(term: Machine, count: number): void {
  const limit = term.col > term.right ? term.cols - 1 : term.right;
  term.col = Math.min(term.col + count, term.modes.sideMargins ? limit : lastColumn(term));
  term.cancelWrap();
}

export function moveLeft(term: Machine, count: number): void {
  const wraps =
    term.modes.reverseWrap &&
    term.modes.autowrap &&
    term.quirk('backspace-unwraps') !== 'in-mode-45';
  const left = term.col < term.left ? 0 : term.left;
  const startsPastEdge = term.pendingWrap && (wraps || isPastEdge(term, 'left'));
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

export function backspace(term: Machine): void {
  const { row, col, modes } = term;
  const atStart = col === 0 && row > 0 && !term.pendingWrap;
  const unwraps = (atStart || modes.reverseWrap) && term.quirk('backspace-unwraps');
  const inMode45 = unwraps === 'in-mode-45' && modes.reverseWrap;
  if (inMode45 && term.pendingWrap) return term.cancelWrap();
  const above = term.lines[row - 1];
  const goesUp =
    unwraps === 'always'
      ? !(modes.origin && row === term.top)
      : above?.wrapped && (unwraps === true || (inMode45 && row > term.top && row <= term.bottom));
  if (!atStart || !goesUp) return moveLeft(term, 1);
  if (inMode45) above.wrapped = false;
  term.row--;
  term.col = term.cols - 1;
  term.cancelWrap();
}

export const CURSOR_SHAPES = [
  'block',
  'block',
  'block',
  'underline',
  'underline',
  'bar',
  'bar',
] as const;
