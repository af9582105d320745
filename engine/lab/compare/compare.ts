import type { Script } from '../script/script.ts';
import {
  BackendMissing,
  type Backend,
  type BackendName,
  type Runner,
  type Voter,
} from './backend.ts';
import { difference } from './difference.ts';
import { earliestDivergence, type Divergence, type DivergenceOptions } from './divergence.ts';
import { openEngine } from './engine-backend.ts';
import type { Pair } from './explain.ts';
import { isEngine, OTHER_BACKENDS } from './names.ts';
import { BackendPool, type PoolOptions } from './pool.ts';
import { judge, type Judgement, type Results } from './verdict.ts';

export interface Comparison extends Judgement {
  results: Results;
  /** The earliest between the engine and one backend of each other group. Null if all agree. */
  firstDivergence: Divergence | null;
}

export interface CompareOptions extends DivergenceOptions {
  /** The engine is added as `vtlab` unless it is named. */
  with: readonly BackendName[];
  /** What runs the backends. Without it, only the engine and its profiles are there. */
  run?: Runner;
}

/** Runs a script on several backends at once, and judges the engine against the others. */
export async function compare(script: Script, options: CompareOptions): Promise<Comparison> {
  const { run = createBackends().run, styles, signal } = options;
  const names: BackendName[] = [
    ...(options.with.some(isEngine) ? [] : ['vtlab' as const]),
    ...options.with,
  ];
  const results: Results = Object.fromEntries(
    await Promise.all(
      names.map(async (name) => [name, await run(name, script, { styles, signal })] as const),
    ),
  );
  const judgement = judge(results, options);
  const pairs = differingPairs(results, judgement, options);
  const first = await earliestDivergence(script, pairs, run, options);
  return { ...judgement, results, firstDivergence: first };
}

/** The first group against each other one, through its members that are quickest to run. */
export function differingPairs(
  results: Results,
  { groups }: Judgement,
  options?: DivergenceOptions,
): Pair[] {
  const cost = (name: BackendName): number => OTHER_BACKENDS.findIndex((other) => other === name);
  const [first = [], ...rest] = groups.map((group) => group.toSorted((a, b) => cost(a) - cost(b)));
  const differs = ([a, b]: Pair): boolean =>
    difference(results[a] as Voter, results[b] as Voter, options).fields.length > 0;
  return rest.flatMap((group) => {
    const pairs = first.flatMap((a) => group.map((b): Pair => [a, b]));
    return pairs.filter(differs).slice(0, 1);
  });
}

/** The engine under every profile, and whatever else the openers give by name. Close it after use. */
export function createBackends(
  openers: Partial<Record<BackendName, () => Promise<Backend>>> = {},
  options?: PoolOptions,
): BackendPool {
  return new BackendPool(async (name) => {
    const open = openers[name];
    if (open) return open();
    if (isEngine(name)) return openEngine(name);
    throw new BackendMissing(`nothing was given that opens ${name}`);
  }, options);
}
