import type { TerminalState } from '../../terminal/types.ts';
import { stepAsInput } from './as-input.ts';
import type { CellRun } from './cell-changes.ts';
import { describeLast, showBytes, type StepDescription } from './describe.ts';
import { describeInput, isQuery } from './exchange.ts';
import { type Effects, observeStep } from './observe.ts';
import type { Stepper } from './stepper.ts';
import { checkStep, type Timeline } from './timeline.ts';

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
  let stepper: Stepper | null = null;
  let state: TerminalState | null = null;
  const replies: Uint8Array[] = [];
  const onReply = (bytes: Uint8Array): unknown => replies.push(bytes);
  for (const step of steps) {
    if (!state || stepper?.step !== step - 1) {
      // The copy has no listener, so the replies of the steps in between are not collected.
      const quiet: Stepper | null = stepper && stepper.clone();
      stepper = timeline.stepperAt(step - 1, quiet).clone({ onReply });
      state = stepper.terminal.state();
    }
    const { fields, cells, after }: Effects = observeStep(timeline, stepper, state);
    state = after;
    const description = describeLast(timeline, stepper);
    const changes = [...cells.phrases, ...fields.map(({ phrase }) => phrase)];
    const idle = changes.length === 0 && replies.length === 0;
    const answers = replies.splice(0);
    const typed = typedAfter(timeline, step);
    const unanswered = answers.length === 0 && isQuery(description);
    yield {
      ...description,
      cells: cells.runs,
      fields: [...new Set(fields.map(({ field }) => field))],
      changes,
      unchanged: idle ? whyUnchanged(description, cells.runs) : null,
      replies: answers.map(showBytes),
      inputs: typed.map(showBytes),
      replyMeanings: answers.map(describeInput),
      inputMeanings: typed.map(describeInput),
      unanswered,
      asInput: stepAsInput(description, timeline.script.bytes, description)?.description ?? null,
    };
  }
}

function typedAfter(timeline: Timeline, step: number): Uint8Array[] {
  return timeline
    .eventsAfter(step)
    .flatMap((event) => (event.type === 'input' ? [event.bytes] : []));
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
  if (/^(SM|RM|DECSET|DECRST|DECSTBM|DECSLRM)$/.test(control ?? '')) return 'it was so already';
  if (/^(DECSC|SCOSC)$/.test(control ?? '')) return 'the same cursor was saved already';
  if (family === 'cursor') return 'the cursor is there already, or can go no further';
  return 'nothing that the screen or the panels show';
}
