// A resize as xterm.js does it. It leaves the cursor's line to the program, which will redraw it.
import type { Machine } from '../../machine.ts';
import { TAIL } from '../../screen/cell.ts';
import { type AnyRow, LaidRow, writable } from '../../screen/laid-row.ts';
import { blankRows, type Row } from '../../screen/row.ts';
import type { Size } from '../../types.ts';
import { charWidth } from '../../unicode/width.ts';
import { fitHeight, fitWidthKeepingHalves, type Place, placeWithin } from '../fit.ts';
import { homeCursor, savedRow } from '../saved-cursor.ts';
import { Rewrapper } from './rewrapper.ts';

export function resizeButCursorLine(term: Machine, size: Size): Place {
  const live = { row: term.row, col: term.col + (term.pendingWrap ? 1 : 0) };
  const parked = { row: Math.min(term.parked?.row ?? 0, term.rows - 1) };
  resizePrimary(term, size, term.onAlt ? parked : live);
  if (term.alt.length > 0) {
    // The alternate screen only hides what does not fit, until the next widening.
    const capacity = (line: Row): number => (size.cols > term.cols ? size.cols : line.capacity);
    const lines = fitHeight(term.alt, size.rows, term.onAlt ? live : parked, null);
    term.alt = lines.map((line) => fitWidthKeepingHalves(line, size.cols, capacity(line)));
  }
  term.parked &&= { ...term.parked, ...parked };
  const { alt } = term.saved;
  if (alt)
    term.saved.alt = {
      ...alt,
      col: placeWithin(size, { ...alt, col: alt.col + Number(alt.pendingWrap) }).col,
      pendingWrap: false,
    };
  return placeWithin(size, live);
}

function resizePrimary(term: Machine, { cols, rows }: Size, cursor: { row: number }): void {
  const { scrollback } = term;
  const saved = term.saved.primary ?? homeCursor(term);
  // These two count from the oldest row of the scrollback.
  let savedAt = scrollback.length + savedRow(term, saved);
  const trades = rows < term.rows || cursor.row === term.rows - 1;
  const lines = fitHeight(term.primary, rows, cursor, trades ? scrollback : null);
  let top = scrollback.length;
  let all = scrollback.rowsAsLaid().concat(lines);

  if (cols !== term.cols) {
    const { rewrapped, added } = rewrapLines(all, term.cols, cols, top + cursor.row);
    const change = rewrapped.length - all.length;
    // The cursor moves by the whole change, also by the part that lies below it.
    const shift =
      change < 0
        ? Math.min(0, change + top)
        : top > 0
          ? 0
          : Math.min(change, rows - 1 - cursor.row);
    cursor.row = Math.max(0, cursor.row + shift);
    top += change - shift;
    savedAt = Math.max(
      0,
      change > 0 ? Math.min(savedAt + change, top + rows - 1) : savedAt + change,
    );
    // To make room it drops the last of the old rows, whether or not they hold text.
    const isNew = new Set(shift > 0 ? added : []);
    const dropped = shift > 0 ? rewrapped.filter((row) => !isNew.has(row)).slice(-shift) : [];
    all = [];
    for (const row of rewrapped) {
      if (!dropped.includes(row)) all.push(row);
      else all[all.length - 1].wrapped = row.wrapped;
    }
    all.push(...blankRows(cols, top + rows - all.length));
  }
  scrollback.replace(all.slice(0, top));
  term.primary = all.slice(top).map(writable);
  if (!term.saved.primary && savedAt <= top) return;
  const col = Math.min(saved.col + Number(saved.pendingWrap), cols - 1);
  const row = Math.max(0, savedAt - top);
  term.saved.primary = { ...saved, row, col, pendingWrap: false, above: savedAt - row };
}

/** The rows at the new width, and those of them that a line has grown by. */
function rewrapLines(
  all: AnyRow[],
  oldCols: number,
  cols: number,
  cursorRow: number,
): { rewrapped: AnyRow[]; added: AnyRow[] } {
  const upward: AnyRow[] = [];
  const added: AnyRow[] = [];
  for (let end = all.length, first = end - 1; end > 0; end = first--) {
    while (first > 0 && all[first - 1].wrapped) first--;
    // A fault: the cursor has already moved by the rows that were added below it.
    const hasCursor = cursorRow + added.length >= first && cursorRow + added.length < end;
    if (hasCursor || (end - first === 1 && all[first].textEnd() <= cols)) {
      for (let at = end - 1; at >= first; at--) upward.push(fitLater(all[at], cols));
      continue;
    }
    const rows = rewrapLine(all.slice(first, end), oldCols, cols);
    for (let at = rows.length - 1; at >= 0; at--) {
      upward.push(rows[at]);
      if (at >= end - first) added.push(rows[at]);
    }
  }
  return { rewrapped: upward.reverse(), added };
}

/** The fast path of `fitWidthKeepingHalves`, where no wide character stands at either edge. */
function fitLater(row: AnyRow, cols: number): AnyRow {
  const last = row.code(row.cols - 1);
  const isPlain = row instanceof LaidRow || !row.hidesColumns();
  if (!isPlain || row.isTail(cols) || (last > TAIL && charWidth(last) === 2))
    return fitWidthKeepingHalves(row instanceof LaidRow ? row.toRow() : row, cols, cols);
  const fitted = new LaidRow(cols);
  fitted.copy(row, 0, 0, Math.min(cols, row.cols));
  fitted.wrapped = row.wrapped;
  fitted.size = row.size;
  if (row.untouchedEnd < row.cols) fitted.untouchedEnd = row.untouchedEnd;
  fitted.extent = Math.min(row.extent, cols);
  return fitted;
}

/** A row that wrapped counts as full, but for the cell that a wide character had no room in. */
function rewrapLine(line: AnyRow[], oldCols: number, cols: number): AnyRow[] {
  const text = new Rewrapper(cols);
  text.addRow(false);
  line.forEach((row, at) => {
    const hasGap = row.code(oldCols - 1) < TAIL && line[at + 1]?.isTail(1);
    text.append(row, at === line.length - 1 ? row.textEnd() : oldCols - Number(hasGap));
  });
  const { rows } = text;
  while (cols > oldCols && rows.length > 1 && rows[rows.length - 1].textEnd() === 0) rows.pop();
  rows[rows.length - 1].wrapped = false;
  return rows;
}
