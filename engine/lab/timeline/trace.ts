import { stepAsInput } from './as-input.ts';
import type { CellRun } from './cell-changes.ts';
import { describeLast, showBytes, type StepDescription } from './describe.ts';
import { describeInput, isQuery } from './exchange.ts';
import { Observer } from './observe.ts';
import { checkStep, type Timeline } from './timeline.ts';

const MOST_OBSERVED_BETWEEN = 64;

export interface StepChanges {
  /** The cells of the shown screen that the step wrote or erased. */
  cells: CellRun[];
  /** The other parts of the state that it changed: `cursor`, `pen`, `mode:?25`, … */
  fields: string[];
}

export interface TraceRow extends StepDescription, StepChanges {
  /** What it changed, in words: `cursor 2,4 → 1,1`, `12 cells`. */
  changes: string[];
  /** Why it changed nothing, if it neither changed nor answered anything. */
  unchanged: string | null;
  /** What the terminal answered, and what was typed before the next step, in script notation. */
  replies: string[];
  inputs: string[];
  /** What each of those means, in words. */
  replyMeanings: string[];
  inputMeanings: string[];
  /** Whether it is a query, and the terminal sent no reply. */
  unanswered: boolean;
  /** The key, mouse report or reply that its bytes are, if they make no sense as output. */
  asInput: string | null;
}

/** A row for each step from `from` to `to`, made as they are asked for. */
export function explain(
  timeline: Timeline,
  { from = 1, to = timeline.length }: { from?: number; to?: number } = {},
): Iterable<TraceRow> {
  for (const step of [from, to]) if (step % 1 || Number.isNaN(step)) checkStep(timeline, step, 1);
  function* steps(): Generator<number> {
    for (let step = Math.max(1, from); step <= Math.min(to, timeline.length); step++) yield step;
  }
  return traceRows(timeline, steps());
}

/** The rows of these steps. It is quickest if they are in order. */
export function* traceRows(timeline: Timeline, steps: Iterable<number>): Generator<TraceRow> {
  let observer: Observer | undefined;
  const replies: Uint8Array[] = [];
  const onReply = (bytes: Uint8Array): unknown => replies.push(bytes);
  for (const step of steps) {
    observer = observerBefore(timeline, step, observer, onReply);
    replies.length = 0;
    const { fields, cells } = observer.next();
    const info = describeLast(timeline, observer.stepper);
    const changes = cells.phrases;
    const names: string[] = [];
    for (const { field, phrase } of fields) {
      changes.push(phrase);
      if (!names.includes(field)) names.push(field);
    }
    const idle = changes.length === 0 && replies.length === 0;
    const typed = typedAfter(timeline, step);
    // Spreading `info` would take as long as all the rest.
    const { offset, length, bytes, syntax, family, control, mnemonic, name, notation } = info;
    const { meaning, params, modes, remark, quirks } = info;
    // prettier-ignore
    yield {
      step: info.step, offset, length, bytes, syntax, family, control, mnemonic, name, notation,
      meaning, params, modes, remark, quirks,
      cells: cells.runs,
      fields: names,
      changes,
      unchanged: idle ? whyUnchanged(info, cells.runs) : null,
      replies: replies.map(showBytes),
      inputs: typed.map(showBytes),
      replyMeanings: replies.map(describeInput),
      inputMeanings: typed.map(describeInput),
      unanswered: replies.length === 0 && isQuery(info),
      asInput: stepAsInput(info, timeline.script.bytes, info)?.description ?? null,
    };
  }
}

/** Observing the steps in between is quicker than a new start, if they are few. */
function observerBefore(
  timeline: Timeline,
  step: number,
  last: Observer | undefined,
  onReply: (bytes: Uint8Array) => unknown,
): Observer {
  const gap = last ? step - 1 - last.stepper.step : -1;
  if (last && gap >= 0 && gap <= MOST_OBSERVED_BETWEEN) {
    for (let left = gap; left > 0; left--) last.next();
    return last;
  }
  const stepper = timeline.stepperAt(step - 1, last?.stepper);
  return new Observer(timeline, stepper === last?.stepper ? stepper : stepper.clone({ onReply }));
}

function typedAfter(timeline: Timeline, step: number): Uint8Array[] {
  const typed: Uint8Array[] = [];
  for (const event of timeline.eventsAfter(step))
    if (event.type === 'input') typed.push(event.bytes);
  return typed;
}

/** For step 0, which has no row, this is what was typed before the first step. */
export function inputsAfter(timeline: Timeline, step: number): string[] {
  return typedAfter(timeline, step).map(showBytes);
}

export function inputMeaningsAfter(timeline: Timeline, step: number): string[] {
  return typedAfter(timeline, step).map(describeInput);
}

function whyUnchanged(
  { remark, family, syntax, control }: StepDescription,
  runs: CellRun[],
): string {
  if (remark) return remark;
  if (syntax === 'resize') return 'the screen had that size already';
  if (syntax === 'incomplete') return 'the terminal waits for the rest';
  if (family === 'unknown') return 'the terminal ignores it';
  if (runs.length > 0)
    return family === 'text' ? 'the cells held that already' : 'the cells were blank already';
  if (control === 'SGR') return 'the pen was like that already';
  if (/^(SM|RM|DECSET|DECRST|DECSTBM|DECSLRM|DEC[SD]WL|DECDHL-.*)$/.test(control ?? ''))
    return 'it was so already';
  if (/^(DECSC|SCOSC)$/.test(control ?? '')) return 'the same cursor was saved already';
  if (family === 'cursor') return 'the cursor is there already, or can go no further';
  return 'nothing that the screen or the panels show';
}
