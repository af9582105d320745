<!-- The box around a screen. It pans if the screen is larger, and zooms by Ctrl+wheel or a pinch. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { panTogether, zoom } from './zoom.svelte.ts';

  const { children }: { children: Snippet } = $props();

  const pans = $derived(zoom.cell.shown > zoom.cell.fitted);
  let box: HTMLElement;
  /** The distance between two fingers. */
  let spread = 0;

  function onwheelcapture(event: WheelEvent): void {
    const { deltaX, deltaY, x, y } = event;
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      event.stopPropagation();
      zoom.by(Math.exp(-Math.max(-20, Math.min(20, deltaY)) / 100), { box, x, y });
      return;
    }
    // The scrollback, or a live program, gets the wheel once there is no further to pan.
    const left = deltaY < 0 ? box.scrollTop : box.scrollHeight - box.clientHeight - box.scrollTop;
    const sideways = event.shiftKey || Math.abs(deltaX) > Math.abs(deltaY);
    if (pans && (sideways || left >= 1)) event.stopPropagation();
  }

  function pinch({ touches, type }: TouchEvent): void {
    if (touches.length !== 2) return;
    const [a, b] = [touches[0], touches[1]];
    const before = spread;
    spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    if (type === 'touchstart' || before === 0) return;
    zoom.by(spread / before, {
      box,
      x: (a.clientX + b.clientX) / 2,
      y: (a.clientY + b.clientY) / 2,
    });
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions, a11y_no_noninteractive_tabindex (the keys scroll it) -->
<div
  bind:this={box}
  class={['viewport', { pans }]}
  tabindex={pans ? 0 : undefined}
  data-takes-arrows={pans ? '' : undefined}
  {onwheelcapture}
  ontouchstart={pinch}
  ontouchmove={pinch}
  {@attach panTogether}
>
  {@render children()}
</div>

<style>
  .viewport {
    display: flex;
    flex: 1 1 auto;
    min-height: 0;
    max-height: var(--tallest-screen, none);
    overflow: hidden;
    isolation: isolate;
    touch-action: pan-x pan-y;
  }
  .pans {
    overflow: auto;
    outline: 1px solid var(--border);
  }
  .viewport > :global(*) {
    margin: auto;
  }
</style>
