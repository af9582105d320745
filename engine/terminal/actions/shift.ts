// Moving cells sideways, between a column and the right margin.
import type { Machine } from '../machine.ts';
import { COUNTED_BLANK } from '../screen/cell.ts';
import type { Row } from '../screen/row.ts';
import { blankCells, blankContent, splitWide } from './erase.ts';
import { endLine, lastCellChanged, usedLength } from './reflow/wraps.ts';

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
  blankCells(term, line, col, col + (leavesText ? moved : count), COUNTED_BLANK);
  lastCellChanged(term, line);
}

export function deleteCells(term: Machine, line: Row, col: number, wanted: number): void {
  const end = term.right + 1;
  const count = Math.min(wanted, end - col);
  if (term.reflows) line.extent = usedLength(line);
  splitWide(term, line, col);
  splitWide(term, line, col + count);
  splitWide(term, line, end);
  line.copy(line, col + count, col, end - col - count);
  blankCells(term, line, end - count, end, blankContent(term));
  if (count === term.cols && term.reflows !== 'but-cursor-line') return endLine(term, line);
  if (end - count > col) line.extent = Math.max(line.extent, end - count);
  if (!term.reflows) line.wrapped = false;
  lastCellChanged(term, line);
}
