// Bytes that a terminal sends, given as if a program had printed them.
import { CONTROLS } from '../../terminal/controls/table.ts';
import { controlId } from '../../terminal/docs.ts';
import { decodeInput } from '../../terminal/input/decode.ts';
import type { InputEvent } from '../../terminal/input/events.ts';
import { Terminal } from '../../terminal/terminal.ts';
import type { StepInfo } from '../../terminal/types.ts';
import { escapeBytes } from '../script/index.ts';
import { describeInput } from './exchange.ts';

export interface AsInput {
  /** In script notation. */
  bytes: string;
  description: string;
  /** Its name, if the bytes are one press of a key and nothing else. */
  key: string | null;
}

const LONGEST = 4096;
const SS3_LENGTH = 3;
/** Output all the same: the Linux console's cursor shapes, and a move with a needless parameter. */
const ODD_OUTPUT = /^CSI (\? (?!1;[02] |6\d;)[\d;]+ c|1;1? [A-H])$/;

type Step = Pick<StepInfo, 'control' | 'notation' | 'params'> & { syntax: string };

/** Whether no terminal could make sense of this step. An unknown OSC may well be another's own. */
function isSenseless({ syntax, control, notation, params }: Step): boolean {
  if (control === 'SS3') return true;
  if (syntax !== 'csi' && syntax !== 'dcs') return false;
  const isUnknown = control === null || (params.length > 0 && params.length > mostParams(control));
  return isUnknown && !ODD_OUTPUT.test(notation);
}

let limits: Map<string, number> | undefined;

function mostParams(id: string): number {
  limits ??= new Map(CONTROLS.map((control) => [controlId(control), control.mostParams]));
  return limits.get(id) ?? Infinity;
}

const isNamed = ({ kind }: InputEvent): boolean => kind !== 'text' && kind !== 'unknown';

function offer(bytes: Uint8Array, [first, second]: InputEvent[]): AsInput {
  // F3 with a modifier may just as well be a cursor report.
  const mayBeReply = bytes[1] === 0x5b && bytes.at(-1) === 0x52;
  const isPress = !second && first.kind === 'key' && first.type === 'press' && !mayBeReply;
  const description = describeInput(bytes);
  return { bytes: escapeBytes(bytes), description, key: isPress ? first.key : null };
}

/** What the step at this place is as input, if it makes no sense as output. */
export function stepAsInput(
  step: Step,
  script: Uint8Array,
  { offset, length }: { offset: number; length: number },
): AsInput | null {
  if (length > LONGEST || !isSenseless(step)) return null;
  // As output, the last letter of `ESC O P` is the next step.
  const bytes = script.subarray(offset, offset + (step.control === 'SS3' ? SS3_LENGTH : length));
  const events = decodeInput(bytes);
  const isOne = events.length === 1 && isNamed(events[0]) && bytes.length > 2;
  return isOne ? offer(bytes, events) : null;
}

/** What these bytes are as input, if all of them are, and some make no sense as output. */
export function asInput(all: Uint8Array): AsInput | null {
  if (all.length > LONGEST) return null;
  // A line break at the end came with the copy, or from `echo`.
  const bytes = all.subarray(0, all.findLastIndex((byte) => byte !== 0x0a && byte !== 0x0d) + 1);
  if (bytes[0] !== 0x1b) return null;
  const events = decodeInput(bytes);
  if (!events.every(isNamed)) return null;
  const isNoOutput = ({ offset, length }: InputEvent): boolean => {
    const terminal = new Terminal({ cols: 2, rows: 2 });
    const taken = terminal.step(bytes, offset, offset + length) - offset;
    return stepAsInput(terminal.describeStep(), bytes, { offset, length: taken }) !== null;
  };
  return events.some(isNoOutput) ? offer(bytes, events) : null;
}
