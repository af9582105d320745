import type { Terminal } from '../../terminal/index.ts';
import { watchSequences } from './search.ts';
import { type Subject, watchSubject } from './subject.ts';
import { finish, type Task } from './task.ts';
import type { Timeline } from './timeline.ts';
import { type Hit, lastHits, nextHit, type Watch } from './watch.ts';

export type Breakpoint =
  /** A change to a cell, the cursor, the pen, the screen or a mode. */
  | Subject
  /** A kind (`erase`), a mnemonic (`DECSTBM`) or a piece of the bytes (`?1049`). */
  | { kind: 'sequence'; query: string }
  /** A step after which the screen shows this text more often than before. */
  | { kind: 'text'; text: string }
  /** One step, such as the first of a line of the script. */
  | { kind: 'step'; step: number };

export type Direction = 'forward' | 'backward';

export interface Stop {
  step: number;
  /** The index of the breakpoint. */
  breakpoint: number;
}

/** The nearest step after `from`, or before it, that hits one of the breakpoints. */
export function runToBreakpoint(
  timeline: Timeline,
  from: number,
  direction: Direction,
  breakpoints: Breakpoint[],
): Stop | null {
  return finish(runningToBreakpoint(timeline, from, direction, breakpoints));
}

export function* runningToBreakpoint(
  timeline: Timeline,
  from: number,
  direction: Direction,
  breakpoints: Breakpoint[],
): Task<Stop | null> {
  const watches = breakpoints.map((breakpoint) => watchFor(timeline, breakpoint));
  const hit: Hit | null | undefined =
    direction === 'forward'
      ? yield* nextHit(timeline, from, watches)
      : (yield* lastHits(timeline, from - 1, watches, 1))[0];
  return hit ? { step: hit.step, breakpoint: hit.watch } : null;
}

function watchFor(timeline: Timeline, breakpoint: Breakpoint): Watch {
  switch (breakpoint.kind) {
    case 'sequence':
      return watchSequences(timeline, breakpoint.query);
    case 'text':
      return watchText(timeline, breakpoint.text);
    case 'step':
      return { wants: (step) => step === breakpoint.step, read: () => '', hits: () => true };
    default:
      return watchSubject(timeline, breakpoint);
  }
}

const decoder = new TextDecoder();

function watchText(timeline: Timeline, text: string): Watch {
  const plain = /^[ -~]+$/.test(text);
  return {
    wants(step: number): boolean {
      const kind = timeline.kind(step);
      if (kind === 'screens' || kind === 'rectangles' || kind === 'resize') return true;
      if (kind !== 'text' && kind !== 'erase' && kind !== 'lines') return false;
      const run = decoder.decode(timeline.bytesOf(step));
      // Deleting characters or columns can close a gap; no other erasure makes text.
      if (kind !== 'text') return /[P~]$/.test(run);
      // A character set may turn any letter into the text's other characters, and REP repeats.
      return !plain || run.startsWith('\x1b') || overlaps(run, text);
    },
    read: (terminal) => String(text === '' ? 0 : screenText(terminal).split(text).length - 1),
    hits: (before, after) => Number(after) > Number(before),
  };
}

/** Whether a run could be, or hold, a part of the text where the two meet on the screen. */
function overlaps(run: string, text: string): boolean {
  if (run.includes(text) || text.includes(run)) return true;
  for (let length = 1; length < text.length; length++) {
    if (run.endsWith(text.slice(0, length)) || run.startsWith(text.slice(-length))) return true;
  }
  return false;
}

/** A full row runs on into the next, so that text which wrapped is found. */
function screenText(terminal: Terminal): string {
  return terminal
    .lines()
    .map((line) => (line.length < terminal.cols ? `${line} \n` : line))
    .join('');
}
