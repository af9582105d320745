import type { Machine } from '../machine.ts';
import { WORDS } from '../screen/cell.ts';
import { Row } from '../screen/row.ts';
import { isPastEdge, moveDown, moveUp } from './cursor.ts';
import { blankContent, eraseCells, splitWideKeepingStyle } from './erase.ts';
import { paint } from './lazy-paint.ts';
import { cutAbove } from './reflow.ts';

/** Scrolls the region up, as a line feed at its bottom does. */
export function scrollUp(term: Machine, count: number): void {
  const keeps = !term.onAlt && (term.top === 0 || term.quirk('scrollback-takes-more'));
  moveRowsUp(term, term.top, term.bottom, count, keeps);
  term.images?.scroll(term, -count);
}

export function scrollDown(term: Machine, count: number): void {
  insertRows(term, term.top, term.bottom, count);
  term.images?.scroll(term, count);
}

/** Deletes rows at `top`, and pulls those down to `bottom` up. */
export function deleteRows(term: Machine, top: number, bottom: number, count: number): void {
  const keeps = !term.onAlt && top === 0 && !term.quirk('scrollback-takes-more');
  moveRowsUp(term, top, bottom, count, keeps);
  if (term.reflows) for (const row of [top, Math.max(top, bottom + 1 - count)]) cutAbove(term, row);
}

function moveRowsUp(
  term: Machine,
  top: number,
  bottom: number,
  wanted: number,
  keeps: boolean,
): void {
  const count = Math.min(wanted, bottom - top + 1);
  if (term.hasSideMargins()) return scrollBetweenMargins(term, top, bottom, count);
  const { lines } = term;
  const fitsBatch = term.unpaintedRows + count <= bottom - top + 1;
  term.unpaintedRows = keeps ? count + (fitsBatch ? term.unpaintedRows : 0) : 0;
  for (let n = 0; n < count; n++) {
    if (keeps) lines[top + n] = tradeWithScrollback(term, lines[top + n]);
    renew(term, lines[top + n]);
  }
  rotate(lines, top, bottom, count);
}

/** Inserts rows at `top`, and pushes those down to `bottom` down. */
export function insertRows(term: Machine, top: number, bottom: number, wanted: number): void {
  const height = bottom - top + 1;
  const count = Math.min(wanted, height);
  if (term.hasSideMargins()) return scrollBetweenMargins(term, top, bottom, -count);
  paint(term);
  for (let n = 0; n < count; n++) renew(term, term.lines[bottom - n]);
  rotate(term.lines, top, bottom, height - count);
  if (term.reflows) cutAbove(term, top);
}

function renew(term: Machine, line: Row): void {
  line.reset(blankContent(term), term.pen.bg);
}

/** Puts a row into the scrollback and returns one to take its place. */
function tradeWithScrollback(term: Machine, line: Row): Row {
  const spare = term.scrollback.push(line);
  // Columns that a resize hid stay on the screen, since xterm clears the row and uses it again.
  if (line.cells.length > term.cols * WORDS) return line.clone();
  const fits = spare?.cols === term.cols && spare.cells.length === line.cells.length;
  return fits ? spare : new Row(term.cols);
}

/** Moves the first `count` rows of a stretch to its end. */
function rotate(lines: Row[], top: number, bottom: number, count: number): void {
  if (count === 1) {
    const first = lines[top];
    for (let row = top; row < bottom; row++) lines[row] = lines[row + 1];
    lines[bottom] = first;
  } else {
    reverse(lines, top, top + count - 1);
    reverse(lines, top + count, bottom);
    reverse(lines, top, bottom);
  }
}

function reverse(lines: Row[], first: number, last: number): void {
  for (let low = first, high = last; low < high; low++, high--) {
    const line = lines[low];
    lines[low] = lines[high];
    lines[high] = line;
  }
}

/** Side margins leave part of each row in place, so cells are copied. `up` may be negative. */
function scrollBetweenMargins(term: Machine, top: number, bottom: number, up: number): void {
  const { lines, left } = term;
  const end = term.right + 1;
  for (let row = top; row <= bottom; row++) {
    splitWideKeepingStyle(lines[row], left);
    splitWideKeepingStyle(lines[row], end);
  }
  for (let n = 0; n <= bottom - top; n++) {
    const row = up > 0 ? top + n : bottom - n;
    const source = row + up;
    if (source < top || source > bottom) eraseCells(term, lines[row], left, end);
    else lines[row].copy(lines[source], left, left, end - left);
  }
}

/** Down a row, scrolling at the bottom margin. */
export function index(term: Machine): void {
  const staysPastEdge = isPastEdge(term);
  if (term.row === term.bottom && term.inRegionCols()) scrollUp(term, 1);
  moveDown(term, 1);
  term.pendingWrap = staysPastEdge;
}

export function reverseIndex(term: Machine): void {
  const staysPastEdge = isPastEdge(term);
  if (term.row === term.top && term.inRegionCols()) scrollDown(term, 1);
  moveUp(term, 1);
  term.pendingWrap = staysPastEdge;
}
