// Runs random scripts on two backends, shrinks each on which they differ, and groups those by cause.
import type { QuirkName } from '../../terminal/quirks.ts';
import { BackendLost, type BackendResult, type Runner } from '../compare/backend.ts';
import { describeAbsence, showBoth } from '../compare/both.ts';
import { firstDivergence } from '../compare/divergence.ts';
import { explainByQuirk, type Pair } from '../compare/explain.ts';
import type { QuirkDifference } from '../compare/quirk-difference.ts';
import { withoutSteps } from '../compare/set-aside.ts';
import { isSame, type DifferenceOptions } from '../dump/index.ts';
import { scriptUpTo } from '../script/feed.ts';
import type { Script } from '../script/script.ts';
import { backendFails, failureOf, hasFailed, timeToAnswer } from '../shrink/failure.ts';
import { shrink, type Holds } from '../shrink/shrink.ts';
import { Timeline } from '../timeline/timeline.ts';
import {
  causesOf,
  drawnSyntax,
  featuresBySteps,
  featuresOf,
  isHang,
  type Shrunk,
} from './causes.ts';
import type { FamilyName } from './families.ts';
import { generate } from './generate.ts';

export interface FuzzOptions extends DifferenceOptions {
  seed: number;
  count: number;
  families: readonly FamilyName[];
  /** Stops early, with what has been found. */
  signal?: AbortSignal;
  /** Called after each script. `kinds` groups all that was found, which takes time. */
  onProgress?: (progress: FuzzProgress) => void;
}

export interface FuzzProgress extends Pick<FuzzResult, 'tried' | 'differed'> {
  kinds: () => number;
}

export interface Finding {
  cause: string;
  /** The smallest script of those with this cause, and how many they were. */
  script: Script;
  count: number;
  /** The quirks that explain that script, and the first of them. */
  quirks: QuirkDifference[];
  quirk: QuirkName | null;
}

export interface FuzzResult {
  /** How many scripts gave a verdict, and on how many the backends differed, crashed or hung. */
  tried: number;
  differed: number;
  /** The commonest first. */
  findings: Finding[];
  /** How often a backend could not show a script, by its reason. */
  skipped: Record<string, number>;
}

/** Each backend can work on one script while the other works on the next. */
const JOBS = 2;
/** A hang costs seconds each time. Past this many, scripts that use the same feature are left out. */
const HANGS_OF_A_KIND = 2;

export async function fuzz(pair: Pair, run: Runner, options: FuzzOptions): Promise<FuzzResult> {
  const { seed, count, families, signal, onProgress } = options;
  for (const name of pair) await timeToAnswer(run, name, signal);
  const found: Shrunk[] = [];
  const skipped: FuzzResult['skipped'] = {};
  let [next, tried] = [0, 0];
  const kinds = (): number => new Set(causesOf(found)).size;
  const wouldHang = (script: Script): string | undefined => {
    const hangs = found.filter(({ failure }) => isHang(failure));
    const used = hangs.length > 0 ? featuresBySteps(Timeline.of(script)).flat() : [];
    const times = (feature: string): number =>
      hangs.filter(({ features }) => features.at(-1) === feature).length;
    const feature = used.find((each) => times(each) >= HANGS_OF_A_KIND);
    return feature && `they use ${feature}, at which a backend hangs`;
  };
  const work = async (): Promise<void> => {
    while (next < count) {
      const script = generate(seed, next++, families);
      const outcome = wouldHang(script) ?? (await examine(script, pair, run, options));
      if (typeof outcome === 'string') skipped[outcome] = (skipped[outcome] ?? 0) + 1;
      else tried++;
      if (outcome && typeof outcome === 'object') found.push(outcome);
      onProgress?.({ tried, differed: found.length, kinds });
    }
  };
  const stopAll = (error: unknown): never => {
    next = count;
    throw error;
  };
  const ends = await Promise.allSettled(Array.from({ length: JOBS }, () => work().catch(stopAll)));
  for (const end of ends) if (end.status === 'rejected' && !signal?.aborted) throw end.reason;
  return { tried, differed: found.length, findings: findingsOf(found), skipped };
}

