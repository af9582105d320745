// A fault may happen many times in a script. The time that matters is the last from which setting
// the fault aside still mends the difference in focus.
import {
  difference,
  inCell,
  type Detail,
  type Difference,
  type Field,
  type ScreenDump,
} from '../dump/index.ts';
import { scriptUpTo } from '../script/feed.ts';
import type { Script } from '../script/script.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Runner } from './backend.ts';
import { showBoth } from './both.ts';
import { divergenceOf, type Divergence } from './divergence.ts';
import type { Pair } from './explain.ts';
import type { DivergenceOptions } from './search.ts';
import { flippedAfter, repeatsOf, withoutSteps } from './set-aside.ts';

interface Inquiry {
  timeline: Timeline;
  pair: Pair;
  run: Runner;
  options: DivergenceOptions;
  /** How the pair differs at the end of a script. Null if one of them gave no screen. */
  differenceOn(script: Script): Promise<Difference | null>;
  /** The part of a difference that is in focus, if it has that part. */
  inFocus(found: Difference): string | undefined;
}

/** A fault in hidden state, such as the saved cursor, is looked for this many steps later. */
const SHOWS_WITHIN = 8;

/** That time, as it is measured at the step where it shows. Null if it does not show soon. */
export async function occurrenceInFocus(
  inquiry: Inquiry,
  script: Script,
  first: Divergence,
  canFlip: boolean,
): Promise<Divergence | null> {
  const { timeline, pair, run, options } = inquiry;
  const from = canFlip
    ? await lastFlip(inquiry, script, first)
    : await lastRepeat(inquiry, script, repeatsOf(timeline, first.step));
  if (from === first.step) return first;
  for (let step = from; step <= Math.min(from + SHOWS_WITHIN, timeline.length); step++) {
    const parts = [step - 1, step].map((each) => scriptUpTo(script, timeline.positionOf(each)));
    const added = await addedByStep(run, pair, parts, options);
    if (added)
      return divergenceOf(timeline, { ...first, ...added, position: timeline.positionOf(step) });
  }
  return null;
}

async function lastFlip(
  { timeline, options, inFocus }: Inquiry,
  script: Script,
  divergence: Divergence,
): Promise<number> {
  const first = divergence.step;
  const from = (step: number): ScreenDump =>
    flippedAfter(script, divergence, timeline.positionOf(step - 1), options);
  const mended = from(1);
  const mends = (index: number): boolean =>
    inFocus(difference(from(first + index), mended, options)) === undefined;
  return first + (await lastPassing(timeline.length + 1 - first, mends));
}

async function lastRepeat(
  { timeline, differenceOn, inFocus }: Inquiry,
  script: Script,
  repeats: number[],
): Promise<number> {
  const mends = async (index: number): Promise<boolean> => {
    const left = await differenceOn(withoutSteps(script, timeline, repeats.slice(index)));
    return left !== null && inFocus(left) === undefined;
  };
  return repeats[await lastPassing(repeats.length, mends)];
}

/** The last of `count` indexes that passes. Index 0 is known to pass, and most often no other does. */
async function lastPassing(
  count: number,
  passes: (index: number) => boolean | Promise<boolean>,
): Promise<number> {
  if (count < 2 || !(await passes(1))) return 0;
  let [low, high] = [1, count];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (await passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** What the last step of a script adds to the differences between a pair, if anything. */
export async function addedByStep(
  run: Runner,
  pair: Pair,
  [before, after]: Script[],
  options: DivergenceOptions,
): Promise<(Detail & { field: Field }) | undefined> {
  const { styles, scrollback, signal } = options;
  const then = await showBoth(run, pair, before, { styles, scrollback, signal });
  const sides = await showBoth(run, pair, after, { styles, scrollback, signal });
  if (typeof then === 'string' || typeof sides === 'string') return undefined;
  const [old, now] = [difference(...then, options), difference(...sides, options)];
  const known = new Set([...old.cells, ...old.details].map((each) => JSON.stringify(each)));
  const isNew = (each: object): boolean => !known.has(JSON.stringify(each));
  const cell = now.cells.find(isNew);
  const detail = inCell(sides, cell);
  if (detail) return { ...detail, field: cell!.field === 'text' ? 'text' : 'style' };
  const at = now.details.findIndex((each) => !(each.cell && each.cell.row > 0) && isNew(each));
  return at < 0 ? undefined : { ...now.details[at], field: now.fields[at] };
}
