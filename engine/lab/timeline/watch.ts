import type { Terminal } from '../../terminal/index.ts';
import type { Stepper } from './stepper.ts';
import type { Task } from './task.ts';
import type { Timeline } from './timeline.ts';

/** Tells which steps are hits, by reading a value before and after each. */
export interface Watch {
  /** False for a step that cannot be a hit. Such a step is not read, and often not replayed. */
  wants(step: number): boolean;
  read(terminal: Terminal): string;
  /** By default, any change of the value is a hit. */
  hits?(before: string, after: string): boolean;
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

/** A watch for which every wanted step is a hit. */
export function onSteps(wants: Watch['wants']): Watch {
  return { wants, read: () => '', hits: () => true };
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

/** The last `count` hits after `floor` and up to `step`, the latest first. */
export function* lastHits(
  timeline: Timeline,
  step: number,
  watches: Watch[],
  count: number,
  floor = 0,
): Task<Hit[]> {
  let found: Hit[] = [];
  // A terminal only plays forward, so this scans ever wider windows, each before the last.
  for (let to = step, width = FIRST_WINDOW; to > floor && found.length < count; width *= 4) {
    const from = Math.max(floor, to - Math.min(width, WIDEST_WINDOW));
    const hits: Hit[] = [];
    for (const at of scan(timeline, from, to, watches, hits)) {
      if (at % STEPS_PER_TURN === 0) yield 1 - to / step;
    }
    found = found.concat(hits.reverse());
    to = from;
  }
  return found.slice(0, count);
}

/** Adds the hits after step `from` to `hits`. Yields its step at each hit, and at intervals. */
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
      if (watch.hits ? watch.hits(before, value) : before !== value) {
        hits.push({ step, watch: index, value });
        yield step;
      }
    }
  }
}
