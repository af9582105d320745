import type { Terminal } from '../../terminal/index.ts';
import { escapeBytes, toUtf8 } from '../script/index.ts';
import { indexOfBytes, readQuery } from './query.ts';
import { watchSequences } from './search.ts';
import { checkSubject, type Subject, watchSubject } from './subject.ts';
import { finish, type Task } from './task.ts';
import { checkStep, type Timeline } from './timeline.ts';
import { type Hit, lastHits, nextHit, onSteps, type Watch } from './watch.ts';

export type Breakpoint =
  /** A change to a cell, the cursor, the pen, the screen or a mode. */
  | Subject
  /** A kind (`erase`), a mnemonic (`DECSTBM`), a piece (`?1049`), or bytes in any notation. */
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

/** Runs from a step to the nearest hit. Throws a RangeError for a breakpoint that cannot occur. */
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
  // `from` may be past the end, so that a backward run can include the last step.
  if (!(from > timeline.length)) checkStep(timeline, from, 0);
  const watches = breakpoints.map((breakpoint) => watchFor(timeline, breakpoint));
  const hit: Hit | null | undefined =
    direction === 'forward'
      ? yield* nextHit(timeline, from, watches)
      : (yield* lastHits(timeline, Math.min(from - 1, timeline.length), watches, 1))[0];
  return hit ? { step: hit.step, breakpoint: hit.watch } : null;
}

/** Throws a RangeError, as a run does, for a breakpoint on something that cannot occur. */
export function checkBreakpoint(timeline: Timeline, breakpoint: Breakpoint): void {
  watchFor(timeline, breakpoint);
}

function watchFor(timeline: Timeline, breakpoint: Breakpoint): Watch {
  switch (breakpoint.kind) {
    case 'sequence':
      return watchSequences(timeline, breakpoint.query);
    case 'text':
      return watchText(timeline, shownText(timeline, breakpoint.text));
    case 'step':
      if (timeline.done) checkStep(timeline, breakpoint.step, 1);
      return onSteps((step) => step === breakpoint.step);
    default:
      checkSubject(breakpoint);
      if (breakpoint.kind === 'cell') checkCell(timeline, breakpoint);
      return watchSubject(timeline, breakpoint);
  }
}

function checkCell(timeline: Timeline, { row, col, grid }: Subject & { kind: 'cell' }): void {
  if (grid === 'scrollback') throw new RangeError('a breakpoint cannot watch the scrollback');
  const sizes = timeline.sizes();
  if (!timeline.done || sizes.some(({ rows, cols }) => row <= rows && col <= cols)) return;
  const largest = sizes.filter(
    (size) =>
      !sizes.some((other) => other !== size && other.rows >= size.rows && other.cols >= size.cols),
  );
  const words = largest.slice(0, 3).map(({ rows, cols }) => `${rows} rows and ${cols} columns`);
  throw new RangeError(
    `there is no cell ${row},${col}: the screen has ${sizes.length > 1 ? 'at most ' : ''}${words.join(', or ')}, counted from 1`,
  );
}

const decoder = new TextDecoder();

/** The text to look for on the screen, with a notation such as `\u2713` decoded. */
function shownText(timeline: Timeline, text: string): string {
  if (text === '') throw new RangeError('a breakpoint on text must say which');
  // Do not decode what the script prints literally, such as a stray `^[[A`.
  const isPrinted = indexOfBytes(timeline, toUtf8(text)) >= 0;
  // Nor a command that a shell echoes key by key, such as `echo hi`.
  const isWords = /^[a-z]{3,} [^\\]*$/.test(text);
  const bytes = isPrinted || isWords ? null : readQuery(text).bytes;
  const shown = bytes ? decoder.decode(bytes) : text;
  if (!/\p{Cc}/u.test(shown)) return shown;
  throw new RangeError(
    `${escapeBytes(toUtf8(shown))} has a control, which never shows as text: stop at a sequence instead`,
  );
}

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
    read: (terminal) => String(screenText(terminal).split(text).length - 1),
    hits: (before, after) => Number(after) > Number(before),
  };
}

/** Whether printing this run could add to the text: one holds the other, or their ends overlap. */
function overlaps(run: string, text: string): boolean {
  if (run.includes(text) || text.includes(run)) return true;
  for (let length = 1; length < text.length; length++) {
    if (run.endsWith(text.slice(0, length)) || run.startsWith(text.slice(-length))) return true;
  }
  return false;
}

/** Joins each full row to the next, so that text which wrapped is found. */
function screenText(terminal: Terminal): string {
  return terminal
    .lines()
    .map((line) => (line.length < terminal.cols ? `${line} \n` : line))
    .join('');
}
