// Caches that spare a pass over a timeline from repeating its work.
import { STEP_KINDS } from './step-index.ts';
import type { Timeline } from './timeline.ts';

/** A pass saves its result this many steps before the end, so that edits there keep it valid. */
const MARGIN = 512;

export function memoPoint(timeline: Timeline): number {
  return Math.max(0, timeline.length - MARGIN);
}

interface Saved<Value> {
  step: number;
  revision: number;
  value: Value;
}

/** What a pass had found by some step. It is dropped when the script is edited before that step. */
export class Memo<Value> {
  private readonly notes = new WeakMap<Timeline, Map<string, Saved<Value>>>();

  keep(timeline: Timeline, key: string, step: number, value: Value): void {
    if (!this.notes.has(timeline)) this.notes.set(timeline, new Map());
    if (step > 0) this.notes.get(timeline)!.set(key, { step, value, revision: timeline.revision });
  }

  recall(timeline: Timeline, key: string): Saved<Value> | null {
    const notes = this.notes.get(timeline);
    for (const [name, { step, revision }] of notes ?? []) {
      if (timeline.keptSince(revision) < step) notes!.delete(name);
    }
    return notes?.get(key) ?? null;
  }
}

const LONGEST_CACHED = 12;
/** Up to this many bytes are a number in the key, which is quicker to make than a string. */
const LONGEST_NUMBER = 3;
const MOST_CACHED = 50_000;

/** Caches `ask` for short steps with the same bytes, which recordings are full of. */
export function cachedByBytes<Answer>(
  timeline: Timeline,
  ask: (step: number) => Answer,
): (step: number) => Answer {
  const answers = new Map<string | number, Answer>();
  const { bytes } = timeline.script;
  return (step) => {
    const [start, end] = [timeline.endOf(step - 1), timeline.endOf(step)];
    if (end - start > LONGEST_CACHED) return ask(step);
    const kind = timeline.kind(step);
    let key: string | number = end - start > LONGEST_NUMBER ? kind : STEP_KINDS.indexOf(kind) + 16;
    for (let at = start; at < end; at++)
      key = typeof key === 'number' ? key * 256 + bytes[at] : key + String.fromCharCode(bytes[at]);
    const known = answers.get(key);
    if (known !== undefined) return known;
    const answer = ask(step);
    if (answers.size < MOST_CACHED) answers.set(key, answer);
    return answer;
  };
}
