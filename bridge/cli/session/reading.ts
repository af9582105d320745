// snapshot and the waits.
import type { Command } from 'commander';
import type { Observation } from '../../../engine/protocol/light.ts';
import { repeated, wholeNumber } from '../options.ts';
import { print, printError, printJson } from '../output.ts';
import {
  addSessionVerb,
  callOnce,
  formatFields,
  readStandardInput,
  type VerbOptions,
} from './verb.ts';

interface WaitOptions extends VerbOptions {
  timeoutMs: number;
  check?: boolean;
  marker?: string;
}

type Outcome = Observation & { reason?: string; matched?: boolean; changed?: boolean };

const CHANGE_VERBS = [
  ['wait-change', 'wait_change', 'hash', 'Wait until the text changes'],
  [
    'wait-visual-change',
    'wait_visual_change',
    'visual_hash',
    'Wait until text, styles or cursor change',
  ],
] as const;

export function defineReading(session: Command): void {
  const addWait = (name: string, summary: string, example?: string): Command =>
    addSessionVerb(session, name, summary, example)
      .option('--timeout-ms <ms>', 'how long to wait at most', wholeNumber, 10_000)
      .option('--check', 'exit 1 if what was awaited did not come');

  addSessionVerb(session, 'snapshot', 'Print the screen').action(async (options: VerbOptions) => {
    const reply = await callOnce('snapshot', { sid: options.id, as_json: options.json });
    const { hash, visual_hash, alive, alt_screen } = reply;
    report(reply, options, { hash, visual_hash, alive, alt_screen });
  });

  addWait('wait', 'Wait until a marker shows or the output pauses', "--marker 'END'")
    .option('--marker <regex>', 'what ends the wait; it is ignored for the first 50 ms')
    .option('--quiet-ms <ms>', 'how long a pause must be', wholeNumber, 200)
    .action(async (options: WaitOptions & { quietMs: number }) => {
      const { id: sid, marker, timeoutMs: max_wait_ms, quietMs: quiet_ms } = options;
      report(await callOnce('wait_ready', { sid, marker, max_wait_ms, quiet_ms }), options);
    });

  addWait('wait-regex', 'Wait until the screen matches', "'\\(END\\)' --check")
    .argument('<regex>')
    .action(async (pattern: string, options: WaitOptions) =>
      report(await callOnce('wait_regex', { ...common(options), pattern }), options),
    );

  addWait('wait-any', 'Wait for one of several patterns', '--pattern done --pattern error')
    .option('--pattern <regex>', 'may be repeated; the earliest wins a tie', repeated)
    .option('--stdin', 'read more patterns from standard input, one to a line')
    .action(async (options: WaitOptions & { pattern?: string[]; stdin?: boolean }) => {
      const piped = options.stdin ? (await readStandardInput()).split(/\r?\n/) : [];
      const patterns = [...(options.pattern ?? []), ...piped.filter(Boolean)];
      if (patterns.length === 0) throw new Error('give at least one --pattern');
      report(await callOnce('wait_any', { ...common(options), patterns }), options);
    });

  for (const [name, op, hash, summary] of CHANGE_VERBS) {
    addWait(name, summary)
      .option(
        '--baseline-hash <n>',
        `the ${hash} to differ from; the present one by default`,
        wholeNumber,
      )
      .action(async (options: WaitOptions & { baselineHash?: number }) => {
        const reply = await callOnce(op, {
          ...common(options),
          baseline_hash: options.baselineHash,
        });
        report(reply, options, { changed: reply.changed, [hash]: reply[hash] });
      });
  }
}

function common({ id, timeoutMs }: WaitOptions): { sid: string; timeout_ms: number } {
  return { sid: id, timeout_ms: timeoutMs };
}

/** Formats every field of a reply except the screen, so that a new field needs no change here. */
export function outcomeOf(reply: Outcome, first: Record<string, unknown> = {}): string {
  const { text: _text, json: _json, hash: _hash, visual_hash: _visualHash, ...rest } = reply;
  return formatFields({ ...first, ...rest });
}

/** Whether the wait failed. With a marker, a pause or the program's end counts as failure too. */
export function missed(
  { reason, matched, changed }: Outcome,
  { marker }: { marker?: unknown },
): boolean {
  if (marker) return reason !== 'MARKER';
  return reason === 'TIMEOUT' || matched === false || changed === false;
}

function report(
  reply: Outcome,
  options: Partial<WaitOptions>,
  first?: Record<string, unknown>,
): void {
  printError(`# ${outcomeOf(reply, first)}`);
  if (options.json) printJson(reply.json);
  else print(reply.text);
  if (options.check && missed(reply, options)) process.exitCode = 1;
}
