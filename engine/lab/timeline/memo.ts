import type { Timeline } from './timeline.ts';

/** Work is noted this many steps before the end, so that typing and deleting there leave it valid. */
const MARGIN = 512;

export function memoPoint(timeline: Timeline): number {
  return Math.max(0, timeline.length - MARGIN);
}

export interface Noted<Value> {
  step: number;
  value: Value;
}

/** What a pass over a timeline had found by some step, kept for as long as edits come after it. */
export class Memo<Value> {
  private readonly notes = new WeakMap<
    Timeline,
    Map<string, Noted<Value> & { revision: number }>
  >();

  keep(timeline: Timeline, key: string, step: number, value: Value): void {
    if (!this.notes.has(timeline)) this.notes.set(timeline, new Map());
    if (step > 0) this.notes.get(timeline)!.set(key, { step, value, revision: timeline.revision });
  }

  recall(timeline: Timeline, key: string): Noted<Value> | null {
    const notes = this.notes.get(timeline);
    for (const [name, { step, revision }] of notes ?? []) {
      if (timeline.keptSince(revision) < step) notes!.delete(name);
    }
    return notes?.get(key) ?? null;
  }
}
