// Moving cells sideways, between a column and the right margin.
import type { Machine } from '../machine.ts';
import { DEFAULT_COLOR, COUNTED_BLANK } from '../screen/cell.ts';
import type { Row } from '../screen/row.ts';
import { blankContent, splitWide } from './erase.ts';
import { endLine, rememberExtent } from './reflow.ts';

export function insertCells(term: Machine, line: Row, col: number, wanted: number): void {
  const end = term.right + 1;
  const count = Math.min(wanted, end - col);
  splitWide(term, line, col);
  splitWide(term, line, end - count);
  splitWide(term, line, end);
  const moved = end - col - count;
  const leavesText = moved < count && col < end - 1 && term.quirk('ich-clears-only-moved-cells');
  line.copy(line, col, col + count, moved);
  if (moved > 0) line.extent = end;
  line.fill(col, col + (leavesText ? moved : count), COUNTED_BLANK, DEFAULT_COLOR, term.pen.bg);
}

export function deleteCells(term: Machine, line: Row, col: number, wanted: number): void {
  const end = term.right + 1;
  const count = Math.min(wanted, end - col);
  rememberExtent(term, line);
  splitWide(term, line, col);
  splitWide(term, line, col + count);
  splitWide(term, line, end);
  line.copy(line, col + count, col, end - col - count);
  line.fill(end - count, end, blankContent(term), DEFAULT_COLOR, term.pen.bg);
  if (count === term.cols) return endLine(term, line);
  if (end - count > col) line.extent = Math.max(line.extent, end - count);
  if (!term.reflows) line.wrapped = false;
}
