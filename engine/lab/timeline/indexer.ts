import { machineOf, type Size, Terminal } from '../../terminal/index.ts';
import { terminalOptions, type Script } from '../script/script.ts';
import { firstIndex } from '../script/sorted.ts';
import { Checkpoints, type Spacing } from './checkpoints.ts';
import { Journal } from './journal.ts';
import { StepIndex, type StepKind } from './step-index.ts';
import { type CloneOptions, Stepper } from './stepper.ts';

/** Where a step ends can depend on the character after it, which has up to four bytes. */
const LOOKAHEAD = 4;
/** A jump keeps copies this many steps before its target, since the user often steps back next. */
const RUN_UPS = [8192, 256];
/** Fewer steps than this are not worth a write of their own. */
const FEWEST_WRITTEN = 8;
/** A write can end after these. Other steps may have been ended by the byte that follows them. */
const ENDS_ITSELF: StepKind[] = ['text', 'cursor', 'rendition'];

/** Plays a script once, noting its steps and keeping checkpoints to play it again from. */
export class Indexer {
  readonly steps = new StepIndex();
  readonly journal = new Journal();
  readonly checkpoints: Checkpoints;
  head: Stepper;
  done = false;

  constructor(script: Script, spacing?: Spacing, terminal?: Terminal) {
    const start = new Stepper(script, terminal ?? new Terminal(terminalOptions(script)));
    this.checkpoints = new Checkpoints(start, spacing);
    this.head = this.resumeAt(0);
  }

  /** Indexes the next few kilobytes. */
  advance(): void {
    const { head, steps, journal } = this;
    const { terminal } = head;
    const term = machineOf(terminal);
    const began = Date.now();
    const lastOffset = this.checkpoints.nextOffer(head);
    let alt = terminal.altScreen;
    for (;;) {
      const kind = head.next();
      if (kind === null) {
        this.done = true;
        return;
      }
      steps.push(head.offset, kind, term.remark !== null);
      if (terminal.altScreen !== alt) {
        alt = !alt;
        journal.switches.push(head.step);
      }
      if (head.offset >= lastOffset || kind === 'resize') break;
    }
    this.checkpoints.offer(head, Date.now() - began);
  }

  /** Forgets all that could depend on bytes from `offset` on, and goes on with another script. */
  rewind(offset: number, script: Script): void {
    const { steps } = this;
    let kept = firstIndex(steps.length, (index) => steps.end(index + 1) + LOOKAHEAD > offset);
    if (!this.journal.canResumeAt(kept)) kept = 0;
    steps.truncate(kept);
    this.checkpoints.truncate(kept, script);
    this.head = this.resumeAt(kept);
    this.journal.truncate(kept, this.head.event);
    this.done = false;
  }

  /** A fresh copy of the terminal after a step. */
  seek(step: number, options?: CloneOptions): Stepper {
    const stepper = this.checkpoints.nearest(step).clone();
    for (const runUp of RUN_UPS) {
      if (step - stepper.step <= 2 * runUp) continue;
      this.checkpoints.remember(this.forward(stepper, step - runUp));
    }
    this.forward(stepper, step);
    return options ? stepper.clone(options) : stepper;
  }

  /** The fast path of `Stepper.advanceTo`, for steps that are indexed. */
  forward(stepper: Stepper, step: number): Stepper {
    const { steps } = this;
    let last = step - 1;
    while (last > stepper.step && !ENDS_ITSELF.includes(steps.kind(last))) last--;
    if (last - stepper.step > FEWEST_WRITTEN) {
      // The quirks that the write meets are noted under this step, and not under an earlier one.
      stepper.next();
      stepper.writeUpTo(steps.end(last));
      stepper.step = last;
    }
    return stepper.advanceTo(step);
  }

  private resumeAt(step: number): Stepper {
    const onReply = (bytes: Uint8Array): void => this.journal.addReply(head.step + 1, bytes);
    const onResize = (size: Size): unknown =>
      this.journal.sizes.push({ ...size, step: head.step + 1 });
    const head = this.seek(step, { onReply, onResize });
    head.onEvent = (event): void => this.journal.addEvent(event, head);
    return head;
  }
}
