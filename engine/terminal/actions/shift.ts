// Moving cells sideways, between a column and the right margin.
import type { Machine } from '../machine.ts';
import { DEFAULT_COLOR, ERASED_COUNTED } from '../screen/cell.ts';
import type { Row } from '../screen/row.ts';
import { blankContent, splitWide } from './erase.ts';

export function insertCells(term: Machine, line: Row, col: number, wanted: number): void {
  const end = term.right + 1;
  const count = Math.min(wanted, end - col);
  splitWide(term, line, col);
  splitWide(term, line, end - count);
  splitWide(term, line, end);
  line.copy(line, col, col + count, end - col - count);
  line.fill(col, col + count, ERASED_COUNTED, DEFAULT_COLOR, term.pen.bg);
}

export function deleteCells(term: Machine, line: Row, col: number, wanted: number): void {
  const end = term.right + 1;
  const count = Math.min(wanted, end - col);
  splitWide(term, line, col);
  splitWide(term, line, col + count);
  splitWide(term, line, end);
  line.copy(line, col + count, col, end - col - count);
  line.fill(end - count, end, blankContent(term), DEFAULT_COLOR, term.pen.bg);
  line.wrapped = false;
}
