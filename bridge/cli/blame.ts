import type { Command } from 'commander';
import {
  type Blame,
  blame,
  type BlameEntry,
  parseSubject,
  Timeline,
} from '../../engine/lab/timeline/index.ts';
import { addInput, type InputOptions, loadScript } from './input.ts';
import { wholeNumber } from './options.ts';
import { paint, print, printable, printJson, printPainted } from './output.ts';

interface Options extends InputOptions {
  json?: boolean;
  at?: number;
  history: number;
}

function formatEntry(entry: BlameEntry): string {
  const { step, offset, length, bytes, mnemonic, name, action, value, place } = entry;
  const where = place ? ` at ${place.row},${place.col}` : '';
  const what = action === 'erased' && value === 'blank' ? 'it' : value;
  return [
    paint('bold', `step ${step}`),
    paint('dim', `offset ${offset}, length ${length}`),
    paint('cyan', bytes),
    printable(`${mnemonic || name}: ${action} ${what}${where}`),
  ].join('  ');
}

function printBlame(answer: Blame): void {
  print(`${answer.subject} after step ${answer.at}: ${answer.value}`);
  if (answer.step === null) return print('No step has touched it: it is as the terminal started.');
  printPainted(formatEntry(answer));
  if (answer.history.length > 0) print('before that:');
  for (const entry of answer.history) printPainted(formatEntry(entry));
}

export function define(command: Command): void {
  addInput(command)
    .argument('<what>', 'ROW,COL counted from 1; or cursor, pen, screen, or a mode such as ?25')
    .option('--at <step>', 'look back from this step, not from the end', wholeNumber)
    .option('--history <n>', 'how many earlier steps to list', wholeNumber, 10)
    .option('--json', 'print { step, offset, length, ... }')
    .action(async (file: string, what: string, options: Options) => {
      const subject = parseSubject(what);
      const answer = blame(Timeline.of(await loadScript(file, options)), subject, options);
      if (options.json) printJson(answer);
      else printBlame(answer);
    });
}
