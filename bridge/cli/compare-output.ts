// A comparison for people: the verdict, one screen for each group that agrees, the first divergence.
import type { BackendName, Voter } from '../../engine/lab/compare/backend.ts';
import { describeAbsence } from '../../engine/lab/compare/both.ts';
import type { Comparison } from '../../engine/lab/compare/compare.ts';
import {
  describeDifference,
  difference,
  type DifferenceOptions,
} from '../../engine/lab/compare/difference.ts';
import { unpackShown } from '../../engine/lab/compare/shown.ts';
import { explainVerdict } from '../../engine/lab/compare/verdict.ts';
import { paint, print, printable, printPainted } from './output.ts';

const VERDICT_COLOURS = { AGREES: 'green', DIFFERS: 'red', UNDEFINED: 'yellow' } as const;
const GAP = 3;
const PIPE_WIDTH = 200;

/** Lines that are ready to print, each with the number of columns that it takes. */
type Block = { text: string; width: number }[];

export function printComparison(comparison: Comparison, options: DifferenceOptions): void {
  const { verdict, groups, results, firstDivergence } = comparison;
  printPainted(`${paint(VERDICT_COLOURS[verdict], verdict)}: ${explainVerdict(comparison)}`);
  const screenOf = (name: BackendName): Voter => results[name] as Voter;
  const notes: string[] = [];
  const blocks = groups.map((group) => {
    const [first, shown] = [screenOf(groups[0][0]), screenOf(group[0])];
    const found = difference(first, shown, options);
    if (found.fields.length > 0) {
      const { what, values } = describeDifference(first, shown, found);
      notes.push(`In ${group.join(', ')}, ${what} is ${values[1]}, not ${values[0]}.`);
    }
    const titles = group.map((name) => `${name} ${screenOf(name).version}`);
    return blockOf(titles, shown, found.cells);
  });
  const titleRows = Math.max(...groups.map((group) => group.length));
  blocks.forEach((block, index) => {
    for (let row = groups[index].length; row < titleRows; row++) block.unshift(plain(''));
  });
  for (const shelf of shelve(blocks)) printSideBySide(shelf);

  for (const [name, result] of Object.entries(results)) {
    if (result.status !== 'ok') notes.push(`No vote: ${name} ${describeAbsence(result)}`);
  }
  if (firstDivergence) {
    const { certain, offset, summary } = firstDivergence;
    const title = certain ? 'First divergence' : 'Earliest divergence found by sampling';
    notes.push('', `${title}, at byte ${offset}:`, summary);
  }
  if (notes.length > 0) print(`\n${notes.join('\n')}`);
}

function plain(text: string): Block[number] {
  return { text: printable(text), width: text.length };
}

/** A screen in a frame. A row that differs from the first group's has `≠` for its right edge. */
function blockOf(titles: string[], shown: Voter, marks: { row: number; col: number }[]): Block {
  const cells = new Set(marks.map(({ row, col }) => `${row},${col}`));
  const rows = new Set(marks.map(({ row }) => row));
  const width = shown.cols + 2;
  const rule = '─'.repeat(shown.cols);
  const lines = unpackShown(shown).map((row, y) => {
    const text = row.map((cell, x) =>
      cells.has(`${y + 1},${x + 1}`) ? paint('inverse', cell.text) : printable(cell.text),
    );
    const edge = rows.has(y + 1) ? paint('red', '≠') : paint('dim', '│');
    return { text: paint('dim', '│') + text.join('') + edge, width };
  });
  return [
    ...titles.map((title) => ({ text: paint('bold', title), width: title.length })),
    { text: paint('dim', `┌${rule}┐`), width },
    ...lines,
    { text: paint('dim', `└${rule}┘`), width },
    plain(`cursor ${shown.cursor.row},${shown.cursor.col}`),
  ];
}

function widthOf(block: Block): number {
  return Math.max(...block.map((line) => line.width)) + GAP;
}

/** As many blocks side by side as the terminal has room for. */
function shelve(blocks: Block[]): Block[][] {
  const room = (process.stdout.columns || PIPE_WIDTH) + GAP;
  const shelves: Block[][] = [];
  let used = Infinity;
  for (const block of blocks) {
    if (used + widthOf(block) > room) {
      shelves.push([]);
      used = 0;
    }
    shelves[shelves.length - 1].push(block);
    used += widthOf(block);
  }
  return shelves;
}

function printSideBySide(blocks: Block[]): void {
  const widths = blocks.map(widthOf);
  print('');
  for (let row = 0; blocks.some((block) => row < block.length); row++) {
    const parts = blocks.map((block, index) => {
      const { text, width } = block[row] ?? plain('');
      return text + ' '.repeat(widths[index] - width);
    });
    const line = parts.join('').trimEnd();
    if (line) printPainted(line);
  }
}
