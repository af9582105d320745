// The first step after which two backends do not show the same.
import type { QuirkName } from '../../terminal/quirks.ts';
import { difference, type Field } from '../dump/index.ts';
import type { Position, Script } from '../script/script.ts';
import { describeStep } from '../timeline/describe.ts';
import { Timeline } from '../timeline/timeline.ts';
import type { Runner } from './backend.ts';
import { scriptFor } from './engine-backend.ts';
import { explainByQuirk, type Pair } from './explain.ts';
import { describeQuirks, sideWithQuirk, type QuirkDifference } from './quirk-difference.ts';
import { scriptUpTo } from '../script/feed.ts';
import { isEngine } from './registry.ts';
import { Search, type DivergenceOptions } from './search.ts';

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
  /** The quirks that explain it together, with each side's value. Most often it takes one. */
  quirks: QuirkDifference[];
  /** The first of them. */
  quirk: QuirkName | null;
  /** The side that behaves as the engine does with that quirk on, or else at a named value. */
  quirkOnIn: string | null;
  /** False if the script was too long to look after each earlier step, so samples were taken. */
  certain: boolean;
  /** All of this in a sentence or two. */
  summary: string;
}

/** What was measured of a divergence. The rest follows from the script. */
export type DivergenceFacts = Pick<
  Divergence,
  'between' | 'position' | 'field' | 'what' | 'values' | 'quirks' | 'certain'
>;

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
  const sides = step === null ? null : await search.differingSides(step);
  if (step === null || !sides) return null;

  const found = difference(...sides, search.options);
  const [{ what, values }] = found.details;
  const position = timeline.positionOf(step);
  const quirks = explainByQuirk(scriptUpTo(script, position), pair, sides, search.options);
  return divergenceOf(timeline, {
    ...{ between: pair, position, field: found.fields[0], what, values },
    quirks,
    certain: search.certain,
  });
}

export function divergenceOf(timeline: Timeline, facts: DivergenceFacts): Divergence {
  const { between, position, field, what, values, quirks, certain } = facts;
  const first = quirks.at(0);
  const [quirk, quirkOnIn] = first ? [first.name, between[sideWithQuirk(first)]] : [null, null];
  const { step, offset, length, bytes, name } = describeStep(timeline, timeline.stepAt(position));
  const summary =
    `After step ${step}, ${bytes} (${name}), ${what} is ` +
    `${values[0]} in ${between[0]} and ${values[1]} in ${between[1]}.` +
    (first ? ` ${describeQuirks(quirks, between)}` : '');
  return {
    ...{ between, step, offset, length, position, bytes, name },
    ...{ field, what, values, quirk, quirkOnIn, quirks, certain, summary },
  };
}

export function earliestOf(all: (Divergence | null)[]): Divergence | null {
  return all.filter((found) => found !== null).sort((a, b) => a.step - b.step)[0] ?? null;
}

/** The first divergence of the pair that parts first. */
export async function earliestDivergence(
  script: Script,
  pairs: Pair[],
  run: Runner,
  options?: DivergenceOptions,
): Promise<Divergence | null> {
  return earliestOf(
    await Promise.all(pairs.map((pair) => firstDivergence(script, pair, run, options))),
  );
}
