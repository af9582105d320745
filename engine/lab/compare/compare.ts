import { isSame, type CellPlace, type DifferenceOptions } from '../dump/index.ts';
import { isAllOf, scriptUpTo } from '../script/feed.ts';
import type { Position, Script } from '../script/script.ts';
import { lastFrameOf } from '../timeline/positions.ts';
import { Timeline } from '../timeline/timeline.ts';
import { BackendLost, type Answered, type Backend, type Runner } from './backend.ts';
import { leadsOf, type Cause, type FocusOptions } from './causes.ts';
import { divergenceOf, earliestOf, firstDivergence, type Divergence } from './divergence.ts';
import { ENGINES } from './engine-backend.ts';
import type { Evidence } from './evidence/read.ts';
import { hasRunHere, isFromLink } from './evidence/source.ts';
import { disagreementsWith, evidenceFor, type EvidenceUse } from './evidence/use.ts';
import type { Pair } from './explain.ts';
import { inOrderOfCause } from './highlights.ts';
import { BackendPool, type PoolOptions } from './pool.ts';
import { canSample, isEngine } from './registry.ts';
import { summarize } from './summary.ts';
import { judge, type JudgeOptions, type Judgement, type Results } from './verdict.ts';

export interface Comparison extends Judgement {
  /** Who differs from whom, where and by which quirk, in one sentence. */
  summary: string;
  results: Results;
  /** Which of the fields that can be switched were asked for. */
  options: Required<DifferenceOptions>;
  /** The point that the verdict is about, and its step; null for the end. */
  at: Position | null;
  step: number | null;
  /**
   * The earliest step at which the engine differs from a backend of another group. If all agree at
   * the end and this is set, they differed on the way and met again.
   */
  firstDivergence: Divergence | null;
  /**
   * For each group but the first, the divergence that made its difference, where one was found.
   * Those of the chosen cell come first, then the earliest.
   */
  causes: Cause[];
  /** Set if a full-screen program had cleared up by the end: the last position before it did. */
  lastFrame: Position | null;
  /** What became of a link's evidence; null if none was given. */
  evidence: EvidenceUse | null;
}

export interface CompareOptions extends JudgeOptions {
  /** The engine is added as `vtlab` unless it is named. */
  with: readonly string[];
  /** What runs the backends. Without it, only the engine and its profiles are there. */
  run?: Runner;
  /** The point to compare, instead of the end. */
  at?: Position | null;
  /** The cell whose difference is to be explained, instead of the first that differs. */
  cell?: CellPlace | null;
  /** A link's `view.evidence`. Its screens stand in for the backends that are missing. */
  evidence?: string;
  signal?: AbortSignal;
  /** @internal Results that are already known for this script and position, and are not run again. */
  known?: Results;
  /** @internal Called as each backend answers, with what is known so far. */
  onProgress?: (comparison: Comparison) => void;
}

/** Each look at a real terminal is a replay. Where many agree at the end, each gets only a few. */
const CROWD = { terminals: 3, replays: 3 };

