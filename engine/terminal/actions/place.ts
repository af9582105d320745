// Where a character goes: wrapping, insert mode, and the cursor after it.
import type { Machine } from '../machine.ts';
import { FLAG_SHIFT, TAIL } from '../screen/cell.ts';
import type { Row } from '../screen/row.ts';
import { lastColumn, moveRight } from './cursor.ts';
import { splitWide } from './erase.ts';
import { index } from './scroll.ts';
import { insertCells } from './shift.ts';

/** The last column that text may fill from where the cursor stands. */
export function rightLimit(term: Machine): number {
  const margin = term.line.size === 'single' ? term.right : term.right >> 1;
  return term.col > margin ? lastColumn(term) : margin;
}

function wrap(term: Machine): void {
  term.line.wrapped = true;
  term.pendingWrap = false;
  index(term);
  term.col = term.left;
}

/** Writes a character of one or two cells in the pen's style, over whatever is there. */
export function writeCharacter(
  term: Machine,
  line: Row,
  col: number,
  code: number,
  width: number,
): void {
  const { fg, bg, note } = term.pen;
  const flags = term.pen.flags << FLAG_SHIFT;
  splitWide(term, line, col);
  splitWide(term, line, col + width);
  line.fill(col, col + width, TAIL | flags, fg, bg);
  line.setCode(col, code);
  line.written(col, col + width, note);
}

/** Prints a character at the cursor, and returns whether there was room for it. */
export function place(term: Machine, code: number, width: number): boolean {
  const { autowrap } = term.modes;
  const wraps = term.pendingWrap && autowrap;
  if (wraps) wrap(term);
  term.pendingWrap = false;

  let room = rightLimit(term) + 1 - term.col;
  if (width > room && room > 0 && autowrap && !wraps && term.col > term.left) {
    wrap(term);
    room = rightLimit(term) + 1 - term.col;
  }
  if (width > room) {
    term.remark = 'a character had no room in the row and was dropped';
    return false;
  }

  if (term.modes.insert && term.inRegionCols()) insertCells(term, term.line, term.col, width);
  writeCharacter(term, term.line, term.col, code, width);
  term.lastRow = term.row;
  term.lastCol = term.col + width - 1;
  moveRight(term, width);
  term.pendingWrap = width === room;
  term.afterText = true;
  return true;
}
