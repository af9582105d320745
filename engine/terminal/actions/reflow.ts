// Wrapping the primary screen and the scrollback anew for another width, as tmux does.
import type { Machine } from '../machine.ts';
import { blankRows, Row } from '../screen/row.ts';
import type { Scrollback } from '../screen/scrollback.ts';

export interface Place {
  row: number;
  col: number;
  pendingWrap: boolean;
}

/** Returns the new screen, and moves `cursor` with the text under it. */
export function reflow(lines: Row[], scrollback: Scrollback, cols: number, cursor: Place): Row[] {
  const old = [...scrollback.rows(), ...lines];
  const cursorRow = scrollback.length + cursor.row;
  const cursorCol = cursor.col + (cursor.pendingWrap ? 1 : 0);
  const rows: Row[] = [];
  let used = 0;
  let sealed: number | undefined;
  let found: [row: number, col: number] | undefined;

  old.forEach((source, sourceRow) => {
    const length = usedLength(source);
    const continues = old[sourceRow - 1]?.wrapped ?? false;
    if (!continues || (length === 0 && !source.wrapped)) {
      if (continues) rows[rows.length - 1].wrapped = true;
      rows.push(new Row(cols));
      used = 0;
    }
    if (sourceRow === scrollback.sealed) sealed = rows.length - 1;
    for (let col = 0; col < length;) {
      const width = source.isTail(col + 1) ? 2 : 1;
      if (used + width > cols && width <= cols) {
        rows[rows.length - 1].wrapped = true;
        rows.push(new Row(cols));
        used = 0;
      }
      if (sourceRow === cursorRow && cursorCol >= col && cursorCol < col + width) {
        found = [rows.length - 1, used + cursorCol - col];
      }
      if (width <= cols) {
        rows[rows.length - 1].copy(source, col, used, width);
        rows[rows.length - 1].extent = used += width;
      }
      col += width;
    }
    // A cursor beyond the text goes to the end of its line.
    const endsLine = !source.wrapped || sourceRow === old.length - 1;
    if (!found && sourceRow >= cursorRow && endsLine) found = [rows.length - 1, used];
  });

  rows.push(...blankRows(cols, lines.length - rows.length));
  const first = rows.length - lines.length;
  const [row, col] = found && found[0] >= first ? found : [first, 0];
  cursor.row = row - first;
  cursor.col = Math.min(col, cols - 1);
  cursor.pendingWrap = col >= cols;
  scrollback.replace(rows.slice(0, first));
  scrollback.sealed = Math.min(sealed ?? first, scrollback.length);
  return rows.slice(first);
}

export function usedLength(row: Row): number {
  return Math.max(row.textEnd(), row.extent);
}

/** Call this before erasing part of a row: tmux still reflows the row at its old length. */
export function rememberExtent(term: Machine, line: Row): void {
  if (term.reflows) line.extent = usedLength(line);
}

/** Call this after erasing a whole row: in tmux the row above then no longer wraps into it. */
export function endLine(term: Machine, line: Row): void {
  line.wrapped = false;
  line.extent = 0;
  if (term.reflows) cutAbove(term, term.lines.indexOf(line));
}

export function cutAbove(term: Machine, row: number): void {
  if (row > 0) term.lines[row - 1].wrapped = false;
  else if (!term.onAlt) term.scrollback.unwrapNewest();
}
