// The first step after which two backends do not show the same.
import { QUIRKS, type QuirkName } from '../../terminal/quirks.ts';
import type { Position, Script } from '../script/script.ts';
import { describeStep } from '../timeline/describe.ts';
import { Timeline } from '../timeline/timeline.ts';
import { REAL_TERMINALS, type BackendName, type Runner, type Voter } from './backend.ts';
import { showBoth } from './both.ts';
import {
  describeDifference,
  difference,
  type DifferenceOptions,
  type Field,
} from './difference.ts';
import { scriptFor } from './engine-backend.ts';
import { explainByQuirk, type Pair } from './explain.ts';
import { scriptUpTo, sizesOf } from './feed.ts';
import { isEngine } from './names.ts';

export interface Divergence {
  between: Pair;
  /** The step, from 1; where its bytes begin, from 0; and how many they are. */
  step: number;
  offset: number;
  length: number;
  /** The place after the step, as a link keeps it. */
  position: Position;
  /** The step as a script writes it, and its name. */
  bytes: string;
  name: string;
  field: Field;
  /** The field more closely, such as `row 2`, and its value on each side. */
  what: string;
  values: [string, string];
  quirk: QuirkName | null;
  /** False if the script was too long to look after each earlier step, so samples were taken. */
  certain: boolean;
  /** All of this in a sentence or two. */
  summary: string;
}

export interface DivergenceOptions extends DifferenceOptions {
  signal?: AbortSignal;
}

/** A look that needs a replay is dear: so many are taken in each round, of a short or long script. */
const LOOKS = { short: 64, long: 8 };
const LONG_BYTES = 4096;
/** One replay glimpses so many cells or steps. A script of up to so many bytes gets several. */
const GLIMPSES = { cells: 15e6, steps: 20_000, bytes: 1e6, replays: 8 };

/** Null if they show the same wherever they were looked at, the end included. */
export async function firstDivergence(
  script: Script,
  pair: Pair,
  run: Runner,
  options: DivergenceOptions = {},
): Promise<Divergence | null> {
  const timeline = Timeline.of(scriptFor(pair.find(isEngine) ?? 'vtlab', script));
  const search = new Search(script, timeline, pair, run, options);
  const step = await search.find();
  if (step === null) return null;

  const sides = (await search.differingSides(step)) as [Voter, Voter];
  const found = difference(...sides, options);
  const { what, values } = describeDifference(...sides, found);
  const { offset, length, bytes, name } = describeStep(timeline, step);
  const position = timeline.positionOf(step);
  const cause = explainByQuirk(scriptUpTo(script, position), pair, sides, options);
  const summary =
    `After step ${step}, ${bytes} (${name}), ${what} is ` +
    `${values[0]} in ${pair[0]} and ${values[1]} in ${pair[1]}.` +
    (cause
      ? ` The quirk ${cause.quirk} explains it. In ${cause.onIn}: ${QUIRKS[cause.quirk].on}`
      : '');
  return {
    between: pair,
    ...{ step, offset, length, position, bytes, name },
    ...{ field: found.fields[0], what, values },
    quirk: cause?.quirk ?? null,
    certain: search.certain,
    summary,
  };
}

/** The first divergence of the pair that parts first. */
export async function earliestDivergence(
  script: Script,
  pairs: Pair[],
  run: Runner,
  options?: DivergenceOptions,
): Promise<Divergence | null> {
  const all = await Promise.all(pairs.map((pair) => firstDivergence(script, pair, run, options)));
  return all.filter((found) => found !== null).sort((a, b) => a.step - b.step)[0] ?? null;
}

/** Two terminals can part and meet again, so this cannot simply halve: it looks from the start. */
class Search {
  certain = true;
  private readonly seen = new Map<number, [Voter, Voter] | null>();

  constructor(
    private readonly script: Script,
    private readonly timeline: Timeline,
    private readonly pair: Pair,
    private readonly run: Runner,
    private readonly options: DivergenceOptions,
  ) {}

  async find(): Promise<number | null> {
    const { timeline } = this;
    const glimpsed = await this.glimpse();
    // A glimpse is stricter than a comparison, which passes over what cannot be seen.
    const confirmed = glimpsed?.step && (await this.differingSides(glimpsed.step)) && glimpsed.step;
    const last = confirmed || timeline.length;
    const textAgrees = Boolean(glimpsed?.all && (confirmed || !glimpsed.step));
    // All that is left to miss before `last` is a style that differed for a while.
    if (textAgrees && timeline.endOf(last) > LONG_BYTES && !(await this.differingSides(last - 1))) {
      return (await this.differingSides(last)) ? last : null;
    }
    const step = await this.narrow(0, last);
    this.certain ||= textAgrees;
    return step;
  }

  /** Both screens after a step, if they differ there. */
  async differingSides(step: number): Promise<[Voter, Voter] | null> {
    if (!this.seen.has(step)) {
      const part = scriptUpTo(this.script, this.timeline.positionOf(step));
      const { styles, signal } = this.options;
      const sides = await showBoth(this.run, this.pair, part, { styles, signal });
      const known = typeof sides !== 'string';
      this.certain &&= known;
      this.seen.set(step, known && difference(...sides, this.options).fields[0] ? sides : null);
    }
    return this.seen.get(step) ?? null;
  }

  /** The first step found to differ after `agreed`, up to `last`. */
  private async narrow(agreed: number, last: number): Promise<number | null> {
    const looks = this.timeline.endOf(last) > LONG_BYTES ? LOOKS.long : LOOKS.short;
    for (const step of spread(agreed, last, looks)) {
      if (await this.differingSides(step))
        return step - agreed > 1 ? this.narrow(agreed, step) : step;
      if (step - agreed > 1) this.certain = false;
      agreed = step;
    }
    return null;
  }

  /** Compares text and cursor on the way through a replay, where both sides can do that. */
  private async glimpse(): Promise<{ step: number | null; all: boolean } | null> {
    const { script, timeline, options } = this;
    const real: readonly BackendName[] = REAL_TERMINALS;
    if (this.pair.some((name) => real.includes(name))) return null;
    const area = sizesOf(script).reduce((most, { cols, rows }) => Math.max(most, cols * rows), 1);
    const each = Math.min(GLIMPSES.steps, Math.ceil(GLIMPSES.cells / area));
    const replays = script.bytes.length > GLIMPSES.bytes ? 1 : GLIMPSES.replays;
    const sample = spread(0, timeline.length, each * replays);
    const all = sample.length === timeline.length;
    // A change of pen draws nothing, and whatever else one did shows after the next step.
    const steps = all ? sample.filter((step) => timeline.kind(step) !== 'rendition') : sample;
    for (let from = 0; from < steps.length; from += each) {
      const glimpseAt = steps.slice(from, from + each).map((step) => timeline.positionOf(step));
      const part = scriptUpTo(script, glimpseAt[glimpseAt.length - 1]);
      const sides = await showBoth(this.run, this.pair, part, {
        glimpseAt,
        signal: options.signal,
      });
      if (typeof sides === 'string') return null;
      const [a, b] = sides.map((side) => side.glimpses);
      if (!a || !b) return null;
      const index = a.findIndex((glimpse, at) => glimpse !== b[at]);
      if (index >= 0) return { step: steps[from + index], all };
    }
    return { step: null, all };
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
