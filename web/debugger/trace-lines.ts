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

/** A line of the trace: a step, or the replies or typed input that followed it. */
export type Line = { key: string; index: number } & (
  { type: 'step'; row: TraceRow } | { type: 'reply' | 'input'; step: number; bytes: string }
);

interface Viewport {
  /** The index of the step at the top, how many lines fit, and the index that must stay in view. */
  first: number;
  capacity: number;
  current: number;
  atEnd: boolean;
}

function asides(type: 'reply' | 'input', step: number, index: number, all: string[]): Line[] {
  return all.length === 0
    ? []
    : [{ type, key: `${step}-${type}`, index, step, bytes: all.join(' ') }];
}

/** Replies and input take lines of their own, which may push the steps at the top out. */
export function visibleLines(
  page: TracePage,
  { first, capacity, current, atEnd }: Viewport,
): Line[] {
  const lines = first === 0 ? asides('input', 0, -1, page.earlyInputs) : [];
  const rows = page.rows.slice(first - page.first, first - page.first + capacity + 1);
  for (const [place, row] of rows.entries()) {
    const index = first + place;
    lines.push({ type: 'step', key: String(row.step), index, row });
    lines.push(...asides('reply', row.step, index, row.replies));
    lines.push(...asides('input', row.step, index, row.inputs));
  }
  const inView = current >= first && current < first + capacity;
  const top = inView ? lines.findIndex((line) => line.index === current) : lines.length;
  const afterCurrent = inView ? lines.findLastIndex((line) => line.index === current) + 1 : 0;
  const bottom = atEnd ? lines.length : afterCurrent;
  const skipped = Math.max(0, Math.min(top, bottom - capacity));
  return lines.slice(skipped, skipped + capacity + 1);
}
