import { readNotation } from '../import/index.ts';
import type { Timeline } from './timeline.ts';

/** The text of a search or a breakpoint, read as bytes. Callers also try it as plain words. */
export interface Query {
  /** The bytes that it spells, if it is in a notation such as `\033[2J`. */
  bytes: Uint8Array | null;
  /** Set if it looks like a notation but cannot be read. */
  error: RangeError | null;
}

export function readQuery(text: string): Query {
  try {
    return { bytes: readNotation(text), error: null };
  } catch (error) {
    const reason = (error as Error).message.replace(/^line 1(, |: )/, '');
    return { bytes: null, error: new RangeError(`cannot read "${text}": ${reason}`) };
  }
}

/** The first offset from `from` and before `to` at which the script has these bytes, or -1. */
export function indexOfBytes(
  { script }: Timeline,
  wanted: Uint8Array,
  from = 0,
  to = Infinity,
): number {
  const { bytes } = script;
  const last = Math.min(to - 1, bytes.length - wanted.length);
  for (let at = Math.max(0, from); at <= last; at++) {
    let same = 0;
    while (same < wanted.length && bytes[at + same] === wanted[same]) same++;
    if (same === wanted.length) return at;
  }
  return -1;
}

/** Whether a step holds a part of these bytes, which may run over several steps. */
export function touches(timeline: Timeline, step: number, wanted: Uint8Array): boolean {
  const [start, end] = [timeline.endOf(step - 1), timeline.endOf(step)];
  return end > start && indexOfBytes(timeline, wanted, start - wanted.length + 1, end) >= 0;
}

/** Whether these bytes end within a step. */
export function completes(timeline: Timeline, step: number, wanted: Uint8Array): boolean {
  const lead = wanted.length - 1;
  const [start, end] = [timeline.endOf(step - 1), timeline.endOf(step)];
  return indexOfBytes(timeline, wanted, start - lead, end - lead) >= 0;
}
