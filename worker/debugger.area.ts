// What web/debugger asks of the worker. A long job answers `undefined` if it was cancelled.
import { linting, type Finding } from '../engine/lab/lint/index.ts';
import {
  formatCheck,
  pinState,
  type Position,
  type TextRange,
} from '../engine/lab/script/index.ts';
import * as lab from '../engine/lab/timeline/index.ts';
import type { Breakpoint, Direction, Stop, TraceFilter } from '../engine/lab/timeline/queries.ts';
import { cancelJob, type JobName, jobProgress, runJob } from './debugger-jobs.ts';
import { type Marks, marksOf } from './debugger-marks.ts';
import type { LabDocument } from './document.ts';

export interface Problem extends Finding {
  /** The text of each of its `steps`. */
  ranges: TextRange[];
}

export interface TracePage {
  first: number;
  rows: lab.TraceRow[];
  /** What was typed before the first step. */
  early: Pick<lab.TraceRow, 'inputs' | 'inputMeanings'>;
}

/** Loaded lazily, since the queries import the format readers, which would slow the first load. */
const loadQueries = (): Promise<typeof import('../engine/lab/timeline/queries.ts')> =>
  import('../engine/lab/timeline/queries.ts');

let searches = 0;
/** The steps that the trace lists; `null` for all of them. */
let listed: Uint32Array | null = null;
let listsInput = false;

export const cancel = (_: LabDocument, job: JobName): void => cancelJob(job);
export const progress = (_: LabDocument, job: JobName): number => jobProgress(job);
export const marks = ({ timeline }: LabDocument): Marks => marksOf(timeline);
export const timeOf = ({ timeline }: LabDocument, step: number): number => timeline.timeOf(step);
export const stepAtTime = ({ timeline }: LabDocument, ms: number): number =>
  timeline.stepAtTime(ms);
export const parseSubject = (_: LabDocument, text: string): lab.Subject => lab.parseSubject(text);

/** Sets which steps the trace lists, and gives their number. */
export async function filterTrace(
  document: LabDocument,
  filter: TraceFilter | null,
): Promise<number | undefined> {
  cancelJob('search');
  const ticket = ++searches;
  const queries = filter && (await loadQueries());
  if (ticket !== searches) return undefined;
  const { timeline } = document;
  const steps =
    queries && (await runJob('search', timeline, queries.searchingSteps(timeline, filter)));
  if (steps === undefined) return undefined;
  [listed, listsInput] = [steps, filter?.exchanges ?? false];
  return steps?.length ?? timeline.length;
}

/** The index in the trace of a step, or of the last listed step before it. -1 if there is none. */
export function traceIndex(_: LabDocument, step: number): number {
  const steps = listed;
  return (steps ? lab.firstIndex(steps.length, (index) => steps[index] > step) : step) - 1;
}

export function traceStep(_: LabDocument, index: number): number {
  return listed ? listed[index] : index + 1;
}

export function tracePage({ timeline }: LabDocument, first: number, count: number): TracePage {
  const rows = listed
    ? lab.traceRows(
        timeline,
        listed.subarray(first, first + count).filter((step) => step <= timeline.length),
      )
    : lab.explain(timeline, { from: first + 1, to: first + count });
  const early =
    first === 0 && (!listed || listsInput)
      ? { inputs: lab.inputsAfter(timeline, 0), inputMeanings: lab.inputMeaningsAfter(timeline, 0) }
      : { inputs: [], inputMeanings: [] };
  return { first, rows: [...rows], early };
}

export function stepDetail(
  { timeline }: LabDocument,
  step: number,
  withParser: boolean,
): { row: lab.TraceRow; moves: lab.ParserMove[] } | null {
  const [row] = lab.explain(timeline, { from: step, to: step });
  return row ? { row, moves: withParser ? lab.parserWalk(timeline, step) : [] } : null;
}

export async function problems(document: LabDocument): Promise<Problem[] | undefined> {
  const findings = await runJob('problems', document.timeline, linting(document.timeline));
  return findings
    ?.filter(({ rule }) => document.timeline.done || !/^(left-|cut-off)/.test(rule))
    .map((finding) => ({
      ...finding,
      ranges: finding.steps.map((step) => document.rangeOf(step)),
    }));
}

export function blame(
  { timeline }: LabDocument,
  subject: lab.Subject,
  options: lab.BlameOptions,
): Promise<lab.Blame | undefined> {
  return runJob('blame', timeline, lab.blaming(timeline, subject, options));
}

/** A breakpoint as the page has it: one of the engine's kinds, or a line of the script. */
export type PageBreakpoint = Breakpoint | { kind: 'line'; line: number };

/** For each breakpoint, why it can never stop a run of this script, or `null`. */
export async function refusals(
  document: LabDocument,
  breakpoints: PageBreakpoint[],
): Promise<(string | null)[]> {
  const { checkBreakpoint } = await loadQueries();
  return breakpoints.map((breakpoint) => {
    try {
      checkBreakpoint(document.timeline, resolved(document, breakpoint));
      return null;
    } catch (error) {
      if (error instanceof RangeError) return error.message;
      throw error;
    }
  });
}

export async function run(
  document: LabDocument,
  from: number,
  direction: Direction,
  breakpoints: PageBreakpoint[],
): Promise<Stop | null | undefined> {
  const { runningToBreakpoint } = await loadQueries();
  const { timeline } = document;
  const all = breakpoints.map((breakpoint) => resolved(document, breakpoint));
  const start = Math.min(from, timeline.length);
  return runJob('run', timeline, runningToBreakpoint(timeline, start, direction, all));
}

/** A line stops a run at the step that holds its first byte, or at its resize. */
function resolved({ timeline, sourceMap }: LabDocument, breakpoint: PageBreakpoint): Breakpoint {
  if (breakpoint.kind !== 'line') return breakpoint;
  const { line } = breakpoint;
  const [before, after] = [line - 1, line].map((each) => sourceMap.positionAfterLine(each));
  if (before.offset === after.offset && before.resizes === after.resizes) {
    throw new RangeError(`line ${line} sends no bytes`);
  }
  const step = timeline.stepAt(before);
  return { kind: 'step', step: timeline.endOf(step) > before.offset ? step : step + 1 };
}

/** The `@expect` lines that hold at a point. */
export function pin(document: LabDocument, position: Position | null): string[] {
  const terminal = document.timeline.terminalAt(position ?? Infinity);
  return pinState(terminal).map((check) => `@expect ${formatCheck(check)}`);
}
