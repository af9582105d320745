import type { Position, TextRange } from '../engine/lab/script/index.ts';
import type { StepInfo } from '../engine/terminal/index.ts';
import type { LabDocument, Target } from './document.ts';

export { completions } from './completions.ts';

export interface Annotation {
  range: TextRange;
  info: StepInfo;
}

/** More than a window of the editor shows, however dense its lines. */
const MOST_ANNOTATIONS = 4000;

/** What each step does in a range of the text, and within `margin` bytes on either side. */
export function annotate(document: LabDocument, range: TextRange, margin: number): Annotation[] {
  const { timeline, sourceMap } = document;
  const first = sourceMap.offsetAt(range.line, range.column) - margin;
  const end = sourceMap.offsetAt(range.endLine, range.endColumn) + margin;
  const stepper = timeline.stepperAt(timeline.stepOfByte(Math.max(0, first)) - 1);
  const annotations: Annotation[] = [];
  while (stepper.offset < end && annotations.length < MOST_ANNOTATIONS) {
    const start = stepper.offset;
    const kind = stepper.step < timeline.length ? stepper.next() : null;
    if (kind === null) break;
    if (kind === 'resize') continue;
    const info = stepper.terminal.describeStep();
    annotations.push({ range: sourceMap.rangeOf(start, stepper.offset - start), info });
  }
  return annotations;
}

/** Where a directive must stand to take effect at a position. */
export function placeOf(
  { sourceMap, script }: LabDocument,
  { offset, resizes }: Position,
): { line: number; column: number } {
  const here = script.events.filter((event) => event.offset === offset && event.type === 'resize');
  const resizeLine = here[resizes - 1]?.line;
  if (resizeLine) return { line: resizeLine, column: Infinity };
  if (offset === 0) return { line: here[0]?.line ?? sourceMap.rangeOf(0, 0).line, column: 1 };
  const { endLine, endColumn } = sourceMap.rangeOf(offset - 1, 1);
  return { line: endLine, column: endColumn };
}

/**
 * What gave the screen the size that it has at a target: the line of a `@resize`, the script's start,
 * or a sequence.
 */
export function sizedBy(document: LabDocument, target: Target): number | 'start' | 'sequence' {
  const { timeline, script } = document;
  const step = timeline.stepAt(document.positionOf(target));
  const last = timeline.marks().resizes.findLast((each) => each <= step);
  const given = (last === undefined ? null : timeline.step(last).resize) ?? script.size;
  const { cols, rows } = timeline.terminalAt(step);
  if (cols !== given.cols || rows !== given.rows) return 'sequence';
  return last === undefined ? 'start' : document.rangeOf(last).line;
}
