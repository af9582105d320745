import { readScript, type Position, type TextRange } from '../engine/lab/script/index.ts';
import {
  asInput,
  describeInput,
  explain,
  stepAsInput,
  type AsInput,
  type TraceRow,
} from '../engine/lab/timeline/index.ts';
import type { StepInfo } from '../engine/terminal/index.ts';
import type { LabDocument, Target } from './document.ts';

export { completions } from './completions.ts';

export interface Annotation {
  range: TextRange;
  info: StepInfo;
  step: number;
  asInput: AsInput | null;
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
    const length = stepper.offset - start;
    annotations.push({
      range: sourceMap.rangeOf(start, length),
      info,
      step: stepper.step,
      asInput: stepAsInput(info, timeline.script.bytes, { offset: start, length }),
    });
  }
  return annotations;
}

export type Answers = Pick<TraceRow, 'replies' | 'replyMeanings' | 'unanswered'>;

/** What the terminal sent back at a step. */
export function answersAt({ timeline }: LabDocument, step: number): Answers {
  const row = [...explain(timeline, { from: step, to: step })].at(0);
  const { replies = [], replyMeanings = [], unanswered = false } = row ?? {};
  return { replies, replyMeanings, unanswered };
}

/** What the bytes of the `@input`, or of the check of a reply, in this line mean. */
export function inputInLine(_: LabDocument, line: string): string | null {
  const event = readScript(line).script.events.at(0);
  if (event?.type === 'input') return describeInput(event.bytes);
  const check = event?.type === 'expect' ? event.check : null;
  return check?.what === 'reply' ? describeInput(check.bytes) : null;
}

export function textAsInput(_: LabDocument, text: string): AsInput | null {
  const { script, errors } = readScript(text);
  return errors.length === 0 ? asInput(script.bytes) : null;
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
