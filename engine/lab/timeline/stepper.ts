import type { Terminal } from '../../terminal/index.ts';
import type { Script, ScriptEvent } from '../script/script.ts';
import type { StepKind } from './step-index.ts';

export type CloneOptions = Parameters<Terminal['clone']>[0];

/** A longer run of text is cut, so that no step is slow to replay. */
const LONGEST_TEXT = 65_536;

/**
 * A terminal on its way through a script. This is the one place that decides where steps begin
 * and end, so indexing and every replay agree.
 */
export class Stepper {
  /** How many steps, bytes and events have been played. */
  step = 0;
  offset = 0;
  event = 0;
  /** Called for each event as it is passed; for a resize, just before it happens. */
  onEvent: ((event: ScriptEvent) => void) | null = null;

  /** The next event ends a run of text, but a sequence goes on through a split or a pause. */
  private textLimit = 0;
  private sequenceLimit = 0;

  constructor(
    public script: Script,
    readonly terminal: Terminal,
  ) {}

  clone(options?: CloneOptions): Stepper {
    const copy = new Stepper(this.script, this.terminal.clone(options));
    copy.step = this.step;
    copy.offset = this.offset;
    copy.event = this.event;
    copy.sequenceLimit = this.sequenceLimit;
    return copy;
  }

  /** Goes on with another script, which must be the same up to here. */
  switchTo(script: Script): void {
    this.script = script;
    this.textLimit = this.sequenceLimit = 0;
  }

  /** Takes one step and gives its kind, or `null` at the end of the script. */
  next(): StepKind | null {
    const { offset, terminal } = this;
    const { bytes } = this.script;
    if (offset >= this.textLimit) {
      if (this.passEvents()) {
        this.step++;
        return 'resize';
      }
      if (offset >= bytes.length) return null;
    }
    const limit = opensText(bytes, offset) ? this.textEnd() : this.sequenceLimit;
    // The terminal takes no byte when it ends a character that an event cut short. That is no step.
    do this.offset = terminal.step(bytes, offset, limit);
    while (this.offset === offset);
    this.step++;
    return terminal.lastFamily;
  }

  advanceTo(step: number): this {
    while (this.step < step && this.next() !== null);
    return this;
  }

  /** Plays up to an offset in long writes, which is quicker than steps. It does not count them. */
  writeUpTo(end: number): void {
    while (this.offset < end) {
      if (this.passEvents()) continue;
      const stop = Math.min(end, this.sequenceLimit);
      this.terminal.write(this.script.bytes.subarray(this.offset, stop));
      this.offset = stop;
    }
  }

  private textEnd(): number {
    const { bytes } = this.script;
    let end = Math.min(this.textLimit, this.offset + LONGEST_TEXT);
    const furthest = Math.min(end + 3, this.sequenceLimit);
    while (end < furthest && (bytes[end] & 0xc0) === 0x80) end++;
    return end;
  }

  /** Passes the events that are due. A resize is a step, so it stops after one and says so. */
  private passEvents(): boolean {
    const { events, bytes } = this.script;
    while (this.event < events.length && events[this.event].offset <= this.offset) {
      const event = events[this.event];
      this.onEvent?.(event);
      this.event++;
      if (event.type === 'resize') {
        this.terminal.resize(event.cols, event.rows);
        return true;
      }
    }
    this.textLimit = events[this.event]?.offset ?? bytes.length;
    if (this.offset >= this.sequenceLimit) {
      let index = this.event;
      while (index < events.length && !cutsSequence(events[index])) index++;
      this.sequenceLimit = events[index]?.offset ?? bytes.length;
    }
    return false;
  }
}

function cutsSequence({ type }: ScriptEvent): boolean {
  return type === 'resize' || type === 'expect';
}

/** False for C0 and for C1, as one byte or as UTF-8. */
export function opensText(bytes: Uint8Array, offset: number): boolean {
  const first = bytes[offset];
  if (first < 0x80) return first >= 0x20;
  return (first === 0xc2 ? bytes[offset + 1] : first) >= 0xa0;
}
