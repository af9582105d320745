import type { Terminal } from '../../terminal/index.ts';
import type { StepKind } from './step-index.ts';
import type { Stepper } from './stepper.ts';
import type { Task } from './task.ts';
import type { Timeline } from './timeline.ts';

/** A question put to each step: did it change this? */
export interface Watch {
  /** False for a step that cannot be a hit. It spares the reading, and often the replay. */
  wants(step: number): boolean;
  read(terminal: Terminal): string;
  /** Whether the step just taken is a hit. Unless given, any change is. */
  hits?(before: string, after: string, terminal: Terminal): boolean;
}

export interface Hit {
  step: number;
  /** The index of the watch, and what it read after the step. */
  watch: number;
  value: string;
}

const FIRST_WINDOW = 128;
const WIDEST_WINDOW = 131_072;
const STEPS_PER_TURN = 512;

export function ofKinds(timeline: Timeline, ...kinds: StepKind[]): Watch['wants'] {
  return (step) => kinds.includes(timeline.kind(step));
}

/** The first hit after a step. */
export function* nextHit(timeline: Timeline, step: number, watches: Watch[]): Task<Hit | null> {
  const hits: Hit[] = [];
  for (const at of scan(timeline, step, timeline.length, watches, hits)) {
    if (hits.length > 0) break;
    yield (at - step) / (timeline.length - step);
  }
  return hits[0] ?? null;
}

/** The last hits up to and including a step, and after `floor`, the latest first. */
export function* lastHits(
  timeline: Timeline,
  step: number,
  watches: Watch[],
  count: number,
  floor = 0,
): Task<Hit[]> {
  let found: Hit[] = [];
  let width = FIRST_WINDOW;
  for (
    let to = step;
    to > floor && found.length < count;
    width = Math.min(width * 4, WIDEST_WINDOW)
  ) {
    const from = Math.max(floor, to - width);
    const hits: Hit[] = [];
    for (const at of scan(timeline, from, to, watches, hits)) {
      if (at % STEPS_PER_TURN === 0) yield 1 - to / step;
    }
    found = found.concat(hits.reverse());
    to = from;
  }
  return found.slice(0, count);
}

/** Adds the hits among the steps after `from`, and yields the step at each hit and now and then. */
function* scan(
  timeline: Timeline,
  from: number,
  to: number,
  watches: Watch[],
  hits: Hit[],
): Generator<number> {
  let stepper: Stepper | null = null;
  const values = watches.map(() => '');
  const readAt = watches.map(() => -1);
  const wanted = watches.map(() => false);
  for (let step = from + 1; step <= to; step++) {
    if (step % STEPS_PER_TURN === 0) yield step;
    let any = false;
    for (let index = 0; index < watches.length; index++) {
      wanted[index] = watches[index].wants(step);
      any ||= wanted[index];
    }
    if (!any) continue;
    stepper = timeline.stepperAt(step - 1, stepper);
    const { terminal } = stepper;
    for (let index = 0; index < watches.length; index++) {
      if (wanted[index] && readAt[index] !== step - 1)
        values[index] = watches[index].read(terminal);
    }
    stepper.next();
    for (let index = 0; index < watches.length; index++) {
      if (!wanted[index]) continue;
      const watch = watches[index];
      const before = values[index];
      const value = (values[index] = watch.read(terminal));
      readAt[index] = step;
      if (watch.hits ? watch.hits(before, value, terminal) : before !== value) {
        hits.push({ step, watch: index, value });
        yield step;
      }
    }
  }
}
