import { type QuirkName, quirksOf } from '../../terminal/quirks.ts';
import { difference } from './look.ts';
import type { Stepper } from './stepper.ts';
import { finishInSlices, part, type Task, type TaskOptions } from './task.ts';
import type { Timeline } from './timeline.ts';

export interface QuirkEffect {
  quirk: QuirkName;
  /** Whether the script runs with it on. */
  on: boolean;
  /** Whether flipping it shows another screen at a moment when someone would be looking. */
  mattered: boolean;
  /** The step from which the two screens differ, and how they do at that moment. */
  step: number | null;
  difference: string | null;
}

/** A pause this long leaves the screen up for long enough to be seen. */
const NOTICED_PAUSE_MS = 250;
const MOST_LOOKS = 200;
const STEPS_PER_TURN = 2048;

/** Every quirk that the script ran into, and whether it made a difference. Empty if cancelled. */
export async function quirksThatMattered(
  timeline: Timeline,
  options?: TaskOptions,
): Promise<QuirkEffect[]> {
  const signal = timeline.whileUnchanged(options?.signal);
  return (await finishInSlices(flippingQuirks(timeline), { sliceMs: 8, ...options, signal })) ?? [];
}

/** Plays the script once more for each quirk, flipped, beside the real run. */
export function* flippingQuirks(timeline: Timeline): Task<QuirkEffect[]> {
  const quirks = quirksOf(timeline.script.profile, timeline.script.quirks);
  const met = timeline.quirksMet();
  const looks = met.length > 0 ? momentsOfRest(timeline) : [];
  const effects: QuirkEffect[] = [];
  for (const [index, quirk] of met.entries()) {
    const on = quirks[quirk];
    const start = lastCheckpointBefore(timeline, quirk);
    const flipped = start.clone({ quirks: { ...quirks, [quirk]: !on } });
    const search = firstDifference(timeline, flipped, looks);
    const found = yield* part(search, index / met.length, (index + 1) / met.length);
    const { step = null, words = null } = found ?? {};
    effects.push({ quirk, on, mattered: step !== null, step, difference: words });
  }
  return effects;
}

/** Until a quirk is first consulted, flipping it changes nothing. */
function lastCheckpointBefore(timeline: Timeline, quirk: QuirkName): Stepper {
  let step = timeline.checkpointAt(timeline.length);
  for (;;) {
    const stepper = timeline.stepperAt(step);
    if (step === 0 || !stepper.terminal.quirksMet().includes(quirk)) return stepper;
    step = timeline.checkpointAt(step - 1);
  }
}

/**
 * The steps after which a screen counts: the last one, the last on the alternate screen, and those
 * before a pause or an `@expect`. What differs only while a program is drawing is seen by nobody.
 */
function momentsOfRest(timeline: Timeline): number[] {
  const steps = timeline.marks().alt.map(([, to]) => to);
  for (const event of timeline.script.events) {
    if (event.type === 'expect' || (event.type === 'wait' && event.ms >= NOTICED_PAUSE_MS)) {
      steps.push(timeline.stepAt({ offset: event.offset, resizes: 0 }));
    }
  }
  const stride = Math.ceil(steps.length / MOST_LOOKS);
  const sample = steps.sort((a, b) => a - b).filter((_, index) => index % stride === 0);
  return [...new Set([...sample, timeline.length])];
}

function* firstDifference(
  timeline: Timeline,
  flipped: Stepper,
  looks: number[],
): Task<{ step: number; words: string } | null> {
  let real: Stepper | null = null;
  for (const look of looks) {
    if (look <= flipped.step) continue;
    const agreed = flipped.clone();
    yield* play(timeline, flipped, look);
    real = timeline.stepperAt(look, real);
    const words = difference(real.terminal, flipped.terminal);
    if (words) return { step: yield* parting(timeline, agreed, look), words };
  }
  return null;
}

/** A step between one where the runs agree and one where they don't, at which they part. */
function* parting(timeline: Timeline, start: Stepper, end: number): Task<number> {
  let [agreed, differs] = [start, end];
  while (differs - agreed.step > 1) {
    const middle = (agreed.step + differs) >>> 1;
    const flipped = agreed.clone();
    yield* play(timeline, flipped, middle);
    if (difference(timeline.terminalAt(middle), flipped.terminal)) differs = middle;
    else agreed = flipped;
  }
  return differs;
}

/** A flipped quirk may cut the bytes into other steps, so the run goes by offsets. */
function* play(timeline: Timeline, stepper: Stepper, to: number): Task<void> {
  const { offset, resizes } = timeline.positionOf(to);
  const resizesLeft = Math.min(resizes, to - stepper.step);
  while (stepper.offset < offset) {
    stepper.next();
    if (stepper.step % STEPS_PER_TURN === 0) yield stepper.offset / timeline.script.bytes.length;
  }
  stepper.advanceTo(stepper.step + resizesLeft).step = to;
}
