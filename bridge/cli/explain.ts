import { once } from 'node:events';
import { type Command, InvalidArgumentError } from 'commander';
import {
  checkStep,
  explain,
  FEW_CHECKPOINTS,
  STEP_KINDS,
  Timeline,
  traceRows,
  type StepKind,
  type TraceRow,
} from '../../engine/lab/timeline/index.ts';
import { searchSteps } from '../../engine/lab/timeline/queries.ts';
import { colourEnabled, jsonText, paint, print, printPainted } from './output.ts';
import { addInputAt, loadScript, type PositionOptions } from './position.ts';

interface Options extends PositionOptions {
  json?: boolean;
  steps?: { from?: number; to?: number };
  kind?: StepKind[];
  search?: string;
}

type Tint = typeof paint;

const BYTES_WIDTH = 16;
const LINES_PER_WRITE = 256;

function stepsOption(text: string): Options['steps'] {
  const [, from, dash, to] = /^(\d*)(-?)(\d*)$/.exec(text.trim()) ?? [];
  if (!from && !to)
    throw new InvalidArgumentError('Give a step (12) or a range (10-20, 10-, -20).');
  const range = { from: Number(from || 1), to: Number(dash ? to || Infinity : from) };
  if (range.to === 0) throw new InvalidArgumentError('Steps count from 1.');
  if (range.from > range.to) throw new InvalidArgumentError('The range ends before it begins.');
  return range;
}

function searchOption(text: string): string {
  if (text === '') throw new InvalidArgumentError('Give some bytes or words to look for.');
  return text;
}

function kindsOption(text: string): StepKind[] {
  return text.split(',').map((word) => {
    const kind = STEP_KINDS.find((name) => name === word.trim().toLowerCase());
    if (kind) return kind;
    throw new InvalidArgumentError(`The kinds are ${STEP_KINDS.join(', ')}.`);
  });
}

/** Indexes only as far as it must. A row also tells of the events before the next step. */
function* stepsAsIndexed(timeline: Timeline): Generator<number> {
  for (let step = 1; ; step++) {
    while (timeline.length <= step && !timeline.advance(0));
    if (step > timeline.length) return;
    yield step;
  }
}

function chosenRows(timeline: Timeline, { steps, kind, search }: Options): Iterable<TraceRow> {
  if (!steps && !kind && !search) return traceRows(timeline, stepsAsIndexed(timeline));
  timeline.advance();
  const { from = 1, to = Infinity } = steps ?? {};
  if (steps) checkStep(timeline, from, 0);
  if (!kind && !search) return explain(timeline, { from, to });
  const found = searchSteps(timeline, { kinds: kind, text: search });
  return traceRows(
    timeline,
    found.filter((step) => step >= from && step <= to),
  );
}

function effectsOf(row: TraceRow): string {
  const effects = [...row.changes];
  row.replies.forEach((reply, at) => effects.push(`reply ${reply} (${row.replyMeanings[at]})`));
  if (row.unanswered) effects.push('no answer');
  else if (row.unchanged) effects.push(row.remark ? 'no change' : `no change: ${row.unchanged}`);
  row.inputs.forEach((input, at) => effects.push(`then typed ${input} (${row.inputMeanings[at]})`));
  return effects.join('; ');
}

/** `tint` is `paint`, or else the line is not printable yet. */
function formatRow(row: TraceRow, digits: number, tint: Tint): string {
  const name =
    row.mnemonic && row.mnemonic !== row.name ? `${row.mnemonic} (${row.name})` : row.name;
  const step = tint('dim', String(row.step).padStart(digits));
  const bytes = tint(row.family === 'unknown' ? 'red' : 'cyan', row.bytes.padEnd(BYTES_WIDTH));
  const asInput = row.asInput ? `${tint('yellow', `As input, ${row.asInput}.`)} As output:  ` : '';
  const meaning = `${tint('bold', name)}: ${tint(null, row.meaning)}`;
  return `${step}  ${bytes}  ${asInput}${meaning}  ${tint('dim', `[${effectsOf(row)}]`)}`;
}

/** One JSON array, a row to a line, so that a long trace is never held whole. */
function* jsonLines(rows: Iterable<TraceRow>): Generator<string> {
  let last: string | null = null;
  yield '[';
  for (const row of rows) {
    if (last !== null) yield `${last},`;
    last = jsonText(row);
  }
  if (last !== null) yield last;
  yield ']';
}

function* textLines(rows: Iterable<TraceRow>, digits: number, tint: Tint): Generator<string> {
  for (const row of rows) yield formatRow(row, digits, tint);
}

/** Waits for a slow reader, which also lets us notice one that has exited, such as `head`. */
async function printLines(lines: Iterable<string>, write: (text: string) => void): Promise<void> {
  const batch: string[] = [];
  for (const line of lines) {
    if (batch.push(line) < LINES_PER_WRITE) continue;
    write(batch.splice(0).join('\n'));
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
    else await new Promise(setImmediate);
  }
  if (batch.length > 0) write(batch.join('\n'));
}

export function define(command: Command): void {
  addInputAt(command)
    .option('--steps <from-to>', 'only these steps: 12, 10-20, 10- or -20', stepsOption)
    .option('--kind <kinds>', `only these kinds: ${STEP_KINDS.join(', ')}`, kindsOption)
    .option(
      '--search <text>',
      'only steps with these bytes, in any notation, or these words',
      searchOption,
    )
    .option('--json', 'print the rows as a JSON array')
    .action(async (file: string, options: Options) => {
      const timeline = new Timeline(await loadScript(file, options), FEW_CHECKPOINTS);
      const rows = chosenRows(timeline, options);
      if (options.json) return printLines(jsonLines(rows), printPainted);
      // The first column is as wide as the number of the last step.
      timeline.advance();
      const digits = String(timeline.length).length;
      if (colourEnabled()) return printLines(textLines(rows, digits, paint), printPainted);
      // It is quicker to make many lines printable at once than each part of each.
      const plain: Tint = (_, text) => text;
      return printLines(textLines(rows, digits, plain), print);
    });
}
