// The rule that `CellWatcher` shortens: every cell is tagged before a step, and read after it.
import {
  type Grid,
  gridCell,
  type Place,
  tagOrigin,
  type Terminal,
} from '../../../engine/terminal/index.ts';
import type { Cell } from '../../../engine/terminal/types.ts';
import { plural } from '../../../engine/terminal/words.ts';
import type { CellChanges, CellRun } from '../../../engine/lab/timeline/cell-changes.ts';

/** What one step did to the cells, which must have been tagged just before it. */
export function cellChanges(before: Grid, after: Terminal): CellChanges {
  const grid = after.altScreen ? 'alt' : 'primary';
  const runs: CellRun[] = [];
  const moves = new Map<string, number>();
  for (let row = 1; row <= after.rows; row++) {
    let run: CellRun | null = null;
    let lastTag = -1;
    for (let col = 1; col <= after.cols; col++) {
      const tag = after.tagAt(row, col);
      if (tag !== 0) {
        run = null;
        // Consecutive tags belong to cells that moved together, so only the first is counted.
        if (tag !== lastTag + 1) {
          const move = describeMove(tagOrigin(tag), { grid, row, col });
          if (move) moves.set(move, (moves.get(move) ?? 0) + 1);
        }
      } else if (run) run.length++;
      else runs.push((run = { row, col, length: 1 }));
      lastTag = tag === 0 ? -1 : tag;
    }
  }
  const resized = before.cols !== after.cols || before.rows !== after.rows;
  const changed = resized || moves.size > 0 ? countAll(runs) : countChanged(before, after, runs);
  const phrases = changed > 0 ? [plural(changed, 'cell')] : [];
  if (moves.size > 2) phrases.push('cells moved');
  else for (const [move, rows] of moves) phrases.push(`${plural(rows, 'row')} ${move}`);
  return { runs, phrases };
}

function describeMove(from: Place, to: Place): string | null {
  if (from.grid !== to.grid) return 'back from the scrollback';
  const [down, right] = [to.row - from.row, to.col - from.col];
  if (down !== 0) return `moved ${down > 0 ? 'down' : 'up'} ${Math.abs(down)}`;
  return right === 0 ? null : `shifted ${right > 0 ? 'right' : 'left'} ${Math.abs(right)}`;
}

function countAll(runs: CellRun[]): number {
  return runs.reduce((sum, { length }) => sum + length, 0);
}

function countChanged(before: Grid, after: Terminal, runs: CellRun[]): number {
  let count = 0;
  for (const { row, col, length } of runs) {
    for (let at = col; at < col + length; at++) {
      if (!sameCell(gridCell(before, row, at), after.cell(row, at))) count++;
    }
  }
  return count;
}

function sameCell(a: Cell, b: Cell): boolean {
  if (a.text !== b.text || a.link?.uri !== b.link?.uri) return false;
  // The step touched this cell, so an image or a sized character in it is taken to be a new one.
  if (a.image ?? b.image ?? a.sized ?? b.sized) return false;
  return (Object.keys(a) as (keyof Cell)[]).every((key) => key === 'link' || a[key] === b[key]);
}
