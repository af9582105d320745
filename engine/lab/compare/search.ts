// Looks for the first step after which two backends do not show the same.
import { isSame, SCROLLBACK_ROWS, type DifferenceOptions } from '../dump/index.ts';
import { lastFrame, momentsOfRest } from '../timeline/moments.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Script } from '../script/script.ts';
import type { Runner } from './backend.ts';
import { showBoth, type Sides } from './both.ts';
import type { Pair } from './explain.ts';
import { canSample } from './registry.ts';
import { scriptUpTo, sizesOf } from '../script/feed.ts';

export interface DivergenceOptions extends DifferenceOptions {
  /** Compares at fewer steps. That is enough to notice that two terminals differed on the way. */
  quick?: boolean;
  /** @internal In a quick search, the most replays of one round. */
  replays?: number;
  signal?: AbortSignal;
}

/** How many steps one round compares at, where each needs a replay of its own. */
const LOOKS = { short: 64, quick: 16, long: 8 };
const LONG_BYTES = 4096;
export const HUGE_BYTES = 1e6;
/** One replay samples at most so many cells and steps, and a search takes at most so many replays. */
const SAMPLES = { cells: 4e6, steps: 4000, replays: 16 };

/** Two terminals can part and meet again, so a binary search could miss the first difference. */
export class Search {
  /** False if the search skipped any step before the one that it found. */
  certain = true;
  /** The fields to compare. The first pass leaves out the scrollback. */
  options: DivergenceOptions;
  private readonly seen = new Map<number, Sides | null>();

  constructor(
    private readonly script: Script,
    private readonly timeline: Timeline,
    private readonly pair: Pair,
    private readonly run: Runner,
    private readonly asked: DivergenceOptions,
  ) {
    this.options = { ...asked, scrollback: false };
  }

  /** Any difference on the screen is preferred to one in the scrollback, even an earlier one. */
  async find(): Promise<number | null> {
    const onScreen = await this.findOnce();
    if (onScreen !== null || this.asked.scrollback === false) return onScreen;
    this.options = this.asked;
    // Following the scrollback is slow, so a long script is searched only if it differs at the end.
    const { length } = this.timeline;
    return length <= LOOKS.short || (await this.differingSides(length)) ? this.findOnce() : null;
  }

  /** Both screens after a step, if they differ there. */
  async differingSides(step: number): Promise<Sides | null> {
    if (!this.seen.has(step)) {
      const part = scriptUpTo(this.script, this.timeline.positionOf(step));
      const { styles, scrollback, signal } = this.asked;
      const sides = await showBoth(this.run, this.pair, part, { styles, scrollback, signal });
      this.seen.set(step, typeof sides === 'string' ? null : sides);
    }
    const sides = this.seen.get(step);
    this.certain &&= Boolean(sides);
    return sides && !isSame(...sides, this.options) ? sides : null;
  }

  private async findOnce(): Promise<number | null> {
    this.certain = true;
    const sampled = await this.sample();
    return sampled ? this.narrow(...sampled) : this.narrow(0, this.timeline.length, this.moments());
  }

  /** Where a difference is most likely to be seen. */
  private moments(): number[] {
    const { timeline, script } = this;
    const rests = script.bytes.length > HUGE_BYTES ? [] : momentsOfRest(timeline, LOOKS.long);
    return [...rests, lastFrame(timeline)];
  }

  /** The first step found to differ after `agreed`, up to `last`. */
  private async narrow(
    agreed: number,
    last: number,
    moments: number[] = [],
  ): Promise<number | null> {
    let looks = this.timeline.endOf(last) > LONG_BYTES ? LOOKS.long : LOOKS.short;
    if (this.options.quick && last - agreed > LOOKS.quick)
      looks = moments.length > 0 ? 1 : LOOKS.long;
    looks = Math.min(looks, this.options.replays ?? looks);
    for (const step of merged(spread(agreed, last, looks), moments)) {
      if (await this.differingSides(step))
        return step - agreed > 1 ? this.narrow(agreed, step) : step;
      if (step - agreed > 1) this.certain = false;
      agreed = step;
    }
    return null;
  }

  /**
   * Compares many steps during one replay, if both sides can sample. Returns the last step at which
   * they agreed and the next that was sampled, or the end twice if they never differed.
   */
  private async sample(): Promise<[agreed: number, last: number] | null> {
    const { script, timeline, options } = this;
    const { styles, scrollback = true, signal } = options;
    if (options.replies || !this.pair.every(canSample)) return null;
    // Each sample would hold the whole scrollback.
    if (scrollback && timeline.length > LOOKS.short) return null;
    const above = scrollback ? Math.min(SCROLLBACK_ROWS, script.bytes.length) : 0;
    const area = sizesOf(script).reduce(
      (most, { cols, rows }) => Math.max(most, cols * (rows + above)),
      1,
    );
    const each = Math.min(SAMPLES.steps, Math.ceil(SAMPLES.cells / area));
    const replays = options.quick || script.bytes.length > HUGE_BYTES ? 1 : SAMPLES.replays;
    const even = spread(0, timeline.length, each * replays);
    const steps = even.length < timeline.length ? merged(even, this.moments()) : even;
    for (let from = 0; from < steps.length; from += each) {
      const sampleAt = steps.slice(from, from + each).map((step) => timeline.positionOf(step));
      const part = scriptUpTo(script, sampleAt[sampleAt.length - 1]);
      const sides = await showBoth(this.run, this.pair, part, {
        styles,
        scrollback,
        sampleAt,
        signal,
      });
      const [a, b] = typeof sides === 'string' ? [] : sides.map((side) => side.samples);
      if (!a || !b) return null;
      const index = a.findIndex((dump, at) => !isSame(dump, b[at], options));
      if (index < 0) continue;
      const agreed = steps[from + index - 1] ?? 0;
      this.certain &&= agreed <= from + index;
      return [agreed, steps[from + index]];
    }
    return [timeline.length, timeline.length];
  }
}

/** At most `count` steps, evenly from after `from` up to `to`. */
function spread(from: number, to: number, count: number): number[] {
  const length = Math.min(count, to - from);
  return Array.from(
    { length },
    (_, index) => from + Math.ceil(((index + 1) * (to - from)) / length),
  );
}

/** Each step once, in order, without the blank start. */
function merged(steps: number[], more: number[]): number[] {
  return [...new Set([...steps, ...more])].filter((step) => step > 0).sort((a, b) => a - b);
}
