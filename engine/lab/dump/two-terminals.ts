// The fast path of `difference` for two terminals of ours: it dumps only the rows whose cells differ.
import { machineOf, type Terminal } from '../../terminal/index.ts';
import { sameCells } from '../../terminal/same-state.ts';
import { difference } from './difference.ts';
import { SCROLLBACK_ROWS } from './dump.ts';
import type { Detail } from './fields.ts';
import { dumpOf, rowAt } from './of-terminal.ts';

/** The first of the details in which their dumps differ. */
export function firstDetail(a: Terminal, b: Terminal, scrollback: boolean): Detail | undefined {
  const onScreen = detailIn(a, b, [...unlikeRows(a, b, 0, a.rows)], false);
  if (onScreen || !scrollback) return onScreen;
  return detailIn(a, b, [...unlikeRows(a, b, -sharedScrollback(a, b), 0)], true);
}

/** Whether there is no such detail. It stops at the first row that shows a difference. */
export function lookSame(a: Terminal, b: Terminal, scrollback: boolean): boolean {
  const rows: number[] = [];
  let enough = 1;
  for (const y of unlikeRows(a, b, scrollback ? -sharedScrollback(a, b) : 0, a.rows)) {
    if (rows.push(y) < enough) continue;
    if (detailIn(a, b, rows.splice(0), y < 0)) return false;
    enough *= 8;
  }
  return !detailIn(a, b, rows, scrollback);
}

/** How many rows of the scrollbacks are compared: none if their lengths differ already. */
function sharedScrollback(a: Terminal, b: Terminal): number {
  const [left, right] = [a, b].map((terminal) =>
    Math.min(machineOf(terminal).scrollback.length, SCROLLBACK_ROWS),
  );
  return left === right ? left : 0;
}

/** None if the sizes differ already. */
function* unlikeRows(a: Terminal, b: Terminal, from: number, to: number): Generator<number> {
  if (a.cols !== b.cols || a.rows !== b.rows) return;
  for (let y = to - 1; y >= from; y--) if (!sameCells(rowAt(a, y), rowAt(b, y), a.cols)) yield y;
}

function detailIn(
  a: Terminal,
  b: Terminal,
  only: number[],
  scrollback: boolean,
): Detail | undefined {
  return difference(dumpOf(a, { scrollback, only }), dumpOf(b, { scrollback, only })).details[0];
}
