import type { Family, StepInfo, Syntax } from '../../terminal/types.ts';
import { escapeBytes } from '../script/index.ts';
import type { Stepper } from './stepper.ts';
import type { Timeline } from './timeline.ts';

const SHOWN_BYTES = 200;

/** A step in words. */
export interface StepDescription extends Omit<StepInfo, 'syntax' | 'family'> {
  step: number;
  offset: number;
  length: number;
  /** Its first 200 bytes in script notation. For a resize, the `@resize` directive. */
  bytes: string;
  syntax: Syntax | 'resize';
  family: Family;
}

export function describeStep(timeline: Timeline, step: number): StepDescription {
  return describeLast(timeline, replayer(timeline)(step));
}

/** Returns a function that replays up to and including a step. It is quick for rising steps. */
export function replayer(timeline: Timeline): (step: number) => Stepper {
  let stepper: Stepper | null = null;
  return (step) => {
    if (stepper?.step !== step) stepper = timeline.stepperAt(step - 1, stepper).advanceTo(step);
    return stepper;
  };
}

/** Describes the step that a stepper has just taken. */
export function describeLast(timeline: Timeline, stepper: Stepper): StepDescription {
  const { step, offset, length, family, resize } = timeline.step(stepper.step);
  if (!resize) {
    const bytes = showBytes(timeline.bytesOf(step));
    const info = stepper.terminal.describeStep();
    const { syntax, control, mnemonic, name, notation, meaning, params, modes, remark, quirks } =
      info;
    // prettier-ignore
    return {
      step, offset, length, bytes, syntax, family: info.family, control, mnemonic, name, notation,
      meaning, params, modes, remark, quirks,
    };
  }
  return {
    step,
    offset,
    length,
    bytes: `@resize ${resize.cols}x${resize.rows}`,
    syntax: 'resize',
    family,
    control: null,
    mnemonic: '',
    name: 'Resize',
    notation: '',
    meaning: `the window becomes ${resize.cols} columns by ${resize.rows} rows`,
    params: [],
    modes: [],
    remark: null,
    quirks: [],
  };
}

export function showBytes(bytes: Uint8Array): string {
  if (bytes.length <= SHOWN_BYTES) return escapeBytes(bytes);
  let end = SHOWN_BYTES;
  while (end > SHOWN_BYTES - 3 && (bytes[end] & 0xc0) === 0x80) end--;
  return `${escapeBytes(bytes.subarray(0, end))}…`;
}
