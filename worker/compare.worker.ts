// Comparing and shrinking have a worker of their own, so that they never hold up the panels.
import { expose } from 'comlink';
import {
  compare,
  differencesOf,
  earliestDivergence,
  judge,
  pairsToFollow,
  type Comparison,
  type Differences,
  type Divergence,
  type Judgement,
  type Pair,
  type Results,
  type Runner,
} from '../engine/lab/compare/index.ts';
import {
  formatScript,
  makeScript,
  parseScript,
  scriptUpTo,
  type Position,
} from '../engine/lab/script/index.ts';
import {
  backendsDiffer,
  expectFails,
  findingStays,
  shrink,
  type ShrinkPhase,
} from '../engine/lab/shrink/index.ts';
import { lastFrameOf, Timeline } from '../engine/lab/timeline/index.ts';
import { backendNames, pageRunner, type AskBridge } from './compare-backends.ts';

export interface Choice {
  with: string[];
  /** True while all terminals are selected, as by default. A missing one is then not an error. */
  optional: boolean;
  styles: boolean;
  scrollback: boolean;
}

/** A comparison as far as it has come. */
export interface Survey extends Judgement {
  results: Results;
  differences: Differences;
  /** The pairs that differ here; if none does, the engine with each backend that answered. */
  pairs: Pair[];
  /** These two are looked for at the end of the script, once every backend has answered. */
  lastFrame?: Position | null;
  onTheWay?: Divergence | null;
}

export type Keep = { pair: Pair; at: Position | null } | { expect: true } | { rule: string };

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

/** Starting a job cancels the previous job of the same kind, which then resolves to null. */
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

function surveyOf(results: Results, choice: Choice): Survey {
  const judgement = judge(results, choice);
  const differences = differencesOf(results, judgement, choice);
  return { ...judgement, results, differences, pairs: pairsToFollow(results, judgement, choice) };
}

const api = {
  connect(askBridge: AskBridge): void {
    run = pageRunner(askBridge);
  },

  backendNames,

  load(text: string): void {
    script = parseScript(text);
  },

  /** Reports each time that a backend answers, so that a slow one holds up no other. */
  survey: (choice: Choice, position: Position | null, report: (survey: Survey) => void) =>
    job('survey', async (signal) => {
      const part = position ? scriptUpTo(script, position) : script;
      const { styles, scrollback } = choice;
      const answers: Results = {};
      let survey = surveyOf(answers, choice);
      const update = (next: Survey): void => {
        signal.throwIfAborted();
        report((survey = next));
      };
      const ask = async (name: string): Promise<void> => {
        answers[name] = await run(name, part, { styles, scrollback, signal });
        const inOrder = choice.with.flatMap((each) =>
          answers[each] ? [[each, answers[each]]] : [],
        );
        update(surveyOf(Object.fromEntries(inOrder) as Results, choice));
      };
      await Promise.all(choice.with.map(ask));
      if (position) return;
      update({ ...survey, lastFrame: lastFrameOf(Timeline.of(part)) });
      if (survey.groups.length > 1) return;
      const looking = { ...choice, quick: true, signal };
      update({ ...survey, onTheWay: await earliestDivergence(part, survey.pairs, run, looking) });
    }),

  /** `found` is null if the backends never part. */
  divergence: (pairs: Pair[], choice: Choice): Promise<{ found: Divergence | null } | null> =>
    job('divergence', async (signal) => ({
      found: await earliestDivergence(script, pairs, run, { ...choice, signal }),
    })),

  shrink: (
    keep: Keep,
    choice: Choice,
    report: (progress: Shrinking) => void,
  ): Promise<Shrunk | null> =>
    job('shrink', async (signal) => {
      const whole = script;
      const condition =
        'pair' in keep
          ? await backendsDiffer(keep.at ? scriptUpTo(whole, keep.at) : whole, keep.pair, run, {
              ...choice,
              signal,
            })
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

  /** The whole comparison, for a bug report. */
  compare: (choice: Choice, at: Position | null): Promise<Comparison> =>
    compare(script, { ...choice, at, run }),
};

export type CompareApi = typeof api;

expose(api);
