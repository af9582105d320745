import type { TraceRow } from '../../engine/lab/timeline/index.ts';
import type { TracePage } from '../../worker/debugger.area.ts';

/** Below this width, in pixels, a step's bytes, meaning and change do not fit side by side. */
const FOLDED_BELOW = 760;

/** A narrow pane is `folded`: two rows to a step. If it is short too, `brief`: no change shown. */
export type Layout = 'wide' | 'folded' | 'brief';

export function lineShape(width: number, isShort: boolean): { layout: Layout; height: number } {
  if (width >= FOLDED_BELOW) return { layout: 'wide', height: 24 };
  return isShort ? { layout: 'brief', height: 22 } : { layout: 'folded', height: 36 };
}

/** What went back to the program after a step. A query that got no reply is `unanswered`. */
interface Aside {
  type: 'reply' | 'input' | 'unanswered';
  step: number;
  bytes: string;
  meaning: string;
}

export type Line = { key: string; index: number } & ({ type: 'step'; row: TraceRow } | Aside);

/** The list scrolls by steps, so the lines of one must fit into a short pane. */
const MOST_ASIDES = 3;

interface Viewport {
  /** The index of the step at the top, how many lines fit, and the index that must stay in view. */
  first: number;
  capacity: number;
  current: number;
  atEnd: boolean;
}

/** A line for each. Of too many, the earlier ones share the first line. */
function asides(
  { type, step, index }: Pick<Aside, 'type' | 'step'> & { index: number },
  all: string[],
  meanings: string[],
): Line[] {
  const shared = Math.max(0, all.length - MOST_ASIDES);
  return all.slice(shared).map((bytes, at) => ({
    type,
    step,
    index,
    key: `${step}-${type}-${at}`,
    ...(at === 0 && shared > 0
      ? { bytes: all.slice(0, shared + 1).join(' '), meaning: '' }
      : { bytes, meaning: meanings[shared + at] }),
  }));
}

/** Replies and input take lines of their own, which may push the steps at the top out. */
export function visibleLines(
  page: TracePage,
  { first, capacity, current, atEnd }: Viewport,
): Line[] {
  const { inputs, inputMeanings } = page.early;
  const lines =
    first === 0 ? asides({ type: 'input', step: 0, index: -1 }, inputs, inputMeanings) : [];
  const rows = page.rows.slice(first - page.first, first - page.first + capacity + 1);
  for (const [place, row] of rows.entries()) {
    const index = first + place;
    lines.push({ type: 'step', key: String(row.step), index, row });
    const { step } = row;
    if (row.unanswered) lines.push(...asides({ type: 'unanswered', step, index }, [''], ['']));
    lines.push(...asides({ type: 'reply', step, index }, row.replies, row.replyMeanings));
    lines.push(...asides({ type: 'input', step, index }, row.inputs, row.inputMeanings));
  }
  const inView = current >= first && current < first + capacity;
  const top = inView ? lines.findIndex((line) => line.index === current) : lines.length;
  const afterCurrent = inView ? lines.findLastIndex((line) => line.index === current) + 1 : 0;
  const bottom = atEnd ? lines.length : afterCurrent;
  const skipped = Math.max(0, Math.min(top, bottom - capacity));
  return lines.slice(skipped, skipped + capacity + 1);
}
