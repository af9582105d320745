// Plays a script and says where its frames begin and end.
import { machineOf, Terminal } from '../../terminal/terminal.ts';
import { type Script, type ScriptEvent, terminalOptions } from '../script/script.ts';
import type { StepKind } from '../timeline/step-index.ts';
import { Stepper } from '../timeline/stepper.ts';
import type { Task } from '../timeline/task.ts';

/** Where a frame is: its bytes, and its first and last step. */
export interface Span {
  offset: number;
  length: number;
  step: number;
  lastStep: number;
  /** Whether it is a bracket of mode 2026. */
  synchronized: boolean;
}

export interface Watcher {
  /** Whether the frame so far ends here, before the step at `offset`. `pause` is null if no write ends here. */
  endsBefore(offset: number, pause: number | null): boolean;
  afterStep?(kind: StepKind, stepper: Stepper): void;
  /** `isUnended` is set for a bracket that the next one or a time-out ended. */
  endFrame(span: Span, isUnended: boolean): void;
  afterResize(): void;
}

/** Terminals give up on a synchronized update after about this long. */
const UPDATE_TIMEOUT_MS = 1000;
const STEPS_A_SLICE = 1 << 14;

export function* cutting(script: Script, watch: (terminal: Terminal) => Watcher): Task<void> {
  const { bytes, events } = script;
  const stepper = new Stepper(script, new Terminal(terminalOptions(script)));
  const term = machineOf(stepper.terminal);
  const watcher = watch(stepper.terminal);
  let start = { offset: 0, step: 1, synchronized: false, printed: 0, waited: 0 };
  const cut = (offset: number, step: number, isUnended = false): void => {
    const { synchronized } = start;
    const span = {
      offset: start.offset,
      length: offset - start.offset,
      step: start.step,
      lastStep: step,
      synchronized,
    };
    if (span.length > 0) watcher.endFrame(span, isUnended);
    start = { offset, step: step + 1, synchronized: false, printed: term.cellsPrinted, waited: 0 };
  };

  for (let next = 0, wasOn = false; ;) {
    const { offset, step } = stepper;
    // A write that ends inside a sequence counts as ending after it.
    let pause: number | null = null;
    for (
      let event: ScriptEvent;
      next < events.length && (event = events[next]).offset <= offset;
      next++
    ) {
      if (event.type === 'wait' || event.type === 'split')
        pause = (pause ?? 0) + (event.type === 'wait' ? event.ms : 0);
    }
    if (start.synchronized && (start.waited += pause ?? 0) >= UPDATE_TIMEOUT_MS)
      cut(offset, step, true);
    else if (!start.synchronized && watcher.endsBefore(offset, pause)) cut(offset, step);
    if (stepper.event < next && resizeIsNext(events, stepper)) {
      const { synchronized } = start;
      cut(offset, step);
      start.synchronized = synchronized;
    }

    const kind = stepper.next();
    if (kind === null) return cut(offset, step);
    if (kind === 'resize') {
      start.step = stepper.step + 1;
      watcher.afterResize();
    } else if (kind === 'modes' || kind === 'device' || kind === 'screens') {
      const isOn = stepper.terminal.mode('?2026');
      const hasDrawn = start.waited > 0 || term.cellsPrinted > start.printed;
      const begins =
        isOn &&
        (!wasOn ||
          ((hasDrawn || !start.synchronized) && setsMode(bytes.subarray(offset, stepper.offset))));
      if (begins) {
        cut(offset, step, start.synchronized);
        start.synchronized = true;
      }
      watcher.afterStep?.(kind, stepper);
      if (!isOn && start.synchronized) cut(stepper.offset, stepper.step);
      wasOn = isOn;
    } else {
      watcher.afterStep?.(kind, stepper);
    }
    if (stepper.step % STEPS_A_SLICE === 0) yield offset / bytes.length;
  }
}

function resizeIsNext(events: ScriptEvent[], { event, offset }: Stepper): boolean {
  for (let at = event; events[at]?.offset <= offset; at++)
    if (events[at].type === 'resize') return true;
  return false;
}

function setsMode(sequence: Uint8Array): boolean {
  return sequence.length < 64 && /[?;]2026(;[;\d]*)?h$/.test(String.fromCharCode(...sequence));
}
