// Comparing and shrinking have a worker of their own, so that they never hold up the panels.
import { expose } from 'comlink';
import type { BackendName, Runner, Voter } from '../engine/lab/compare/backend.ts';
import { compare, differingPairs, type Comparison } from '../engine/lab/compare/compare.ts';
import {
  describeDifference,
  difference,
  type Difference,
} from '../engine/lab/compare/difference.ts';
import { earliestDivergence, type Divergence } from '../engine/lab/compare/divergence.ts';
import type { Pair } from '../engine/lab/compare/explain.ts';
import { scriptUpTo } from '../engine/lab/compare/feed.ts';
import { judge, type Judgement, type Results } from '../engine/lab/compare/verdict.ts';
import {
  formatScript,
  makeScript,
  parseScript,
  type Position,
} from '../engine/lab/script/language.ts';
import { backendsDiffer, expectFails, findingStays, shrink } from '../engine/lab/shrink/index.ts';
import type { ShrinkPhase } from '../engine/lab/shrink/shrink.ts';
import { pageRunner, type AskBridge } from './compare-backends.ts';

export interface Choice {
  with: BackendName[];
  styles: boolean;
}

/** A comparison as far as it has come. */
export interface Survey extends Judgement {
  results: Results;
  /** How each backend outside the engine's group differs from the engine. */
  differences: Partial<Record<BackendName, Difference & ReturnType<typeof describeDifference>>>;
  pairs: Pair[];
}

export type Keep = { pair: Pair } | { expect: true } | { rule: string };

export interface Shrinking {
  bytes: number;
  tries: number;
  phase: ShrinkPhase;
}

export interface Shrunk {
  text: string;
  from: number;
  to: number;
  complete: boolean;
  description: string;
}

type Job = 'survey' | 'divergence' | 'shrink';

const PROGRESS_MS = 100;

const jobs = new Map<Job, AbortController>();
let run: Runner = pageRunner(() => Promise.resolve(null));
let script = makeScript();

/** A job cancels the one of its kind before it, which then gives null. */
async function job<Value>(
  kind: Job,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value | null> {
  jobs.get(kind)?.abort();
  const controller = new AbortController();
  jobs.set(kind, controller);
  try {
    return await work(controller.signal);
  } catch (error) {
    if (controller.signal.aborted) return null;
    throw error;
  }
}

function surveyOf(results: Results, { styles }: Choice): Survey {
  const judgement = judge(results, { styles });
  const [ours = [], ...others] = judgement.groups;
  const differences: Survey['differences'] = {};
  for (const name of others.flat()) {
    const sides = [results[ours[0]], results[name]] as [Voter, Voter];
    const found = difference(...sides, { styles });
    if (found.fields.length > 0)
      differences[name] = { ...found, ...describeDifference(...sides, found) };
  }
  return {
    ...judgement,
    results,
    differences,
    pairs: differingPairs(results, judgement, { styles }),
  };
}

const api = {
  connect(askBridge: AskBridge): void {
    run = pageRunner(askBridge);
  },

  load(text: string): void {
    script = parseScript(text);
  },

  /** Reports each time that a backend answers, so that a slow one holds up no other. */
  survey: (choice: Choice, position: Position | null, report: (survey: Survey) => void) =>
    job('survey', async (signal) => {
      const part = position ? scriptUpTo(script, position) : script;
      const answers: Results = {};
      const ask = async (name: BackendName): Promise<void> => {
        answers[name] = await run(name, part, { styles: choice.styles, signal });
        const inOrder = choice.with.flatMap((each) =>
          answers[each] ? [[each, answers[each]]] : [],
        );
        if (!signal.aborted) report(surveyOf(Object.fromEntries(inOrder) as Results, choice));
      };
      await Promise.all(choice.with.map(ask));
    }),

  /** `found` is null if the backends never part. */
  divergence: (pairs: Pair[], { styles }: Choice): Promise<{ found: Divergence | null } | null> =>
    job('divergence', async (signal) => ({
      found: await earliestDivergence(script, pairs, run, { styles, signal }),
    })),

  shrink: (
    keep: Keep,
    { styles }: Choice,
    report: (progress: Shrinking) => void,
  ): Promise<Shrunk | null> =>
    job('shrink', async (signal) => {
      const whole = script;
      const condition =
        'pair' in keep
          ? await backendsDiffer(whole, keep.pair, run, { styles, signal })
          : 'rule' in keep
            ? findingStays(whole, keep.rule)
            : expectFails(whole);
      let reportedAt = 0;
      const { script: small, complete } = await shrink(condition.script, condition.holds, {
        signal,
        onProgress({ script: best, tries, phase }) {
          if (performance.now() - reportedAt < PROGRESS_MS) return;
          reportedAt = performance.now();
          report({ bytes: best.bytes.length, tries, phase });
        },
      });
      const [from, to] = [whole.bytes.length, small.bytes.length];
      return { text: formatScript(small), from, to, complete, description: condition.description };
    }),

  cancel(kind: Job): void {
    jobs.get(kind)?.abort();
  },

  /** The whole comparison at the script's end, for a bug report. */
  compare: (choice: Choice): Promise<Comparison> => compare(script, { ...choice, run }),
};

export type CompareApi = typeof api;

expose(api);
