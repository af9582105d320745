// The first step after which two backends do not show the same.
import { QUIRKS, type QuirkName } from '../../terminal/quirks.ts';
import { difference, type Field } from '../dump/index.ts';
import type { Position, Script } from '../script/script.ts';
import { describeStep } from '../timeline/describe.ts';
import { Timeline } from '../timeline/timeline.ts';
import type { Runner } from './backend.ts';
import { scriptFor } from './engine-backend.ts';
import { explainByQuirk, type Pair } from './explain.ts';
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
  quirk: QuirkName | null;
  /** False if the script was too long to look after each earlier step, so samples were taken. */
  certain: boolean;
  /** All of this in a sentence or two. */
  summary: string;
}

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
  const { offset, length, bytes, name } = describeStep(timeline, step);
  const position = timeline.positionOf(step);
  const cause = explainByQuirk(scriptUpTo(script, position), pair, sides, search.options);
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