/** Runs a script on several backends at once, and judges the engine against the others. */
export async function compare(whole: Script, options: CompareOptions): Promise<Comparison> {
  const { run = createBackends().run, at = null, signal, onProgress } = options;
  const { styles = true, scrollback = true, replies = false } = options;
  const script = at ? scriptUpTo(whole, at) : whole;
  const names: string[] = [...(options.with.some(isEngine) ? [] : ['vtlab']), ...options.with];
  const { evidence, use } =
    options.evidence === undefined ? {} : await evidenceFor(options.evidence, whole, script);
  const timeline = Timeline.of(script);
  const lastFrame = at ? null : lastFrameOf(timeline);

  const answers: Results = {};
  const soFar = (found: Found = { firstDivergence: null, causes: [] }): Comparison => {
    const answered = names.filter((name) => Object.hasOwn(answers, name));
    const results = Object.fromEntries(answered.map((name) => [name, answers[name]]));
    const disagreements = evidence ? disagreementsWith(evidence, results, options) : [];
    const facts = {
      ...judge(results, options),
      ...{ results, options: { styles, scrollback, replies }, at, step: at && timeline.length },
      ...{ ...found, lastFrame, evidence: use ? { ...use, disagreements } : null },
    };
    return { summary: summarize(facts), ...facts };
  };
  await Promise.all(
    names.map(async (name) => {
      const result =
        options.known?.[name] ?? (await run(name, script, { styles, scrollback, signal }));
      answers[name] = hasRunHere(result) ? result : (evidence?.results[name] ?? result);
      onProgress?.(soFar());
    }),
  );

  const judged = soFar();
  const quick = judged.groups.length === 1;
  const isCrowd =
    quick &&
    judged.groups[0].filter((name) => hasRunHere(answers[name]) && !canSample(name)).length >
      CROWD.terminals;
  const looking = {
    ...options,
    atStep: at !== null,
    quick,
    ...(isCrowd && { replays: CROWD.replays }),
  };
  // A quick search plays only parts of the script, and the whole has been played.
  const replay: Runner = async (name, part, given) =>
    quick && !given?.sampleAt && isAllOf(script, part) ? answers[name] : run(name, part, given);
  const all = await Promise.all(
    pairsToFollow(judged).map(async (pair) =>
      pair.some((name) => isFromLink(answers[name]))
        ? foundBySender(evidence!, judged, pair, timeline)
        : follow(script, pair, replay, looking),
    ),
  );
  const isChosen = ({ cell }: Cause): boolean =>
    cell !== null && cell.row === options.cell?.row && cell.col === options.cell.col;
  return soFar({
    firstDivergence: earliestOf(all.map((found) => found.firstDivergence)),
    causes: all
      .flatMap((found) => found.causes)
      .sort((a, b) => Number(isChosen(b)) - Number(isChosen(a)) || a.step - b.step),
  });
}

type Found = Pick<Comparison, 'firstDivergence' | 'causes'>;

/** Looks for the pair's first divergence, and goes on until it has the cause of their difference. */
async function follow(
  script: Script,
  pair: Pair,
  run: Runner,
  options: FocusOptions,
): Promise<Found> {
  let first: Divergence | null = null;
  try {
    if (options.quick) first = await firstDivergence(script, pair, run, options);
    else {
      for await (const { divergence, cause } of leadsOf(script, pair, run, options)) {
        first ??= divergence;
        if (cause) return { firstDivergence: first, causes: [cause] };
      }
    }
  } catch (error) {
    // A recorded terminal knows only some points of its script. The verdict stands without a cause.
    if (!(error instanceof BackendLost)) throw error;
  }
  return { firstDivergence: first, causes: [] };
}

/** A link has screens of one point only, so the search that its sender made stands in. */
function foundBySender(
  evidence: Evidence,
  { groups, evidence: use }: Comparison,
  pair: Pair,
  timeline: Timeline,
): Found {
  const groupOf = (name: string): number => groups.findIndex((group) => group.includes(name));
  const isDisputed = (name: string): boolean =>
    use!.disagreements.some(({ backend }) => backend === name);
  const found = evidence.divergences
    .filter(({ between }) =>
      between.every((name, side) => groupOf(name) === groupOf(pair[side]) && !isDisputed(name)),
    )
    .map((facts) => ({ divergence: divergenceOf(timeline, facts), cell: facts.cell }));
  return {
    firstDivergence: earliestOf(found.map(({ divergence }) => divergence)),
    causes: found.flatMap(({ divergence, cell }) =>
      cell === undefined ? [] : [{ ...divergence, cell }],
    ),
  };
}

/**
 * The pairs in which to look for a divergence: the first group against each other one, each
 * represented by its quickest member that ran here. If all agree, the engine against each other one.
 */
export function pairsToFollow({
  results,
  groups,
  options,
  causes,
}: Pick<Comparison, 'results' | 'groups' | 'options' | 'causes'>): Pair[] {
  const cost = (name: string): number =>
    !hasRunHere(results[name]) ? 3 : isEngine(name) ? 0 : canSample(name) ? 1 : 2;
  const [first = [], ...rest] = inOrderOfCause({ groups, causes }).map((group) =>
    group.toSorted((a, b) => cost(a) - cost(b)),
  );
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
