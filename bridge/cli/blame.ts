import type { Command } from 'commander';
import {
  actionWords,
  blame,
  parseSubject,
  Timeline,
  type Blame,
  type BlameEntry,
  type Subject,
} from '../../engine/lab/timeline/index.ts';
import { addInput, type Input, type InputOptions, loadInput } from './input.ts';
import { wholeNumber } from './options.ts';
import { paint, print, printable, printJson, printPainted } from './output.ts';

interface Options extends InputOptions {
  json?: boolean;
  at?: number;
  history: number;
}

function formatEntry(entry: BlameEntry): string {
  const { step, offset, length, bytes, mnemonic, name, place } = entry;
  const where = place ? ` at ${place.row},${place.col}` : '';
  return [
    paint('bold', `step ${step}`),
    paint('dim', `offset ${offset}, length ${length}`),
    paint('cyan', bytes),
    printable(`${mnemonic || name}: ${actionWords(entry)}${where}`),
  ].join('  ');
}

function printBlame(answer: Blame): void {
  print(`${answer.subject} after step ${answer.at}: ${answer.value}`);
  if (answer.step === null) return print('No step has touched it: it is as the terminal started.');
  printPainted(formatEntry(answer));
  if (answer.history.length > 0) print('before that:');
  for (const entry of answer.history) printPainted(formatEntry(entry));
}

/** Looks back from the step that is given, or else from a link's position. */
export function blameIn(
  { script, view }: Pick<Input, 'script' | 'view'>,
  subject: Subject,
  { at, history }: Pick<Options, 'at' | 'history'>,
): Blame {
  const timeline = Timeline.of(script);
  return blame(timeline, subject, { history, at: at ?? (view?.at && timeline.stepAt(view.at)) });
}

export function define(command: Command): void {
  addInput(command)
    .argument('<what>', 'ROW,COL counted from 1; or cursor, pen, screen, or a mode such as ?25')
    .option(
      '--at <step>',
      "look back from this step, not from a link's position or the end",
      wholeNumber,
    )
    .option('--history <n>', 'how many earlier steps to list', wholeNumber, 10)
    .option('--json', 'print { step, offset, length, ... }')
    .action(async (file: string, what: string, options: Options) => {
      const subject = parseSubject(what);
      const answer = blameIn(await loadInput(file, options), subject, options);
      if (options.json) printJson(answer);
      else printBlame(answer);
    });
}
