import { untrack } from 'svelte';
import type { FrameTable } from '../../worker/frames-packed.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { attempt, reportError } from '../state/notices.svelte.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { scripts } from '../state/scripts.svelte.ts';
import { area, latest } from '../state/worker.ts';
import { heat } from './heat.svelte.ts';
import { endedBy, frameAt } from './table.ts';

const PAUSE_MS = 350;
const HEAT_FRAMES = 200;

const worker = area<typeof import('../../worker/frames.area.ts')>('frames');
const askHeat = latest(worker.heat);

/** The frames of the last good script. */
class Frames {
  /** `null` for a script that gets no lane. It outlasts an edit, so that typing moves nothing. */
  table = $state.raw<FrameTable | null>(null);
  /** The frame that the current step is in. */
  readonly number = $derived(this.table ? frameAt(this.table, playhead.step) : 0);
  #countedFor = $state.raw<object | null>(null);

  /** False while `table` is of an earlier text. */
  get isCurrent(): boolean {
    return this.#countedFor === analysis.info;
  }

  /** Goes to the end of a frame, where its picture is whole. */
  goTo(frame: number): void {
    playhead.goTo(frame < 1 ? 0 : (this.table?.lastStep[frame - 1] ?? Infinity));
  }

  forward(): void {
    if (this.table) this.goTo(endedBy(this.table, playhead.step) + 1);
  }

  back(): void {
    if (this.table) this.goTo(endedBy(this.table, playhead.step - 1));
  }

  /** Keeps the table and the heat map up to date for as long as the page lives. */
  follow(): void {
    $effect.root(() => {
      $effect(() => {
        void scripts.current;
        this.table = this.#countedFor = null;
      });
      $effect(() => {
        if (!analysis.info) return;
        const pause = untrack(() => this.#countedFor) ? PAUSE_MS : 0;
        const timer = setTimeout(() => attempt(() => this.#count()), pause);
        return () => clearTimeout(timer);
      });
      $effect(() => this.#followHeat());
    });
  }

  async #count(): Promise<void> {
    const [{ info }, script] = [analysis, scripts.current];
    const table = info?.complete ? await worker.table() : null;
    if (table === undefined || info !== analysis.info || script !== scripts.current) return;
    [this.table, this.#countedFor] = [table, info];
  }

  #followHeat(): (() => void) | void {
    const { table, number: last } = this;
    if (!heat.isOn || !table || !this.isCurrent || last === 0) return void (heat.found = null);
    const first = Math.max(0, last - HEAT_FRAMES);
    const spans = Array.from(table.step.subarray(first, last), (step, index) => ({
      step,
      lastStep: table.lastStep[first + index],
    }));
    let isWanted = true;
    askHeat(spans).then((map) => {
      if (isWanted && map) heat.found = { ...map, last };
    }, reportError);
    return () => (isWanted = false);
  }
}

export const frames = new Frames();
