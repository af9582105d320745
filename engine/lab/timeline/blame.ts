import type { Place } from '../../terminal/index.ts';
import { cellAt, cellHistory } from './cell-history.ts';
import { describeStep, type StepDescription } from './describe.ts';
import { checkSubject, describeCell, nameSubject, type Subject, watchSubject } from './subject.ts';
import { finish, type Task } from './task.ts';
import { checkStep, type Timeline } from './timeline.ts';
import { lastHits } from './watch.ts';

export interface BlameEntry extends StepDescription {
  action: 'wrote' | 'erased' | 'restyled' | 'set';
  /** What the step left there. */
  value: string;
  /** For a cell: where it stood then, which is not where it stands now if it has moved. */
  place?: Place;
}

/** The last step that set the subject, or nulls if none did. `history` has the earlier ones. */
export type Blame = { subject: string; at: number; value: string; history: BlameEntry[] } & (
  BlameEntry | { step: null; offset: null; length: null }
);

export interface BlameOptions {
  /** The step to look back from; the last one unless given. */
  at?: number;
  /** How many earlier steps to list. */
  history?: number;
}

/** Who set this? Throws a `RangeError` for a step, a cell or a mode that is not there. */
export function blame(timeline: Timeline, subject: Subject, options?: BlameOptions): Blame {
  return finish(blaming(timeline, subject, options));
}

export function* blaming(
  timeline: Timeline,
  subject: Subject,
  { at = timeline.length, history = 10 }: BlameOptions = {},
): Task<Blame> {
  checkStep(timeline, at, 0);
  checkSubject(subject);
  const entries: BlameEntry[] = [];
  let value: string;
  if (subject.kind === 'cell') {
    const place = placeOf(timeline, at, subject);
    value = describeCell(cellAt(timeline.terminalAt(at), place));
    for (const write of yield* cellHistory(timeline, at, place, Math.max(0, history) + 1)) {
      const { step, action, cell, place } = write;
      entries.push({ ...describeStep(timeline, step), action, value: describeCell(cell), place });
    }
  } else {
    const watch = watchSubject(timeline, subject);
    value = watch.read(timeline.terminalAt(at));
    for (const hit of yield* lastHits(timeline, at, [watch], Math.max(0, history) + 1)) {
      entries.push({ ...describeStep(timeline, hit.step), action: 'set', value: hit.value });
    }
  }
  const [last = { step: null, offset: null, length: null }, ...earlier] = entries;
  return { ...last, subject: nameSubject(subject), at, value, history: earlier };
}

function placeOf(timeline: Timeline, at: number, cell: Subject & { kind: 'cell' }): Place {
  const { row, col, grid = 'active' } = cell;
  const { cols, rows, altScreen, scrollback } = timeline.terminalAt(at).state();
  const height = grid === 'scrollback' ? scrollback : rows;
  if (!(row >= 1 && row <= height && col >= 1 && col <= cols)) {
    const what = grid === 'scrollback' ? 'scrollback' : 'screen';
    throw new RangeError(
      `there is no cell ${row},${col}: the ${what} has ${height} rows and ${cols} columns, counted from 1`,
    );
  }
  return { row, col, grid: grid === 'active' ? (altScreen ? 'alt' : 'primary') : grid };
}
