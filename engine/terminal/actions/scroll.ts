import type { Machine } from '../machine.ts';
import { DEFAULT_COLOR } from '../screen/cell.ts';
import { rotateDown, rotateUp } from '../screen/rotate.ts';
import { Row } from '../screen/row.ts';
import { carriageReturn, disturbWrap, isPastEdge, moveDown, moveUp, pastEdge } from './cursor.ts';
import { blankContent, eraseCells, splitWideKeepingStyle } from './erase.ts';
import { paint } from './lazy-paint.ts';
import { afterEditingRows, beforeLosingRows, keepsWrapBelow } from './reflow/wraps.ts';

function feedsScrollback(term: Machine): boolean {
  return !term.onAlt && (term.top === 0 || term.quirk('scrollback-takes-more'));
}

/** Scrolls the region up, as a line feed at its bottom does. */
export function scrollUp(term: Machine, count: number): void {
  moveRowsUp(term, term.top, term.bottom, count, feedsScrollback(term));
  term.images?.scroll(term, -Math.min(count, term.bottom - term.top + 1));
}

/** SU, which terminals treat otherwise than a line feed when the scrollback would get its rows. */
export function scrollUpByCount(term: Machine, count: number): void {
  const takes = feedsScrollback(term) && term.quirk('scrollback-takes-less');
  if (takes === 'only-line-feeds') return deleteRows(term, term.top, term.bottom, count);
  const height = term.bottom - term.top + 1;
  const total = Math.min(count, takes ? height + term.scrollback.limit : height);
  for (let left = total; left > 0; left -= height) scrollUp(term, left);
}

export function scrollDown(term: Machine, count: number, by?: 'sd'): void {
  insertRows(term, term.top, term.bottom, count, by);
  term.images?.scroll(term, count);
}

/** Deletes rows at `top`, and pulls those down to `bottom` up. */
export function deleteRows(term: Machine, top: number, bottom: number, count: number): void {
  const mayKeep = !term.onAlt && top === 0;
  const keeps =
    mayKeep && !term.quirk('scrollback-takes-more') && !term.quirk('scrollback-takes-less');
  moveRowsUp(term, top, bottom, count, keeps);
  afterEditingRows(term, top, bottom, count);
}

function moveRowsUp(
  term: Machine,
  top: number,
  bottom: number,
  wanted: number,
  keeps: boolean,
): void {
  // `Math.min` would go through floats here, on every line feed.
  const count = wanted > bottom - top ? bottom - top + 1 : wanted;
  if (term.hasSideMargins()) return scrollBetweenMargins(term, top, bottom, count);
  const { lines } = term;
  const fitsBatch = term.unpaintedRows + count <= bottom - top + 1;
  term.unpaintedRows = keeps ? count + (fitsBatch ? term.unpaintedRows : 0) : 0;
  if (!keeps) beforeLosingRows(term, top, bottom, count);
  for (let n = 0; n < count; n++) {
    if (keeps) lines[top + n] = tradeWithScrollback(term, lines[top + n]);
    renew(term, lines[top + n]);
  }
  rotateUp(lines, top, bottom, count);
}

/** Inserts rows at `top`, and pushes those down to `bottom` down. */
export function insertRows(
  term: Machine,
  top: number,
  bottom: number,
  wanted: number,
  by?: 'sd',
): void {
  const count = Math.min(wanted, bottom - top + 1);
  if (term.hasSideMargins()) return scrollBetweenMargins(term, top, bottom, -count);
  paint(term);
  for (let n = 0; n < count; n++) renew(term, term.lines[bottom - n], by);
  rotateDown(term.lines, top, bottom, count);
  afterEditingRows(term, top, bottom, -count);
}

function renew(term: Machine, line: Row, by?: 'sd'): void {
  const { bg } = term.pen;
  const isPlain = bg === DEFAULT_COLOR || startsPlain(term, by);
  line.reset(blankContent(term), isPlain ? DEFAULT_COLOR : bg);
}

function startsPlain(term: Machine, by?: 'sd'): boolean {
  const plain = term.quirk('new-rows-are-plain');
  return plain === true || (plain === 'from-sd' && by === 'sd');
}

/** Puts a row into the scrollback and returns one to take its place. */
function tradeWithScrollback(term: Machine, line: Row): Row {
  const spare = term.scrollback.push(line);
  // Columns that a resize hid stay on the screen, since xterm clears the row and uses it again.
  if (line.hidesColumns()) return line.clone();
  const fits = spare?.cols === term.cols && spare.cells.length === line.cells.length;
  return fits ? spare : new Row(term.cols);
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

/** Whether a cursor past the edge stays there. kitty's does if the text moves instead of it. */
function staysPastEdge(term: Machine, scrolls: boolean): boolean {
  return isPastEdge(term, 'vertical') || (scrolls && pastEdge(term) === 'until-moved');
}

/** Down a row, scrolling at the bottom margin. */
export function index(term: Machine): void {
  const scrolls = term.row === term.bottom && term.inRegionCols();
  const stays = term.pendingWrap && staysPastEdge(term, scrolls);
  if (scrolls) scrollUp(term, 1);
  moveDown(term, 1);
  term.pendingWrap = stays;
}

export function lineFeed(term: Machine): void {
  if (keepsWrapBelow(term)) term.line.wrapped = false;
  index(term);
  disturbWrap(term, 'vertical');
  if (term.modes.newline) carriageReturn(term);
}

export function reverseIndex(term: Machine): void {
  const scrolls = term.row === term.top && term.inRegionCols();
  const stays = term.pendingWrap && staysPastEdge(term, scrolls);
  if (scrolls) scrollDown(term, 1);
  moveUp(term, 1);
  term.pendingWrap = stays;
}
