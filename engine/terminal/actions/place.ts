// Where a character goes: wrapping, insert mode, and the cursor after it.
import { type Machine, NO_CHARACTER } from '../machine.ts';
import { BLANK, FLAG_SHIFT, SPACE, TAIL } from '../screen/cell.ts';
import type { Row } from '../screen/row.ts';
import { makeRoom } from '../sized-text.ts';
import type { LineSize } from '../types.ts';
import { charWidth } from '../unicode/width.ts';
import { moveRight, pastEdge } from './cursor.ts';
import { blankInPen, splitWide, splitWideKeepingStyle } from './erase.ts';
import { lastCellChanged } from './reflow/wraps.ts';
import { index } from './scroll.ts';
import { insertCells } from './shift.ts';

/** How many cells text may fill from `col` on, in a row of this size. */
function roomFrom(term: Machine, col: number, size: LineSize): number {
  const halve = size === 'single' ? 0 : 1;
  const margin = term.right >> halve;
  return (col > margin ? (term.cols - 1) >> halve : margin) + 1 - col;
}

export function wrap(term: Machine): void {
  term.line.wrapped = true;
  term.pendingWrap = false;
  index(term);
  term.col = term.left;
}

/** Blanks the wide character, if there is one, that text is about to cut at `col`. */
function overwriteWide(term: Machine, line: Row, col: number, keptBlank: number): void {
  if (!line.isTail(col)) return;
  const keeps = term.quirk('cut-wide-keeps-style');
  if (keeps === true) splitWideKeepingStyle(line, col, keptBlank);
  else if (keeps) blankInPen(term, line, col - 1, col + 1);
  else splitWide(term, line, col);
}

/** Writes a character of one or two cells in the pen's style, over whatever is there. */
function writeCharacter(term: Machine, line: Row, col: number, code: number, width: number): void {
  const { fg, bg, note } = term.pen;
  const flags = term.pen.flags << FLAG_SHIFT;
  // A left half becomes a space in kitty, which counts as text when it reflows.
  overwriteWide(term, line, col, SPACE);
  overwriteWide(term, line, col + width, BLANK);
  line.fill(col, col + width, TAIL | flags, fg, bg);
  line.setCode(col, code);
  line.written(col, col + width, note);
}

/**
 * Call this when text has filled the cursor's row. xterm notes that even without autowrap, so
 * turning autowrap on later still wraps.
 */
export function fillRow(term: Machine): void {
  term.pendingWrap = term.modes.autowrap || term.quirk('cursor-rests-past-edge') !== true;
  lastCellChanged(term, term.line);
}

function drop(term: Machine): false {
  term.remark = 'a character had no room in the row and was dropped';
  term.afterText = true;
  return false;
}

/** Whether this character continues a run of the same width, which xterm prints in one go. */
function continuesRun(term: Machine, width: number): boolean {
  const beside = term.afterText && term.lastRow === term.row && term.lastCol >= term.col - 1;
  return beside && term.lastChar !== NO_CHARACTER && charWidth(term.lastChar) === width;
}

/** Prints a character at the cursor, and returns whether there was room for it. */
export function place(term: Machine, code: number, width: number): boolean {
  if (term.hasSizedText) makeRoom(term, width);
  const { autowrap } = term.modes;
  const inRun = !term.pendingWrap && continuesRun(term, width);
  // xterm takes a row's width before it wraps, and uses that width for the next row too.
  const carried = inRun ? term.wrappedFrom : null;
  const size = carried ?? term.line.size;
  let col = carried ? term.lastCol + 1 : term.col;

  const insertsFirst =
    term.modes.insert && (term.pendingWrap || width > 1) && term.quirk('insert-before-wrap');
  if (insertsFirst && !term.pendingWrap) insertCells(term, term.line, col, width);
  if (!autowrap && pastEdge(term) === true) return drop(term);

  const room = roomFrom(term, col, size);
  const overflows = width > room && room > 0 && col > term.left;
  const backsUp = overflows && term.quirk('wide-at-edge-backs-up');
  if (backsUp && !term.pendingWrap) overwriteWide(term, term.line, col, SPACE);
  if (autowrap && (term.pendingWrap || overflows)) {
    if (backsUp === 'never' && !term.pendingWrap) blankInPen(term, term.line, col, col + 1);
    wrap(term);
    col = term.col;
  } else if (backsUp === true) {
    col -= width - room;
  } else if (
    overflows &&
    !backsUp &&
    inRun &&
    col >= width &&
    !term.quirk('cursor-rests-past-edge')
  ) {
    // Without autowrap, the last of a run of wide characters replaces the last that fitted.
    col -= width;
  }
  term.pendingWrap = false;
  term.wrappedFrom = size === term.line.size ? null : size;
  if (width > roomFrom(term, col, size)) return drop(term);

  if (term.modes.insert && !insertsFirst && term.inRegionCols())
    insertCells(term, term.line, col, width);
  writeCharacter(term, term.line, col, code, width);
  term.col = col;
  moveRight(term, width);
  if (width === roomFrom(term, col, size)) fillRow(term);
  term.cellsPrinted += width;
  term.printedUpTo(col + width - 1);
  return true;
}
