// Wrapping the primary screen and the scrollback anew for another width, as tmux does.
import { writable } from '../../screen/laid-row.ts';
import type { Row } from '../../screen/row.ts';
import type { Scrollback } from '../../screen/scrollback.ts';
import type { Place } from '../fit.ts';
import { type OnCopy, Rewrapper } from './rewrapper.ts';
import { usedLength } from './wraps.ts';

/** Returns the new screen, and moves `cursor` with the text under it. */
export function reflowWhole(
  lines: Row[],
  scrollback: Scrollback,
  cols: number,
  cursor: Place,
): Row[] {
  const old = scrollback.rowsAsLaid().concat(lines);
  const cursorRow = scrollback.length + cursor.row;
  const cursorCol = cursor.col + (cursor.pendingWrap ? 1 : 0);
  const text = new Rewrapper(cols);
  const { rows } = text;
  let sealed: number | undefined;
  let found: [row: number, col: number] | undefined;
  const findCursor: OnCopy = (from, to, row, col) => {
    if (cursorCol >= from && cursorCol < to) found = [row, col + cursorCol - from];
  };

  old.forEach((source, sourceRow) => {
    const length = usedLength(source);
    const continues = sourceRow > 0 && old[sourceRow - 1].wrapped;
    if (!continues || (length === 0 && !source.wrapped)) text.addRow(continues);
    if (sourceRow === scrollback.sealed) sealed = rows.length - 1;
    text.append(source, length, sourceRow === cursorRow ? findCursor : undefined);
    // A cursor beyond the text goes to the end of its line.
    const endsLine = !source.wrapped || sourceRow === old.length - 1;
    if (!found && sourceRow >= cursorRow && endsLine) found = [rows.length - 1, text.used];
  });

  while (rows.length < lines.length) text.addRow(false);
  const first = rows.length - lines.length;
  const [row, col] = found && found[0] >= first ? found : [first, 0];
  cursor.row = row - first;
  cursor.col = Math.min(col, cols - 1);
  cursor.pendingWrap = col >= cols;
  scrollback.replace(rows.slice(0, first));
  scrollback.sealed = Math.min(sealed ?? first, scrollback.length);
  return rows.slice(first).map(writable);
}
