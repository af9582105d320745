import type { Family, QuirkName, Size, Terminal } from '../../terminal/index.ts';
import type { Position, Script, ScriptEvent } from '../script/script.ts';
import { firstIndex } from '../script/sorted.ts';
import type { Spacing } from './checkpoints.ts';
import { Indexer } from './indexer.ts';
import type { Marker, Reply, StepCheck } from './journal.ts';
import { sharedPrefix } from './shared-prefix.ts';
import type { StepKind } from './step-index.ts';
import type { Stepper } from './stepper.ts';
import { finishInSlices, type Task, type TaskOptions } from './task.ts';

/** Taking up to this many steps is quicker than copying the terminal. */
const NEARBY = 16;

export interface Step {
  step: number;
  /** Where its bytes begin in the script, from 0. A resize has a length of 0. */
  offset: number;
  length: number;
  family: Family;
  resize: Size | null;
}

/**
 * A script as numbered steps, with the terminal after any of them. Steps count from 1, and step 0
 * is the blank start. A step number that is too high means the last step indexed so far.
 */
export class Timeline {
  /** For each change of the script, how many steps it left unchanged. */
  private readonly kept: number[] = [];
  private indexer: Indexer;
  /** The script's bytes, followed by spare room for `append`. */
  private buffer: Uint8Array | null = null;

  /** Indexes no step yet: call `build`. */
  constructor(script: Script);
  /** @internal */
  constructor(script: Script, spacing?: Spacing);
  constructor(
    script: Script,
    private readonly spacing?: Spacing,
  ) {
    this.indexer = new Indexer(script, spacing);
  }

  /** @internal Starts from a terminal that is already in use. Change it only with `append`. */
  static after(terminal: Terminal, script: Script): Timeline {
    const timeline = new Timeline(script);
    timeline.indexer = new Indexer(script, undefined, terminal);
    return timeline;
  }

  /** Indexes the whole script before it returns. */
  static of(script: Script): Timeline;
  /** @internal */
  static of(script: Script, spacing?: Spacing): Timeline;
  static of(script: Script, spacing?: Spacing): Timeline {
    const timeline = new Timeline(script, spacing);
    timeline.advance();
    return timeline;
  }

  get script(): Script {
    return this.indexer.head.script;
  }

  /** @internal Grows whenever the script changes. */
  get revision(): number {
    return this.kept.length;
  }

  /** @internal */
  get done(): boolean {
    return this.indexer.done;
  }

  /** @internal */
  get progress(): number {
    return this.done ? 1 : this.indexer.head.offset / Math.max(1, this.script.bytes.length);
  }

  /** How many steps are indexed. */
  get length(): number {
    return this.indexer.steps.length;
  }

  /** @internal Indexes for about `ms` milliseconds. Returns whether it reached the end. */
  advance(ms = Infinity): boolean {
    const deadline = Date.now() + ms;
    while (!this.done) {
      this.indexer.advance();
      if (Date.now() >= deadline) break;
    }
    return this.done;
  }

  /** Indexes to the end, in slices. False if cancelled; the steps so far can still be used. */
  async build(options?: TaskOptions): Promise<boolean> {
    return (await finishInSlices(this.indexing(), options)) ?? false;
  }

  /** Switches to an edited script, and keeps the steps before the edit. Call `build` next. */
  update(script: Script): void {
    const shared = sharedPrefix(this.script, script);
    if (shared === null) this.indexer = new Indexer(script, this.spacing);
    else this.indexer.rewind(shared, script);
    this.buffer = null;
    this.kept.push(this.length);
  }

