// All of this feature that the first load holds: the engine's grid draws the map from here.
import type { HeatMap } from '../../worker/frames-packed.ts';
import { live } from '../state/live.svelte.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { ui } from '../state/ui.svelte.ts';

class Heat {
  isOn = $state(false);
  /** The worker's last answer, with the number of the last frame that it counts. */
  found = $state.raw<(HeatMap & { last: number }) | null>(null);

  /** The map, if it is of the screen that the grid shows. */
  readonly map = $derived.by(() => {
    const { found } = this;
    const state = playhead.frame?.state;
    if (!found || !state || live.program) return null;
    const isPeeking = ui.peek === (state.altScreen ? 'primary' : 'alt');
    return !isPeeking && found.cols === state.cols && found.rows === state.rows ? found : null;
  });
}

export const heat = new Heat();
