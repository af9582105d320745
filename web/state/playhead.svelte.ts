import { untrack } from 'svelte';
import type { Position } from '../../engine/lab/script/index.ts';
import type { Target } from '../../worker/document.ts';
import type { Frame } from '../../worker/frame.ts';
import { analysis } from './analysis.svelte.ts';
import { live } from './live.svelte.ts';
import { scripts } from './scripts.svelte.ts';
import { ui } from './ui.svelte.ts';

const ANNOUNCE_DELAY_MS = 30;

/** The point in the script that is shown, and the terminal there. */
class Playhead {
  /** The target that `frame` was made for. It lags behind `target` until the worker answers. */
  shownTarget = $state.raw<Target>(null);
  /** Called when another frame is needed. */
  onSeek: () => void = () => {};

  /** The target as the page last heard of it: see `seek`. */
  #announced = $state.raw<Target>(null);
  #announceTimer = 0;
  #frame = $state.raw<Frame | null>(null);

  get frame(): Frame | null {
    return live.program ? live.program.frame : this.#frame;
  }

  get stepCount(): number {
    return analysis.info?.stepCount ?? 0;
  }

  /** The step that is shown, or that is about to be. */
  get step(): number {
    const target = this.target ?? Infinity;
    if (typeof target === 'number') return Math.min(target, this.stepCount);
    return this.#frame?.step?.number ?? 0;
  }

  /** The point that is shown; `null` while the panels follow the end of the script. */
  get position(): Position | null {
    return this.target === null ? null : (this.#frame?.position ?? null);
  }

  get target(): Target {
    void this.#announced;
    return scripts.current.target;
  }

  /** How many rows of scrollback the engine's grid shows above the screen. */
  get scrolledBack(): number {
    return Math.min(ui.scrolledBack, this.frame?.state.scrollback ?? 0);
  }

  set scrolledBack(rows: number) {
    ui.scrolledBack = Math.max(0, Math.min(rows, this.frame?.state.scrollback ?? 0));
    if (ui.scrolledBack === 0 || this.frame?.scrollback) return;
    if (live.program) live.program.paint();
    else this.onSeek();
  }

  /**
   * The page hears of the new target with the worker's answer, unless that is slow. Otherwise the
   * browser would first paint a frame for the step's number alone, and the screen a frame later.
   */
  seek(target: Target): void {
    untrack(() => scripts.current).target = target;
    this.#announceTimer ||= window.setTimeout(() => this.announce(), ANNOUNCE_DELAY_MS);
    this.onSeek();
  }

  /** Going to the last step follows the end again. */
  goTo(step: number): void {
    this.seek(step >= this.stepCount ? null : Math.max(0, step));
  }

  /** Takes the worker's answer for a target. */
  take(frame: Frame, target: Target): void {
    [this.#frame, this.shownTarget] = [frame, target];
    this.announce();
  }

  announce(): void {
    clearTimeout(this.#announceTimer);
    this.#announceTimer = 0;
    this.#announced = scripts.current.target;
  }
}

export const playhead = new Playhead();