  /** Adds to the script. The events' offsets count from the start of `bytes`. Call `build` next. */
  append(bytes: Uint8Array, events: ScriptEvent[] = []): void {
    const old = this.script;
    const start = old.bytes.length;
    const end = start + bytes.length;
    const allEvents = this.buffer ? old.events : [...old.events];
    if (!this.buffer || this.buffer.length < end) {
      this.buffer = new Uint8Array(Math.ceil(end * 1.5));
      this.buffer.set(old.bytes);
    }
    this.buffer.set(bytes, start);
    for (const event of events) allEvents.push({ ...event, offset: start + event.offset });
    this.indexer.rewind(start, { ...old, bytes: this.buffer.subarray(0, end), events: allEvents });
    this.kept.push(this.length);
  }

  step(step: number): Step {
    const at = this.clamp(step);
    const kind = this.kind(at);
    const offset = this.indexer.steps.end(Math.max(0, at - 1));
    const length = this.indexer.steps.end(at) - offset;
    if (kind !== 'resize') return { step: at, offset, length, family: kind, resize: null };
    const [event] = this.eventsAfter(at - 1).filter((event) => event.type === 'resize');
    const resize = { cols: event.cols, rows: event.rows };
    return { step: at, offset, length, family: 'screens', resize };
  }

  /** @internal */
  kind(step: number): StepKind {
    return this.indexer.steps.kind(this.clamp(step));
  }

  /** @internal Whether the terminal did less than a step asked for, and said why. */
  hasRemark(step: number): boolean {
    return this.indexer.steps.hasRemark(this.clamp(step));
  }

  /** @internal How many bytes the steps up to this one take. */
  endOf(step: number): number {
    return this.indexer.steps.end(this.clamp(step));
  }

  bytesOf(step: number): Uint8Array {
    return this.script.bytes.subarray(this.endOf(step - 1), this.endOf(step));
  }

  /** The place after a step, in the form that links keep. */
  positionOf(step: number): Position {
    const at = this.clamp(step);
    let resizes = 0;
    while (this.kind(at - resizes) === 'resize') resizes++;
    return { offset: this.endOf(at), resizes };
  }

  /** The step that ends at a position, or that has the position inside it. */
  stepAt({ offset, resizes }: Position): number {
    let step = firstIndex(this.length, (index) => this.endOf(index) >= offset);
    if (this.endOf(step) !== offset) return step;
    const last = Math.min(step + resizes, this.length);
    while (step < last && this.kind(step + 1) === 'resize') step++;
    return step;
  }

  /** The step that holds a byte. */
  stepOfByte(offset: number): number {
    return firstIndex(this.length, (index) => this.endOf(index) > offset);
  }

  /** A copy of the terminal after a step, or at a position, which may be inside a step. */
  terminalAt(where: number | Position): Terminal {
    if (typeof where === 'number') return this.stepperAt(where).terminal;
    const step = this.stepAt(where);
    if (this.endOf(step) <= where.offset) return this.stepperAt(step).terminal;
    const { terminal, offset } = this.stepperAt(step - 1);
    terminal.write(this.script.bytes.subarray(offset, where.offset));
    return terminal;
  }

  /** @internal A stepper just after a step. It reuses `current` if that is quicker. */
  stepperAt(step: number, current: Stepper | null = null): Stepper {
    const at = this.clamp(step);
    const ahead = current ? at - current.step : -1;
    if (current && ahead >= 0 && (ahead < NEARBY || this.checkpointAt(at) <= current.step)) {
      return this.indexer.forward(current, at);
    }
    return this.indexer.seek(at);
  }

  /** @internal The step of the last checkpoint at or before this step. */
  checkpointAt(step: number): number {
    return this.indexer.checkpoints.nearest(this.clamp(step)).step;
  }

  /** @internal The lasting checkpoints in order, and then the last step. Only read them. */
  checkpoints(): Stepper[] {
    return [...this.indexer.checkpoints.lasting(), this.indexer.head];
  }

  /** @internal The events up to the next step. If that step is a resize, it is the last of them. */
  eventsAfter(step: number): ScriptEvent[] {
    const { journal } = this.indexer;
    return this.script.events.slice(journal.eventsBefore(step), journal.eventsBefore(step + 1));
  }

