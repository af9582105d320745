// Shrinking, as the page asks for it.
import { BackendLost, type Pair, type Runner } from '../engine/lab/compare/index.ts';
import type { CellPlace, DifferenceOptions } from '../engine/lab/dump/index.ts';
import {
  formatScript,
  scriptUpTo,
  type Position,
  type Script,
} from '../engine/lab/script/index.ts';
import {
  everyDifference,
  expectFails,
  findingStays,
  forAnyWindow,
  shrink,
  type Condition,
  type ShrinkPhase,
} from '../engine/lab/shrink/index.ts';

/** Two backends, and the step and the cell at which the user looks at them. */
export interface Focus {
  pair: Pair;
  at: Position | null;
  cell: CellPlace | null;
}

/** `nth` counts the pair's differences from 0. */
export type Keep = (Focus & { nth: number }) | { expect: true } | { rule: string };

export interface Shrinking {
  description: string;
  bytes: number;
  tries: number;
  phase: ShrinkPhase;
}

export interface Shrunk {
  text: string;
  from: number;
  to: number;
  complete: boolean;
  /** Which backend went out of reach on the way, and why. */
  lost?: string;
  description: string;
  /** Null if none was found, and left out if none was sought. */
  anyWindow?: { text: string; shows: string } | null;
}

type Options = DifferenceOptions & { signal: AbortSignal };

const PROGRESS_MS = 100;

function conditionsOf(
  whole: Script,
  { pair, at, cell }: Focus,
  run: Runner,
  options: Options,
): Promise<Condition[]> {
  const script = at ? scriptUpTo(whole, at) : whole;
  return everyDifference(script, pair, run, { ...options, cell, atStep: at !== null });
}

/** Each in words. The first is the one in focus. */
export async function differencesToKeep(
  ...args: Parameters<typeof conditionsOf>
): Promise<string[]> {
  return (await conditionsOf(...args)).map(({ description }) => description);
}

export async function shrinkKeeping(
  whole: Script,
  keep: Keep,
  run: Runner,
  options: Options,
  report: (progress: Shrinking) => void,
): Promise<Shrunk> {
  const { script: start, holds, description } = await conditionOf(whole, keep, run, options);
  let reportedAt = -Infinity;
  const { script, complete, lost } = await shrink(start, holds, {
    signal: options.signal,
    onProgress({ script: best, tries, phase }) {
      if (performance.now() - reportedAt < PROGRESS_MS) return;
      reportedAt = performance.now();
      report({ description, bytes: best.bytes.length, tries, phase });
    },
  });
  const [from, to] = [whole.bytes.length, script.bytes.length];
  const shrunk = { text: formatScript(script), from, to, complete, lost, description };
  if (!complete || !('pair' in keep)) return shrunk;
  try {
    const found = await forAnyWindow(script, keep.pair, run, options);
    return {
      ...shrunk,
      anyWindow: found && { text: formatScript(found.script), shows: found.shows },
    };
  } catch (error) {
    if (error instanceof BackendLost) return { ...shrunk, lost: error.message };
    if (options.signal.aborted) return shrunk;
    throw error;
  }
}

async function conditionOf(
  whole: Script,
  keep: Keep,
  run: Runner,
  options: Options,
): Promise<Condition> {
  if ('rule' in keep) return findingStays(whole, keep.rule);
  if ('expect' in keep) return expectFails(whole);
  const condition = (await conditionsOf(whole, keep, run, options)).at(keep.nth);
  if (!condition) throw new Error(`${keep.pair.join(' and ')} no longer differ in that way`);
  return condition;
}
