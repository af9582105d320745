// Wrapping the primary screen and the scrollback anew for another width, as tmux does.
import { blankRows, type Row } from '../../screen/row.ts';
import type { Scrollback } from '../../screen/scrollback.ts';
import type { Place } from '../fit.ts';
import { Rewrapper } from './rewrapper.ts';
import { usedLength } from './wraps.ts';

/** Returns the new screen, and moves `cursor` with the text under it. */
export function reflowWhole(
  lines: Row[],
  scrollback: Scrollback,
  cols: number,
  cursor: Place,
): Row[] {
  const old = [...scrollback.rows(), ...lines];
  const cursorRow = scrollback.length + cursor.row;
  const cursorCol = cursor.col + (cursor.pendingWrap ? 1 : 0);
  const text = new Rewrapper(cols);
  const { rows } = text;
  let sealed: number | undefined;
  let found: [row: number, col: number] | undefined;

  old.forEach((source, sourceRow) => {
    const length = usedLength(source);
    const continues = old[sourceRow - 1]?.wrapped ?? false;
    if (!continues || (length === 0 && !source.wrapped)) text.addRow(continues);
    if (sourceRow === scrollback.sealed) sealed = rows.length - 1;
    text.append(source, length, (from, to, row, col) => {
      const hasCursor = sourceRow === cursorRow && cursorCol >= from && cursorCol < to;
      if (hasCursor) found = [row, col + cursorCol - from];
    });
    // A cursor beyond the text goes to the end of its line.
    const endsLine = !source.wrapped || sourceRow === old.length - 1;
    if (!found && sourceRow >= cursorRow && endsLine) found = [rows.length - 1, text.used];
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