/** Null if the two show the same, and a reason if one cannot show the script. */
async function examine(
  whole: Script,
  pair: Pair,
  run: Runner,
  options: FuzzOptions,
): Promise<Shrunk | string | null> {
  const { styles, scrollback, replies, signal } = options;
  const looking = { styles, scrollback, replies, signal };
  const results = await Promise.all(pair.map((name) => run(name, whole, looking)));
  const [a, b] = results;
  if (a.status !== 'ok' || b.status !== 'ok') return absence(whole, pair, results, run, signal);
  if (isSame(a, b, looking)) return null;

  const differs: Holds = async (script) => {
    const sides = await showBoth(run, pair, script, looking);
    return typeof sides !== 'string' && !isSame(...sides, looking);
  };
  // Cut at the first divergence, a script holds one fault and cannot slide to a later one.
  const first = await firstDivergence(whole, pair, run, looking);
  const script = await smallest(first ? scriptUpTo(whole, first.position) : whole, differs, signal);
  const sides = await showBoth(run, pair, script, looking);
  const features = featuresOf(script);
  if (typeof sides === 'string') return { script, features, quirks: [] };
  const quirks = explainByQuirk(script, pair, sides, looking);
  const timeline = Timeline.of(script);
  const steps = featuresBySteps(timeline).flatMap((each, at) =>
    each.includes(features[0]) ? [at + 1] : [],
  );
  if (steps.length === 0) return { script, features, quirks };
  const without = await showBoth(run, pair, withoutSteps(script, timeline, steps), looking);
  const isIgnored =
    typeof without !== 'string' && sides.some((side, at) => isSame(side, without[at], looking));
  return { script, features, quirks, isIgnored, drawn: drawnSyntax(timeline, sides) };
}

async function absence(
  whole: Script,
  pair: Pair,
  results: BackendResult[],
  run: Runner,
  signal?: AbortSignal,
): Promise<Shrunk | string> {
  const failing = results.findIndex(hasFailed);
  const at = failing >= 0 ? failing : results.findIndex(({ status }) => status !== 'ok');
  const reason = `${pair[at]} ${describeAbsence(results[at])}`;
  if (results[at].status === 'missing') throw new BackendLost(reason);
  if (failing < 0) return reason;
  const { holds } = await backendFails(whole, pair[at], results[at], run, signal);
  const script = await smallest(whole, holds, signal);
  return { script, features: featuresOf(script), quirks: [], failure: failureOf(results[at]) };
}

/** A fault that does not come a second time leaves its script as it is. */
async function smallest(script: Script, holds: Holds, signal?: AbortSignal): Promise<Script> {
  let tries = 0;
  const result = await shrink(script, (smaller) => tries++ === 0 || holds(smaller), { signal });
  signal?.throwIfAborted();
  if (result.lost) throw new BackendLost(result.lost);
  return result.script;
}

function findingsOf(found: Shrunk[]): Finding[] {
  const weight = ({ script, features }: Shrunk): number =>
    1000 * features.length + script.bytes.length + script.events.length;
  // The jobs end in any order, and a seed must give the same findings each time.
  const order = (a: Shrunk, b: Shrunk): number =>
    weight(a) - weight(b) || JSON.stringify(a.script).localeCompare(JSON.stringify(b.script));
  const groups = new Map<string, { best: Shrunk; count: number }>();
  for (const [at, cause] of causesOf(found).entries()) {
    const { best = found[at], count = 0 } = groups.get(cause) ?? {};
    groups.set(cause, { best: order(best, found[at]) > 0 ? found[at] : best, count: count + 1 });
  }
  return [...groups]
    .map(
      ([
        cause,
        {
          best: { script, quirks },
          count,
        },
      ]) => ({ cause, script, count, quirks, quirk: quirks.at(0)?.name ?? null }),
    )
    .sort((a, b) => b.count - a.count || a.cause.localeCompare(b.cause));
}
