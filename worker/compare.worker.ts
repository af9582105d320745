// Comparing and shrinking have a worker of their own, so that they never hold up the panels.
import { expose } from 'comlink';
import {
  compare,
  earliestDivergence,
  readEvidence,
  type CompareOptions,
  type Comparison,
  type Divergence,
  type Pair,
  type Results,
  type Runner,
} from '../engine/lab/compare/index.ts';
import type { CellPlace } from '../engine/lab/dump/index.ts';
import { makeScript, parseScript, type Position } from '../engine/lab/script/index.ts';
import { reproductionOf, type AnyWindow } from '../engine/lab/shrink/index.ts';
import { backendNames, pageRunner, type AskBridge } from './compare-backends.ts';
import {
  differencesToKeep,
  shrinkKeeping,
  type Focus,
  type Keep,
  type Shrinking,
  type Shrunk,
} from './compare-shrink.ts';
import { surveyOf, type Survey } from './survey.ts';

export interface Picks {
  with: string[];
  styles: boolean;
  scrollback: boolean;
}

export interface Choice extends Picks {
  /** True while all terminals are selected, as by default. A missing one is then not an error. */
  optional: boolean;
}

/** What is to be compared. */
export interface Question extends Choice {
  at: Position | null;
  cell: CellPlace | null;
  evidence?: string;
}

type Job = 'survey' | 'divergence' | 'offers' | 'shrink';

const jobs = new Map<Job, AbortController>();
let run: Runner = pageRunner(() => Promise.resolve(null));
let script = makeScript();
/** The last survey's screens. Choosing a cell or a backend runs none again, so a dead bridge loses none. */
let kept = { script, key: '', results: {} as Results };

async function compareKeeping(
  question: Question,
  more: Pick<CompareOptions, 'signal' | 'onProgress'> = {},
): Promise<Comparison> {
  const key = JSON.stringify([question.at, question.styles, question.scrollback]);
  if (kept.script !== script || kept.key !== key) kept = { script, key, results: {} };
  const known = kept.results;
  const comparison = await compare(script, { ...question, ...more, run, known });
  for (const [name, result] of Object.entries(comparison.results)) {
    if (result.status === 'ok' && !result.recorded) known[name] = result;
  }
  return comparison;
}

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

const api = {
  connect(askBridge: AskBridge): void {
    run = pageRunner(askBridge);
  },

  backendNames,

  load(text: string): void {
    script = parseScript(text);
  },

  /** What a link's sender compared on. Null if the evidence cannot be used. */
  async picksOf(evidence: string): Promise<Picks | null> {
    const read = await readEvidence(evidence, script);
    return typeof read === 'string' ? null : { with: Object.keys(read.results), ...read.options };
  },

  /** Reports each time that a backend answers, so that a slow one holds up no other. */
  survey: (question: Question, report: (survey: Survey) => void): Promise<Survey | null> =>
    job('survey', async (signal) => {
      jobs.get('offers')?.abort();
      const onProgress = (comparison: Comparison): void => {
        signal.throwIfAborted();
        report(surveyOf(comparison, question.cell));
      };
      return surveyOf(await compareKeeping(question, { signal, onProgress }), question.cell);
    }),

  /** `found` is null if the backends never part. */
  divergence: (pairs: Pair[], choice: Choice): Promise<{ found: Divergence | null } | null> =>
    job('divergence', async (signal) => ({
      found: await earliestDivergence(script, pairs, run, { ...choice, signal }),
    })),

  /** For each pair, what Shrink can keep. */
  offers: (all: Focus[], choice: Choice): Promise<string[][] | null> =>
    job('offers', (signal) =>
      Promise.all(all.map((focus) => differencesToKeep(script, focus, run, { ...choice, signal }))),
    ),

  shrink: (
    keep: Keep,
    choice: Choice,
    report: (progress: Shrinking) => void,
  ): Promise<Shrunk | null> =>
    job('shrink', (signal) => shrinkKeeping(script, keep, run, { ...choice, signal }, report)),

  cancel(kind: Job): void {
    jobs.get(kind)?.abort();
  },

  /** For a link or a report. It is no job, so that the view's own comparison cannot cancel it. */
  compare: (question: Question): Promise<Comparison> => compareKeeping(question),

  reproduction: (comparison: Comparison): Promise<AnyWindow | null> =>
    reproductionOf(script, comparison, run),
};

export type CompareApi = typeof api;

expose(api);
