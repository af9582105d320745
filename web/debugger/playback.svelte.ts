import { analysis } from '../state/analysis.svelte.ts';
import { attempt } from '../state/notices.svelte.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { counted } from '../ui/count.ts';
import { debug } from './api.ts';

export type Pace = { label: string } & ({ timesRecorded: number } | { stepsPerSecond: number });

const RECORDED: Pace[] = [0.25, 1, 2, 8].map((times) => ({
  label: times === 1 ? 'As recorded' : `${times}× recorded`,
  timesRecorded: times,
}));
const STEADY: Pace[] = [1, 3, 10, 100, 1000, 10_000].map((rate) => ({
  label: `${counted(rate, 'step')}/s`,
  stepsPerSecond: rate,
}));
/** By default, a script without times plays fast enough to end within this many seconds. */
const LONGEST_PLAY_S = 40;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** Moves through the steps by the clock, until the end or until something else moves them. */
class Playback {
  playing = $state(false);
  /** The sum of the script's pauses, in milliseconds. */
  duration = $state(0);
  #chosen = $state.raw<Pace | null>(null);
  #run = 0;

  get paces(): Pace[] {
    return this.duration > 0 ? [...RECORDED, ...STEADY] : STEADY;
  }

  get pace(): Pace {
    if (this.#chosen && this.paces.includes(this.#chosen)) return this.#chosen;
    if (this.duration > 0) return RECORDED[1];
    const fits = (pace: Pace): boolean =>
      'stepsPerSecond' in pace && pace.stepsPerSecond * LONGEST_PLAY_S >= playhead.stepCount;
    return STEADY.slice(1).find(fits) ?? STEADY[STEADY.length - 1];
  }

  set pace(pace: Pace) {
    this.#chosen = pace;
    if (this.playing) this.play();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  pause(): void {
    this.#run++;
    this.playing = false;
  }

  play(): void {
    const run = ++this.#run;
    this.playing = true;
    if (playhead.step >= playhead.stepCount) playhead.goTo(0);
    void attempt(() => this.#advance(run)).then(() => run === this.#run && this.pause());
  }

  async #advance(run: number): Promise<void> {
    const { pace } = this;
    const [{ info }, first] = [analysis, playhead.step];
    const startTime = 'timesRecorded' in pace ? await debug.timeOf(first) : 0;
    const began = performance.now();
    for (let shown = first; shown < playhead.stepCount;) {
      await nextFrame();
      const elapsed = performance.now() - began;
      const due =
        'timesRecorded' in pace
          ? await debug.stepAtTime(startTime + elapsed * pace.timesRecorded)
          : first + Math.floor((elapsed * pace.stepsPerSecond) / 1000);
      if (run !== this.#run || info !== analysis.info || playhead.step !== shown) return;
      if (due > shown) playhead.goTo((shown = due));
    }
  }
}

export const playback = new Playback();
