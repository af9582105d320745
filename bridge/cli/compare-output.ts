// A comparison for people: the verdict, one screen for each group that agrees, the first divergence.
import {
  describeAbsence,
  describeCoverage,
  describeDifferences,
  differencesOf,
  divergenceTitle,
  describeEvidence,
  headlineOf,
  type Answered,
  type Comparison,
} from '../../engine/lab/compare/index.ts';
import { type CellPlace, unpackScreen } from '../../engine/lab/dump/index.ts';
import { paint, print, printable, printPainted } from './output.ts';

const VERDICT_COLOURS = {
  AGREES: 'green',
  DIFFERS: 'red',
  UNDEFINED: 'yellow',
  INCOMPLETE: 'yellow',
} as const;
/** More rows than this without text or a difference, at the bottom of every screen, are not drawn. */
const MOST_UNUSED_ROWS = 5;
const GAP = 3;
const PIPE_WIDTH = 200;

/** Lines that are ready to print, each with the number of columns that it takes. */
type Block = { text: string; width: number }[];

export function printComparison(comparison: Comparison): void {
  const { verdict, groups, results, options, summary, evidence, firstDivergence, lastFrame } =
    comparison;
  const headline = headlineOf(comparison);
  const line = `: ${headline === verdict ? '' : `${headline}. `}${summary}`;
  printPainted(paint(VERDICT_COLOURS[verdict], verdict) + printable(line));
  const screenOf = (name: string): Answered => results[name] as Answered;
  const differences = differencesOf(results, comparison, options);
  const marksOf = ([name]: string[]): CellPlace[] => differences[name]?.cells ?? [];
  const usedRows = groups.reduce((most, group) => {
    const { lines, cursor } = screenOf(group[0]);
    const marked = marksOf(group).reduce((last, { row }) => Math.max(last, row), 0);
    return Math.max(most, lines.findLastIndex(Boolean) + 1, cursor.row, marked);
  }, 0);
  const blocks = groups.map((group) => {
    const titles = group.map((name) => {
      const { version, recorded, noText } = screenOf(name);
      const source = `from the link${noText ? ', cursor only' : ''}`;
      return `${name} ${version}`.trimEnd() + (recorded ? ` (${source})` : '');
    });
    return blockOf(titles, screenOf(group[0]), marksOf(group), usedRows);
  });
  const titleRows = Math.max(...groups.map((group) => group.length));
  blocks.forEach((block, index) => {
    for (let row = groups[index].length; row < titleRows; row++) block.unshift(plain(''));
  });
  for (const shelf of shelve(blocks)) printSideBySide(shelf);

  const paragraphs = [
    describeDifferences(differences, groups[0]?.[0]),
    [
      ...(evidence?.unused ? [evidence.unused] : []),
      ...describeEvidence(comparison),
      ...describeCoverage(comparison),
      ...Object.entries(results).flatMap(([name, result]) =>
        result.status === 'ok' ? [] : [`No screen: ${name} ${describeAbsence(result)}`],
      ),
    ],
    firstDivergence
      ? [
          `${divergenceTitle(comparison, firstDivergence)}, at byte ${firstDivergence.offset}:`,
          firstDivergence.summary,
        ]
      : [],
    lastFrame
      ? [
          `The program cleared up after byte ${lastFrame.offset}. --at last-frame compares what it showed there.`,
        ]
      : [],
  ];
  for (const lines of paragraphs) if (lines.length > 0) print(`\n${lines.join('\n')}`);
}

function plain(text: string): Block[number] {
  return { text: printable(text), width: text.length };
}

/** A screen in a frame. A row that differs from the first group's has `≠` for its right edge. */
function blockOf(titles: string[], dump: Answered, marks: CellPlace[], usedRows: number): Block {
  const unused = dump.rows - usedRows > MOST_UNUSED_ROWS ? dump.rows - usedRows : 0;
  const cells = new Set(marks.map(({ row, col }) => `${row},${col}`));
  const rows = new Set(marks.map(({ row }) => row));
  const width = dump.cols + 2;
  const rule = '─'.repeat(dump.cols);
  const lines = unpackScreen(dump)
    .slice(0, dump.rows - unused)
    .map((row, y) => {
      const text = row.map((cell, x) =>
        cells.has(`${y + 1},${x + 1}`) ? paint('inverse', cell.text) : printable(cell.text),
      );
      const edge = rows.has(y + 1) ? paint('red', '≠') : paint('dim', '│');
      return { text: paint('dim', '│') + text.join('') + edge, width };
    });
  const frame = [
    { text: paint('dim', `┌${rule}┐`), width },
    ...lines,
    { text: paint('dim', `└${rule}┘`), width },
    ...(unused ? [plain(`no text in rows ${usedRows + 1} to ${dump.rows}`)] : []),
  ];
  return [
    ...titles.map((title) => ({ text: paint('bold', title), width: title.length })),
    ...(dump.noText ? [plain('text not known')] : frame),
    plain(
      `cursor ${dump.cursor.row},${dump.cursor.col}${dump.cursorVisible === false ? ', hidden' : ''}`,
    ),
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
