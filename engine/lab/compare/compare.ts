import { isSame, type DifferenceOptions } from '../dump/index.ts';
import type { Position, Script } from '../script/script.ts';
import { lastFrameOf } from '../timeline/positions.ts';
import { Timeline } from '../timeline/timeline.ts';
import { type Answered, type Backend, type Runner } from './backend.ts';
import { earliestDivergence, type Divergence } from './divergence.ts';
import { ENGINES } from './engine-backend.ts';
import type { Pair } from './explain.ts';
import { scriptUpTo } from '../script/feed.ts';
import { canSample, isEngine } from './registry.ts';
import { BackendPool, type PoolOptions } from './pool.ts';
import { judge, type JudgeOptions, type Judgement, type Results } from './verdict.ts';

export interface Comparison extends Judgement {
  results: Results;
  /** Which of the fields that can be switched were asked for. */
  options: Required<DifferenceOptions>;
  /** The point that the verdict is about; null for the end. */
  at: Position | null;
  /**
   * The earliest step at which the engine differs from a backend of another group. If all agree at
   * the end and this is set, they differed on the way and met again.
   */
  firstDivergence: Divergence | null;
  /** Set if a full-screen program had cleared up by the end: the last position before it did. */
  lastFrame: Position | null;
}

export interface CompareOptions extends JudgeOptions {
  /** The engine is added as `vtlab` unless it is named. */
  with: readonly string[];
  /** What runs the backends. Without it, only the engine and its profiles are there. */
  run?: Runner;
  /** The point to compare, instead of the end. */
  at?: Position | null;
  signal?: AbortSignal;
}

/** Runs a script on several backends at once, and judges the engine against the others. */
export async function compare(whole: Script, options: CompareOptions): Promise<Comparison> {
  const { run = createBackends().run, at = null, signal } = options;
  const { styles = true, scrollback = true, replies = false } = options;
  const script = at ? scriptUpTo(whole, at) : whole;
  const names: string[] = [...(options.with.some(isEngine) ? [] : ['vtlab']), ...options.with];
  const answers = await Promise.all(
    names.map((name) => run(name, script, { styles, scrollback, signal })),
  );
  const results: Results = Object.fromEntries(names.map((name, index) => [name, answers[index]]));
  const judgement = judge(results, options);
  const pairs = pairsToFollow(results, judgement, options);
  const quick = judgement.groups.length === 1;
  return {
    ...judgement,
    results,
    options: { styles, scrollback, replies },
    at,
    firstDivergence: await earliestDivergence(script, pairs, run, { ...options, quick }),
    lastFrame: at ? null : lastFrameOf(Timeline.of(script)),
  };
}

/**
 * The pairs in which to look for a divergence: the first group against each other one, each
 * represented by its quickest member. If all agree, the engine against each of the others.
 */
export function pairsToFollow(
  results: Results,
  { groups }: Judgement,
  options?: DifferenceOptions,
): Pair[] {
  const cost = (name: string): number => (isEngine(name) ? 0 : canSample(name) ? 1 : 2);
  const [first = [], ...rest] = groups.map((group) => group.toSorted((a, b) => cost(a) - cost(b)));
  if (rest.length === 0) return first.slice(1).map((name) => [first[0], name]);
  const differs = ([a, b]: Pair): boolean =>
    !isSame(results[a] as Answered, results[b] as Answered, options);
  return rest.flatMap((group) => {
    const pairs = first.flatMap((a) => group.map((b): Pair => [a, b]));
    return pairs.filter(differs).slice(0, 1);
  });
}

/** The engine under every profile, and whatever else the openers give by name. Close it after use. */
export function createBackends(
  openers: Record<string, (signal: AbortSignal) => Promise<Backend>> = {},
  options?: PoolOptions,
): BackendPool {
  const given = Object.entries(openers).map(([name, open]) => ({ name, open }));
  return new BackendPool([...given, ...ENGINES], options);
}
