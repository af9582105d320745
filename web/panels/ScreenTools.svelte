<!-- The buttons that act on both screens. -->
<script lang="ts">
  import Columns2 from '@lucide/svelte/icons/columns-2';
  import Grid3x3 from '@lucide/svelte/icons/grid-3x3';
  import Maximize2 from '@lucide/svelte/icons/maximize-2';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { live } from '../state/live.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { zoom } from './zoom.svelte.ts';

  const { shown, fitted } = $derived(zoom.cell);
</script>

<div>
  <Button iconOnly label="Zoom out" icon={Minus} onclick={() => zoom.out()} />
  <Button
    label="Fit"
    title="Show the whole screen"
    variant="ghost"
    pressed={shown === fitted}
    onclick={() => zoom.fit()}
  />
  <Button iconOnly label="Zoom in" icon={Plus} onclick={() => zoom.in()} />
  {#if !ui.embed}
    <Button
      iconOnly
      label="Mark empty cells, wraps and margins"
      short="Marks"
      icon={Grid3x3}
      pressed={ui.showHidden.value}
      onclick={() => (ui.showHidden.value = !ui.showHidden.value)}
    />
    <Button
      iconOnly
      label="Show xterm.js beside the engine"
      short="xterm.js"
      icon={Columns2}
      disabled={live.program !== null}
      pressed={ui.showPeer.value}
      onclick={() => (ui.showPeer.value = !ui.showPeer.value)}
    />
    {#if !ui.narrow}
      <Button
        iconOnly
        label="Enlarge the screens"
        icon={Maximize2}
        pressed={ui.enlarged}
        onclick={() => (ui.enlarged = !ui.enlarged)}
      />
    {/if}
  {/if}
</div>

<style>
  div {
    display: flex;
    grid-area: tools;
    background: var(--surface);
    justify-content: end;
    gap: var(--s1);
    padding: 0 var(--s2) 1px;
    font-size: var(--text-s);
  }
</style>
