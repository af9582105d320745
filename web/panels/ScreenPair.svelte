<!-- The engine's screen and xterm.js's at one cell size, side by side or stacked, whichever is larger. -->
<script lang="ts">
  import type { Frame } from '../../worker/frame.ts';
  import PeerPane from '../peer/PeerPane.svelte';
  import { fitCell, FRAME, roomForCell, type Box } from '../screen/fit.ts';
  import { lab } from '../state/lab.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import EnginePane from './EnginePane.svelte';
  import Legend from './Legend.svelte';

  const { frame }: { frame: Frame } = $props();
  const HEADING = 33;
  const WIDEST_CELL = 24;
  const TALLEST_ON_A_PHONE = 420;
  /** Side by side is easier to compare, so stacking must gain this much to be chosen. */
  const GAIN_TO_STACK = 1.15;

  let width = $state(0);
  let height = $state(0);
  const cols = $derived(frame.state.cols);
  const rows = $derived(frame.state.rows);
  const paired = $derived(!ui.embed && (ui.showPeer.value || lab.live !== null));

  const { stacked, cell } = $derived.by(() => {
    const size = { cols, rows };
    const box = (across: number, down: number): Box => ({
      width: width / across,
      height: ui.narrow && !ui.embed ? TALLEST_ON_A_PHONE : height / down - HEADING,
    });
    const room = (each: Box): number => Math.min(WIDEST_CELL, roomForCell(each, size, FRAME.ruled));
    const stacked = !paired || ui.narrow || room(box(1, 2)) > GAIN_TO_STACK * room(box(2, 1));
    const chosen = !paired ? box(1, 1) : stacked ? box(1, 2) : box(2, 1);
    return { stacked, cell: fitCell(chosen, size, FRAME.ruled, WIDEST_CELL) };
  });
</script>

<div
  class={['pair', { stacked, live: lab.live, flowing: ui.narrow && !ui.embed }]}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if width > 0}
    <EnginePane {frame} {cell} />
    {#if paired}<PeerPane size={{ cols, rows }} {cell} />{/if}
  {/if}
</div>
<Legend {frame} />

<style>
  .pair {
    display: flex;
    flex: 1 1 0;
    min-height: 0;
    overflow: hidden;
  }
  .stacked {
    flex-direction: column;
  }
  .flowing {
    flex: none;
  }
  .flowing > :global(section) {
    flex: none;
  }
  /* The pane that takes the keys comes first. */
  .flowing.live {
    flex-direction: column-reverse;
  }
</style>
