// Where a character goes: wrapping, insert mode, and the cursor after it.
import { type Machine, NO_CHARACTER } from '../machine.ts';
import { FLAG_SHIFT, TAIL } from '../screen/cell.ts';
import type { Row } from '../screen/row.ts';
import { makeRoom } from '../sized-text.ts';
import type { LineSize } from '../types.ts';
import { charWidth } from '../unicode/width.ts';
import { isPastEdge, moveRight } from './cursor.ts';
import { splitWide } from './erase.ts';
import { index } from './scroll.ts';
import { insertCells } from './shift.ts';

/** How many cells text may fill from `col` on, in a row of this size. */
function roomFrom(term: Machine, col: number, size: LineSize): number {
  const halve = size === 'single' ? 0 : 1;
  const margin = term.right >> halve;
  return (col > margin ? (term.cols - 1) >> halve : margin) + 1 - col;
}

function wrap(term: Machine): void {
  term.line.wrapped = true;
  term.pendingWrap = false;
  index(term);
  term.col = term.left;
}

/** Writes a character of one or two cells in the pen's style, over whatever is there. */
function writeCharacter(term: Machine, line: Row, col: number, code: number, width: number): void {
  const { fg, bg, note } = term.pen;
  const flags = term.pen.flags << FLAG_SHIFT;
  splitWide(term, line, col);
  splitWide(term, line, col + width);
  line.fill(col, col + width, TAIL | flags, fg, bg);
  line.setCode(col, code);
  line.written(col, col + width, note);
}

/** xterm notes a full row even without autowrap, so turning autowrap on later still wraps. */
export function notesFullRow(term: Machine): boolean {
  return term.modes.autowrap || !term.quirk('cursor-rests-past-edge');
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
  if (!autowrap && isPastEdge(term)) return drop(term);

  const room = roomFrom(term, col, size);
  const overflows = width > room && room > 0 && col > term.left;
  if (autowrap && (term.pendingWrap || overflows)) {
    wrap(term);
    col = term.col;
  } else if (overflows && inRun && col >= width && !term.quirk('cursor-rests-past-edge')) {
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
  term.pendingWrap = width === roomFrom(term, col, size) && notesFullRow(term);
  term.printedUpTo(col + width - 1);
  return true;
}
