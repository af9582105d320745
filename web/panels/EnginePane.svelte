<script lang="ts">
  import type { Frame } from '../../worker/frame.ts';
  import type { CellSize } from '../screen/fit.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { live } from '../state/live.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Panel from '../ui/Panel.svelte';
  import EngineGrid from './EngineGrid.svelte';
  import Viewport from './Viewport.svelte';

  const { frame, cell }: { frame: Frame; cell: CellSize } = $props();
  const active = $derived(frame.state.altScreen ? 'alt' : 'primary');
  const peeking = $derived(ui.peek !== null && ui.peek !== active);
  const isOld = $derived(!live.program && analysis.steadyErrors.length > 0);
</script>

<Panel title="Engine screen">
  {#snippet status()}
    {#if peeking}
      <button title="Show the active screen again" onclick={() => (ui.peek = null)}>
        <Badge tone="warn">the hidden one ✕</Badge>
      </button>
    {:else if active === 'alt'}
      <Badge tone="accent" title="The alternate screen is active">alternate</Badge>
    {/if}
    {#if isOld}
      <Badge tone="warn" title="The script has an error, so this is its last good screen">
        old
      </Badge>
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if frame.state.scrollback > 0 && !peeking}
      <label class="hstack muted" title="Rows that scrolled off the top. The wheel scrolls too.">
        <span class={{ changed: frame.changed.fields.includes('scrollback') }}>
          scrollback {frame.state.scrollback}
        </span>
        <input
          type="range"
          dir="rtl"
          max={frame.state.scrollback}
          bind:value={playhead.scrolledBack}
        />
      </label>
    {/if}
  {/snippet}
  <Viewport><div class={{ old: isOld }}><EngineGrid {frame} {cell} {peeking} /></div></Viewport>
</Panel>

<style>
  label {
    gap: var(--s2);
    margin-right: var(--s2);
  }
  input {
    width: 56px;
  }
  .old :global(canvas) {
    opacity: 0.45;
  }
</style>
