// A probe's result for people.
import type { CursorResult, TraitTables } from '../../engine/lab/probe/index.ts';
import type { Size } from '../../engine/terminal/index.ts';
import { paint, print, printable, printPainted } from './output.ts';

const COLOURS = { SAME_CURSOR: 'green', DIFFERS: 'red', INCOMPLETE: 'yellow' } as const;
const SIDE_WORDS = { on: 'on', off: 'off, as in xterm', neither: 'neither' };
const PIPE_WIDTH = 100;

export function printCursorResult({
  verdict,
  summary,
  notes,
  firstDivergence,
}: CursorResult): void {
  printPainted(paint(COLOURS[verdict], verdict) + printable(`: ${summary}`));
  if (firstDivergence) print(`\n${firstDivergence.summary}`);
  if (notes.length > 0) print(`\n${notes.join('\n')}`);
}

export function printTraits(tables: TraitTables, size: Size | null): void {
  const { terminal, modes, widths, widthTerminals, sides, untold, neverTold } = tables;
  const name = `${terminal.name} ${terminal.version}`.trim();
  printPainted(paint('bold', size ? `${name}, ${size.cols}x${size.rows}` : name));
  const { da1, da2, xtversion } = terminal;
  for (const [query, reply] of Object.entries({ DA1: da1, DA2: da2, XTVERSION: xtversion })) {
    print(`  ${query}: ${reply ?? 'no reply'}`);
  }

  heading('Modes, by DECRQM');
  for (const { state, ids } of modes) printList(state, ids);
  print(modes.length > 0 ? '  Any other mode got no reply.' : '  No reply.');

  heading('Widths, in columns');
  const names = ['here', ...widthTerminals];
  const nameWidth = Math.max(...widths.map((row) => row.name.length));
  const printRow = (first: string, cells: (string | number)[]): void =>
    print(
      `  ${first.padEnd(nameWidth)}  ${cells.map((cell, at) => String(cell).padStart(names[at].length)).join('  ')}`,
    );
  if (widths.length > 0) printRow('', names);
  else print('  No reply.');
  for (const { name: sample, width, measured } of widths) {
    printRow(sample, [width, ...widthTerminals.map((other) => measured[other] ?? '?')]);
  }

  heading('Quirks, as far as the cursor or a reply shows them');
  for (const [side, words] of Object.entries(SIDE_WORDS)) {
    printList(
      words,
      sides.filter((each) => each.side === side).map(({ quirk }) => quirk),
    );
  }
  printList(
    'other values',
    sides.flatMap(({ quirk, side }) => (side in SIDE_WORDS ? [] : `${quirk}=${side}`)),
  );
  if (sides.length === 0) print('  None.');

  heading('Not told by asking');
  for (const { why, quirks } of untold) printList(why, quirks);
  printWrapped(neverTold);
}

function heading(text: string): void {
  printPainted(`\n${paint('bold', text)}`);
}

function printList(label: string, items: string[]): void {
  if (items.length > 0) printWrapped(`${label}: ${items.join(', ')}`);
}

function printWrapped(text: string): void {
  const room = Math.min(process.stdout.columns || PIPE_WIDTH, PIPE_WIDTH);
  let line = ' ';
  for (const word of text.split(' ')) {
    if (line.length + word.length >= room && line.trim()) {
      print(line);
      line = '   ';
    }
    line += ` ${word}`;
  }
  print(line);
}
