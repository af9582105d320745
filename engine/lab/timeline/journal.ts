import type { Size } from '../../terminal/types.ts';
import { type CheckResult, evaluateCheck, type Outcome } from '../script/index.ts';
import type { Script, ScriptEvent } from '../script/script.ts';
import { firstIndex } from '../script/sorted.ts';
import type { Stepper } from './stepper.ts';

export interface Reply {
  step: number;
  bytes: Uint8Array;
}

/** `step` is how many steps come before the check. */
export type StepCheck = CheckResult & { step: number };

/** `step` is how many steps come before the marker. */
export interface Marker {
  step: number;
  label: string;
}

/** When the replies take this many bytes of memory, the older half is dropped. */
const REPLY_BUDGET = 16 * 2 ** 20;
const REPLY_OVERHEAD = 200;
const weigh = ({ bytes }: Reply): number => bytes.length + REPLY_OVERHEAD;

/** What the indexer notes beside the steps: events, replies, checks and switches of screen. */
export class Journal {
  readonly switches: number[] = [];
  readonly resizes: number[] = [];
  /** Each change of size, by an event or by a sequence. */
  readonly sizes: (Size & { step: number })[] = [];
  /** For each event so far: how many steps precede it, and the time at which it ends. */
  private readonly eventSteps: number[] = [];
  private readonly eventTimes: number[] = [];
  private readonly outcomes: { event: number; outcome: Outcome }[] = [];
  private readonly replyChecks: number[] = [];
  private readonly replies: Reply[] = [];
  private replyWeight = 0;
  private droppedUpTo = 0;

  addEvent(event: ScriptEvent, { step, terminal }: Stepper): void {
    const index = this.eventSteps.push(step) - 1;
    this.eventTimes.push((this.eventTimes.at(-1) ?? 0) + (event.type === 'wait' ? event.ms : 0));
    if (event.type === 'resize') {
      this.resizes.push(step + 1);
      this.sizes.push({ step: step + 1, cols: event.cols, rows: event.rows });
    }
    if (event.type !== 'expect') return;
    const replies = event.check.what === 'reply' ? this.uncheckedReplies(step) : [];
    this.outcomes.push({ event: index, outcome: evaluateCheck(event.check, terminal, replies) });
  }

  addReply(step: number, bytes: Uint8Array): void {
    this.replies.push({ step, bytes });
    this.replyWeight += weigh({ step, bytes });
    if (this.replyWeight < REPLY_BUDGET) return;
    const half = this.replies.length >>> 1;
    this.droppedUpTo = this.replies[half].step;
    for (const old of this.replies.splice(0, half)) this.replyWeight -= weigh(old);
  }

  /** False if the replies that a check there would need have been dropped. */
  canResumeAt(step: number): boolean {
    return step >= this.droppedUpTo;
  }

  truncate(step: number, events: number): void {
    this.eventSteps.length = this.eventTimes.length = events;
    for (const steps of [this.switches, this.resizes]) while (steps.at(-1)! > step) steps.pop();
    while ((this.sizes.at(-1)?.step ?? 0) > step) this.sizes.pop();
    while (this.replyChecks.at(-1)! >= step) this.replyChecks.pop();
    while ((this.outcomes.at(-1)?.event ?? -1) >= events) this.outcomes.pop();
    while ((this.replies.at(-1)?.step ?? 0) > step) this.replyWeight -= weigh(this.replies.pop()!);
    if (step === 0) this.droppedUpTo = 0;
  }

  /** How many events stand before the step. */
  eventsBefore(step: number): number {
    return firstIndex(this.eventSteps.length, (index) => this.eventSteps[index] >= step);
  }

  timeBefore(step: number): number {
    return this.eventTimes[this.eventsBefore(step) - 1] ?? 0;
  }

  repliesUpTo(step: number, limit: number): Reply[] {
    const end = this.repliesBy(step);
    return this.replies.slice(Math.max(0, end - limit), end);
  }

  markers({ events }: Script): Marker[] {
    const markers: Marker[] = [];
    this.eventSteps.forEach((step, index) => {
      const event = events[index];
      if (event.type === 'marker') markers.push({ step, label: event.label });
    });
    return markers;
  }

  checks({ script, step, terminal }: Stepper): StepCheck[] {
    const results = this.outcomes.map(({ event, outcome }): StepCheck => {
      const expect = script.events[event] as ScriptEvent & { type: 'expect' };
      return { ...expect, ...outcome, step: this.eventSteps[event] };
    });
    for (const event of script.events) {
      if (event.type !== 'goal') continue;
      const replies = this.replies.map(({ bytes }) => bytes);
      results.push({ ...event, ...evaluateCheck(event.check, terminal, replies), step });
    }
    return results;
  }

  private uncheckedReplies(step: number): Uint8Array[] {
    if (this.replyChecks.at(-1) !== step) this.replyChecks.push(step);
    const checked = this.repliesBy(this.replyChecks.at(-2) ?? 0);
    return this.replies.slice(checked).map(({ bytes }) => bytes);
  }

  private repliesBy(step: number): number {
    return firstIndex(this.replies.length, (index) => this.replies[index].step > step);
  }
}
