import { gridRuns, styleToSgr, type Terminal } from '../../terminal/index.ts';
import type { Cell } from '../../terminal/types.ts';
import { excerpt } from '../script/index.ts';

/** How `other` looks different to a person, as a phrase (`row 2 is "ab", not "a"`), or `null`. */
export function difference(real: Terminal, other: Terminal): string | null {
  const size = ({ cols, rows }: Terminal): string => `${cols}x${rows}`;
  if (size(real) !== size(other)) return `the screen is ${size(other)}, not ${size(real)}`;

  const [lines, otherLines] = [real.lines(), other.lines()];
  const row = lines.findIndex((line, index) => line !== otherLines[index]);
  if (row >= 0)
    return `row ${row + 1} is "${excerpt(otherLines[row])}", not "${excerpt(lines[row])}"`;

  const cursor = (terminal: Terminal): string => {
    const { row, col, visible } = terminal.cursor();
    return visible ? `at ${row},${col}` : 'hidden';
  };
  if (cursor(real) !== cursor(other)) return `the cursor is ${cursor(other)}, not ${cursor(real)}`;
  return styleDifference(real, other);
}

function styleDifference(real: Terminal, other: Terminal): string | null {
  const grids = [real.grid(), other.grid()];
  for (let row = 1; row <= real.rows; row++) {
    const [runs, otherRuns] = grids.map((grid) => JSON.stringify(gridRuns(grid, row)));
    if (runs === otherRuns) continue;
    for (let col = 1; col <= real.cols; col++) {
      const [look, otherLook] = [lookOf(real.cell(row, col)), lookOf(other.cell(row, col))];
      if (look !== otherLook) return `cell ${row},${col} has SGR ${otherLook}, not ${look}`;
    }
  }
  return null;
}

/** A blank shows its background and the lines drawn on it, and no more. */
function lookOf(cell: Cell): string {
  const showsInk = cell.text.trim() !== '' || cell.inverse || cell.underline || cell.strike;
  const hidden = { fg: null, bold: false, faint: false, italic: false, blink: false };
  return styleToSgr(showsInk ? cell : { ...cell, ...hidden });
}
