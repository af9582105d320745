import type { QuirkName, Quirks, QuirkValue, Terminal } from '../../terminal/index.ts';
import { quirksOf } from '../../terminal/profiles/index.ts';
import { quirkValues, wordOf } from '../../terminal/quirk-values.ts';
import { describeDetail, difference as differenceOf, dumpOf } from '../dump/index.ts';
import { Memo, memoPoint } from './memo.ts';
import { momentsOfRest } from './moments.ts';
import type { Stepper } from './stepper.ts';
import { finishInSlices, part, type Task } from './task.ts';
import type { Timeline } from './timeline.ts';

export interface QuirkEffect {
  quirk: QuirkName;
  /** Whether the script runs with it other than off. */
  on: boolean;
  /** The other value that was tried. A quirk has one effect for each. */
  tried: QuirkValue;
  /** Whether that value shows another screen at a moment when someone would be looking. */
  mattered: boolean;
  /** The step at which the two runs diverge, and the visible difference in words. */
  step: number | null;
  difference: string | null;
}

const MOST_MOMENTS = 200;
const STEPS_PER_TURN = 2048;

/** Every quirk that the script ran into, and whether it made a difference. Empty after an edit. */
export async function quirksThatMattered(timeline: Timeline): Promise<QuirkEffect[]> {
  const signal = timeline.whileUnchanged();
  return (await finishInSlices(flippingQuirks(timeline), { sliceMs: 8, signal })) ?? [];
}

/** Plays the script once more for each other value of each quirk, beside the real run. */
export function* flippingQuirks(timeline: Timeline): Task<QuirkEffect[]> {
  const quirks = quirksOf(timeline.script.profile, timeline.script.quirks);
  const met = timeline.quirksMet();
  const moments = met.length > 0 ? momentsOfRest(timeline, MOST_MOMENTS) : [];
  const effects: QuirkEffect[] = [];
  const all = met.flatMap((quirk) =>
    quirkValues(quirk).flatMap((tried) => (tried === quirks[quirk] ? [] : { quirk, tried })),
  );
  for (const [index, { quirk, tried }] of all.entries()) {
    const on = quirks[quirk] !== false;
    const search = firstDifference(timeline, quirk, { ...quirks, [quirk]: tried }, moments);
    const found = yield* part(search, index / all.length, (index + 1) / all.length);
    const { step = null, words = null } = found ?? {};
    effects.push({ quirk, on, tried, mattered: step !== null, step, difference: words });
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

/** How the flipped run looks different, as a clause, or `null`. */
function difference(real: Terminal, flipped: Terminal, scrollback: boolean): string | null {
  const [detail] = differenceOf(
    dumpOf(real, { scrollback }),
    dumpOf(flipped, { scrollback }),
  ).details;
  return detail ? describeDetail(detail) : null;
}

type Difference = { step: number; words: string };

/** A difference that was found, or else the flipped run now and when the screens last agreed. */
const trials = new Memo<Difference | { flipped: Stepper; agreed: Stepper }>();

function* firstDifference(
  timeline: Timeline,
  quirk: QuirkName,
  quirks: Quirks,
  moments: number[],
): Task<Difference | null> {
  const key = `${quirk}=${wordOf(quirks[quirk])}`;
  const noted = trials.recall(timeline, key)?.value;
  if (noted && 'words' in noted) return noted;
  const flipped = noted?.flipped.clone() ?? lastCheckpointBefore(timeline, quirk).clone({ quirks });
  let agreed = noted?.agreed ?? flipped.clone();
  for (const stepper of [flipped, agreed]) stepper.switchTo(timeline.script);
  const point = memoPoint(timeline);
  let real: Stepper | null = null;
  for (const moment of moments) {
    if (moment <= agreed.step || moment < flipped.step) continue;
    if (flipped.step < point && point < moment) {
      yield* play(timeline, flipped, point);
      trials.keep(timeline, key, point, { flipped: flipped.clone(), agreed });
    }
    yield* play(timeline, flipped, moment);
    real = timeline.stepperAt(moment, real);
    const words = difference(real.terminal, flipped.terminal, false);
    if (words) {
      const found = { step: yield* bisect(timeline, agreed, moment, false), words };
      if (moment < point) trials.keep(timeline, key, moment + 1, found);
      return found;
    }
    agreed = flipped.clone();
  }
  // Dumping the scrollback is slow, and a difference there lasts, so compare it only at the end.
  const words = difference(timeline.terminalAt(timeline.length), flipped.terminal, true);
  if (!words) return null;
  const start = lastCheckpointBefore(timeline, quirk).clone({ quirks });
  return { step: yield* bisect(timeline, start, timeline.length, true), words };
}

/** Finds the step at which the runs diverge, given that they agree at `start` and not at `end`. */
function* bisect(
  timeline: Timeline,
  start: Stepper,
  end: number,
  scrollback: boolean,
): Task<number> {
  let [agreed, differs] = [start, end];
  while (differs - agreed.step > 1) {
    const middle = (agreed.step + differs) >>> 1;
    const flipped = agreed.clone();
    yield* play(timeline, flipped, middle);
    if (difference(timeline.terminalAt(middle), flipped.terminal, scrollback)) differs = middle;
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
