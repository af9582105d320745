import { machineOf, type QuirkName, type QuirkValue, type Terminal } from '../../terminal/index.ts';
import { firstIndex } from '../script/sorted.ts';
import type { Stepper } from './stepper.ts';
import type { Task } from './task.ts';
import type { Timeline } from './timeline.ts';

const BYTES_PER_TURN = 32_768;

/**
 * A timeline's script, played with another value of one quirk. From a checkpoint at which its state
 * is that of the real run, it plays nothing until the real run next reads the quirk.
 */
export class FlippedRun {
  step = 0;
  /** Null while it is known to be as the real run, which is so up to `sameUntil` at least. */
  private stepper: Stepper | null = null;
  private sameUntil = 0;

  constructor(
    private readonly timeline: Timeline,
    private readonly quirk: QuirkName,
    private readonly value: QuirkValue,
  ) {}

  /** Null if it is just as the real run's. */
  get terminal(): Terminal | null {
    return this.stepper?.terminal ?? null;
  }

  /** The copy knows nothing of later steps, so it outlasts an edit of those. */
  clone(): FlippedRun {
    const copy = new FlippedRun(this.timeline, this.quirk, this.value);
    copy.step = copy.sameUntil = this.step;
    copy.stepper = this.stepper?.clone() ?? null;
    copy.stepper?.switchTo(this.timeline.script);
    return copy;
  }

  *playTo(to: number): Task<void> {
    const { timeline } = this;
    while (this.step < to) {
      if (!this.stepper) {
        if (this.sameUntil === this.step) this.sameUntil = this.unreadUntil();
        this.step = Math.min(to, this.sameUntil);
        if (this.step === to) return;
        const quirks = { [this.quirk]: this.value };
        this.stepper = timeline.stepperAt(this.step).clone({ quirks });
      }
      const { stepper } = this;
      const real = timeline.checkpoints().find(({ step }) => step > this.step)!;
      this.step = Math.min(to, real.step);
      yield* play(timeline, stepper, this.step);
      const isLevel = this.step === real.step && stepper.offset === real.offset;
      if (isLevel && stepper.terminal.hasSameState(real.terminal)) {
        this.stepper = null;
        this.sameUntil = this.step;
      }
    }
  }

  /** The last checkpoint before the real run reads the quirk again, or else this step. */
  private unreadUntil(): number {
    const all = this.timeline.checkpoints();
    const before = all.findLast(({ step }) => step <= this.step)!;
    const since = machineOf(before.terminal).stepCount;
    const reading = firstIndex(all.length, (at) =>
      machineOf(all[at].terminal).hasRead(this.quirk, since),
    );
    return Math.max(this.step, all[reading - 1]?.step ?? 0);
  }
}

/** A flipped quirk may cut the bytes into other steps, so the run goes by offsets. */
function* play(timeline: Timeline, stepper: Stepper, to: number): Task<void> {
  const { bytes } = timeline.script;
  const { offset, resizes } = timeline.positionOf(to);
  const resizesLeft = Math.min(resizes, to - stepper.step);
  // From a control on, steps end where they would have if the bytes before it had been stepped.
  let control = offset - 1;
  while (control > stepper.offset && bytes[control] >= 0x20) control--;
  for (;;) {
    const end = Math.min(control, stepper.offset + BYTES_PER_TURN);
    if (end <= stepper.offset) break;
    stepper.writeUpTo(end);
    yield stepper.offset / bytes.length;
  }
  for (let turnAt = stepper.offset + BYTES_PER_TURN; stepper.offset < offset;) {
    stepper.next();
    if (stepper.offset < turnAt) continue;
    turnAt = stepper.offset + BYTES_PER_TURN;
    yield stepper.offset / bytes.length;
  }
  stepper.advanceTo(stepper.step + resizesLeft).step = to;
}