  /** @internal Whether an event stands just before or just after a step. */
  hasEventsAround(step: number): boolean {
    const { journal } = this.indexer;
    return journal.eventsBefore(step + 1) > journal.eventsBefore(step - 1);
  }

  /** The last 1,000 replies up to a step. */
  replies(upTo: number = this.length): Reply[] {
    return this.indexer.journal.repliesUpTo(upTo, 1000);
  }

  /** Each `@expect` at its point, then each `@goal` on the last state, as `runScript` gives them. */
  checks(): StepCheck[] {
    return this.indexer.journal.checks(this.indexer.head);
  }

  /** @internal The quirks that the terminal has consulted. */
  quirksMet(): QuirkName[] {
    return this.indexer.head.terminal.quirksMet();
  }

  /** @internal The sum of all pauses, in milliseconds. */
  get duration(): number {
    return this.indexer.journal.timeBefore(Infinity);
  }

  /** The sum of the pauses before a step, in milliseconds. */
  timeOf(step: number): number {
    return this.indexer.journal.timeBefore(step);
  }

  /** @internal The last step that has happened by a time. */
  stepAtTime(ms: number): number {
    return firstIndex(this.length, (index) => this.timeOf(index + 1) > ms);
  }

  /** The ranges of steps on the alternate screen, and the steps that are resizes. */
  marks(): { alt: [from: number, to: number][]; resizes: number[] } {
    const { switches, resizes } = this.indexer.journal;
    const alt: [number, number][] = [];
    for (let index = 0; index < switches.length; index += 2) {
      alt.push([switches[index], (switches[index + 1] ?? this.length + 1) - 1]);
    }
    return { alt, resizes: [...resizes] };
  }

  /** Each `@marker`, in order. */
  markers(): Marker[] {
    return this.indexer.journal.markers(this.script);
  }

  /** @internal Each size that the screen has at some step, once. */
  sizes(): Size[] {
    const all = [this.script.size, ...this.indexer.journal.sizes];
    return [...new Map(all.map(({ cols, rows }) => [`${cols}x${rows}`, { cols, rows }])).values()];
  }

  /** @internal The last step, up to this one, that changed which screen shows. */
  lastSwitch(step: number): number | null {
    const { switches } = this.indexer.journal;
    return switches[firstIndex(switches.length, (index) => switches[index] > step) - 1] ?? null;
  }

  /** @internal Whether a step is a resize, or a sequence that brings one about. */
  changesSize(step: number): boolean {
    const { sizes } = this.indexer.journal;
    return sizes[firstIndex(sizes.length, (index) => sizes[index].step >= step)]?.step === step;
  }

  /** @internal How many steps are unchanged since an earlier revision. */
  keptSince(revision: number): number {
    return this.kept.slice(revision).reduce((least, kept) => Math.min(least, kept), this.length);
  }

  /** @internal A signal that also ends a task when the script changes. */
  whileUnchanged(signal?: TaskOptions['signal']): { readonly aborted: boolean } {
    const { revision } = this;
    const changed = (): boolean => this.revision !== revision;
    return {
      get aborted(): boolean {
        return changed() || signal?.aborted === true;
      },
    };
  }

  private clamp(step: number): number {
    return step > 0 ? Math.min(Math.floor(step), this.length) : 0;
  }

  private *indexing(): Task<boolean> {
    while (!this.advance(0)) yield this.progress;
    return true;
  }
}

/** Throws a RangeError unless the script has this step. Step 0 is the blank start. */
export function checkStep({ length }: Timeline, step: number, first: 0 | 1): void {
  if (Number.isInteger(step) && step >= first && step <= length) return;
  const whole =
    Number.isInteger(step) && step >= first ? '' : `, counted in whole numbers from ${first}`;
  throw new RangeError(`there is no step ${step}: the script has ${length}${whole}`);
}
