import type { QuirkName, QuirkValue } from '../../terminal/index.ts';
import { quirksOf } from '../../terminal/profiles/index.ts';
import { quirkValues, wordOf } from '../../terminal/quirk-values.ts';
import { describeDetail, firstDetail, lookSame } from '../dump/index.ts';
import { replayer } from './describe.ts';
import { FlippedRun } from './flipped-run.ts';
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
/** So many flipped runs share one real run. Each may hold two scrollbacks. */
const SIDE_BY_SIDE = 12;
/** A run is copied only after so many bytes for each cell, so that playing outweighs copying. */
const BYTES_PER_COPIED_CELL = 16;

/** Every quirk that the script ran into, and whether it made a difference. Empty after an edit. */
export async function quirksThatMattered(timeline: Timeline): Promise<QuirkEffect[]> {
  const signal = timeline.whileUnchanged();
  return (await finishInSlices(flippingQuirks(timeline), { sliceMs: 8, signal })) ?? [];
}

/** Plays the script once more for each other value of each quirk, beside the real run. */
export function* flippingQuirks(
  timeline: Timeline,
  isWanted: (quirk: QuirkName, tried: QuirkValue) => boolean = () => true,
): Task<QuirkEffect[]> {
  const quirks = quirksOf(timeline.script.profile, timeline.script.quirks);
  const all = timeline.quirksMet().flatMap((quirk) =>
    quirkValues(quirk)
      .filter((tried) => tried !== quirks[quirk] && isWanted(quirk, tried))
      .map((tried) => ({ quirk, tried })),
  );
  const moments = all.length > 0 ? momentsOfRest(timeline, MOST_MOMENTS) : [];
  const effects: QuirkEffect[] = [];
  for (let from = 0; from < all.length; from += SIDE_BY_SIDE) {
    const some = all.slice(from, from + SIDE_BY_SIDE);
    const trials = some.map(({ quirk, tried }) => new Trial(timeline, quirk, tried));
    const to = from + some.length;
    yield* part(runTrials(timeline, trials, moments), from / all.length, to / all.length);
    some.forEach(({ quirk, tried }, at) => {
      const { step = null, words = null } = trials[at].found ?? {};
      const on = quirks[quirk] !== false;
      effects.push({ quirk, on, tried, mattered: step !== null, step, difference: words });
    });
  }
  return effects;
}

function* runTrials(timeline: Timeline, trials: Trial[], moments: number[]): Task<void> {
  const realAt = replayer(timeline);
  const pieces = (moments.length + 1) * trials.length;
  let done = 0;
  for (const moment of moments) {
    for (const trial of trials)
      yield* part(trial.lookAt(moment, realAt), done / pieces, ++done / pieces);
  }
  for (const trial of trials)
    yield* part(trial.lookAtScrollback(realAt), done / pieces, ++done / pieces);
}

type Difference = { step: number; words: string };

interface Progress {
  flipped: FlippedRun;
  /** The last moment at which the screens agreed, and the run as it was then or earlier. */
  agreed: number;
  earlier: FlippedRun;
}

const noted = new Memo<Difference | Progress>();

/** The search for the first moment at which one value of a quirk shows another screen. */
class Trial {
  found: Difference | null = null;
  private readonly key: string;
  private readonly start: FlippedRun;
  private readonly progress: Progress;

  constructor(
    private readonly timeline: Timeline,
    quirk: QuirkName,
    tried: QuirkValue,
  ) {
    this.key = `${quirk}=${wordOf(tried)}`;
    this.start = new FlippedRun(timeline, quirk, tried);
    let known = noted.recall(timeline, this.key)?.value;
    if (known && 'words' in known) [this.found, known] = [known, undefined];
    this.progress = {
      flipped: (known?.flipped ?? this.start).clone(),
      agreed: known?.agreed ?? 0,
      earlier: known?.earlier ?? this.start,
    };
  }

  *lookAt(moment: number, realAt: (step: number) => Stepper): Task<void> {
    const { timeline, progress, key } = this;
    const { flipped, agreed, earlier } = progress;
    if (this.found || moment <= agreed || moment < flipped.step) return;
    const point = memoPoint(timeline);
    if (flipped.step < point && point < moment) {
      yield* flipped.playTo(point);
      noted.keep(timeline, key, point, { ...progress, flipped: flipped.clone() });
    }
    yield* flipped.playTo(moment);
    const { terminal } = flipped;
    const detail = terminal && firstDetail(realAt(moment).terminal, terminal, false);
    if (detail) {
      const step = yield* bisect(timeline, earlier, agreed, moment, false);
      this.found = { step, words: describeDetail(detail) };
      if (moment < point) noted.keep(timeline, key, moment + 1, this.found);
      return;
    }
    progress.agreed = moment;
    const cells = terminal ? terminal.cols * terminal.rows : 0;
    if (timeline.endOf(moment) - timeline.endOf(earlier.step) >= cells * BYTES_PER_COPIED_CELL)
      progress.earlier = flipped.clone();
  }

  /** The scrollback is long, and a difference there lasts, so it is compared only at the end. */
  *lookAtScrollback(realAt: (step: number) => Stepper): Task<void> {
    const { timeline } = this;
    const { terminal } = this.progress.flipped;
    if (this.found || !terminal) return;
    const detail = firstDetail(realAt(timeline.length).terminal, terminal, true);
    if (!detail) return;
    const step = yield* bisect(timeline, this.start, 0, timeline.length, true);
    this.found = { step, words: describeDetail(detail) };
  }
}

/** Finds the step at which the runs diverge, given that they agree at `from` and not at `to`. */
function* bisect(
  timeline: Timeline,
  earlier: FlippedRun,
  from: number,
  to: number,
  scrollback: boolean,
): Task<number> {
  let agreed = earlier.clone();
  yield* agreed.playTo(from);
  let realAgreed: Stepper | null = null;
  let differs = to;
  while (differs - agreed.step > 1) {
    const middle = (agreed.step + differs) >>> 1;
    const flipped = agreed.clone();
    yield* flipped.playTo(middle);
    if (flipped.terminal) {
      const real: Stepper = timeline.stepperAt(middle, realAgreed?.clone());
      if (!lookSame(real.terminal, flipped.terminal, scrollback)) {
        differs = middle;
        continue;
      }
      realAgreed = real;
    }
    agreed = flipped;
  }
  return differs;
}
