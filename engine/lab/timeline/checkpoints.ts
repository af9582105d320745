import { machineOf } from '../../terminal/index.ts';
import type { Script } from '../script/script.ts';
import { firstIndex } from '../script/sorted.ts';
import type { Stepper } from './stepper.ts';

const MIB = 2 ** 20;
const BYTES_PER_CELL = 14;
const SMALLEST_BUDGET = 96 * MIB;
const BUDGET_PER_INPUT_BYTE = 6;
const CELL_BYTES_PER_OFFER = 20e6;
const RECENT_COPIES = 6;

/**
 * A checkpoint is due after this many bytes or this much work. Each costs some milliseconds, since
 * the terminal can no longer recycle the rows of scrollback that the checkpoint holds.
 */
export interface Spacing {
  bytes: number;
  ms: number;
  /** The bytes that all may take. Left out, it grows with the script. */
  budget?: number;
}

const DEFAULT_SPACING: Spacing = { bytes: 2 * MIB, ms: 10 };
/** For a command, which seldom jumps. */
export const FEW_CHECKPOINTS: Spacing = { ...DEFAULT_SPACING, budget: 24 * MIB };

/**
 * Copies of the terminal to replay from. When they outgrow their memory budget, every other one is
 * dropped and the spacing doubles. A few extra copies are kept just before the steps that were
 * last visited, to make stepping back quick.
 */
export class Checkpoints {
  private kept: { stepper: Stepper; weight: number }[];
  private recent: Stepper[] = [];
  private readonly spacing: Spacing;
  private workMs = 0;

  constructor(start: Stepper, spacing: Spacing = DEFAULT_SPACING) {
    this.kept = [{ stepper: start, weight: 0 }];
    this.spacing = { ...spacing };
  }

  /** The offset at which to call `offer` next: sooner on a large screen, where a byte can be slow. */
  nextOffer({ offset, terminal }: Stepper): number {
    const bytes = CELL_BYTES_PER_OFFER / (terminal.cols * terminal.rows);
    return offset + Math.min(this.spacing.bytes, Math.ceil(bytes), 16_384);
  }

  /** Keeps a copy of `head` if one is due. `ms` is the time spent indexing since the last call. */
  offer(head: Stepper, ms: number): void {
    this.workMs += ms;
    const bytes = head.offset - this.kept[this.kept.length - 1].stepper.offset;
    if (bytes < this.spacing.bytes && this.workMs < this.spacing.ms) return;
    this.workMs = 0;
    this.kept.push({ stepper: head.clone(), weight: weigh(head) });
    const budget =
      this.spacing.budget ??
      Math.max(SMALLEST_BUDGET, head.script.bytes.length * BUDGET_PER_INPUT_BYTE);
    if (this.kept.reduce((sum, { weight }) => sum + weight, 0) <= budget) return;
    this.kept = this.kept.filter((_, index) => index % 2 === 0);
    this.spacing.bytes *= 2;
    this.spacing.ms *= 2;
  }

  lasting(): Stepper[] {
    return this.kept.map(({ stepper }) => stepper);
  }

  remember(stepper: Stepper): void {
    this.recent = [...this.recent.slice(1 - RECENT_COPIES), stepper.clone()];
  }

  /** The last copy at or before a step. It must be cloned before use. */
  nearest(step: number): Stepper {
    const after = firstIndex(this.kept.length, (index) => this.kept[index].stepper.step > step);
    let best = this.kept[after - 1].stepper;
    for (const copy of this.recent) if (copy.step <= step && copy.step > best.step) best = copy;
    return best;
  }

  /** Drops the copies past a step, and gives the rest a script that is unchanged up to that step. */
  truncate(step: number, script: Script): void {
    this.kept = this.kept.filter(({ stepper }) => stepper.step <= step);
    this.recent = this.recent.filter((stepper) => stepper.step <= step);
    for (const { stepper } of this.kept) stepper.switchTo(script);
    for (const stepper of this.recent) stepper.switchTo(script);
  }
}

/** Copies share rows of scrollback only until those scroll away, so each is counted in full. */
function weigh({ terminal }: Stepper): number {
  return (
    terminal.cols * (2 * terminal.rows + machineOf(terminal).scrollback.length) * BYTES_PER_CELL
  );
}
