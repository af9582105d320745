<!-- Two panes and a handle between them. At a phone's width they stack and the handle goes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Setting } from '../state/setting.svelte.ts';

  interface Props {
    /** Names the handle, and the place where its position is remembered. */
    label: string;
    direction: 'row' | 'column';
    /** The first pane's share, in percent. */
    initial: number;
    first: Snippet;
    second: Snippet;
  }

  const { label, direction, initial, first, second }: Props = $props();
  const [MIN, MAX] = [12, 88];
  const share = $derived(new Setting(`split:${label}`, initial));
  let box: HTMLElement;

  function move(percent: number): void {
    share.value = Math.max(MIN, Math.min(MAX, percent));
  }

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = box.getBoundingClientRect();
    move(100 * (direction === 'row' ? (event.x - left) / width : (event.y - top) / height));
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -2, ArrowUp: -2, ArrowRight: 2, ArrowDown: 2 }[event.key];
    if (!by) return;
    event.preventDefault();
    move(share.value + by);
  }
</script>

<div bind:this={box} class={['split', direction]} style:--share="{share.value}%">
  <div class="pane first">{@render first()}</div>
  <!-- A separator that takes the focus is a widget, which the compiler does not know. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="handle"
    role="separator"
    tabindex="0"
    aria-label={label}
    aria-orientation={direction === 'row' ? 'vertical' : 'horizontal'}
    aria-valuemin={MIN}
    aria-valuemax={MAX}
    aria-valuenow={Math.round(share.value)}
    onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
    onpointermove={drag}
    ondblclick={() => move(initial)}
    {onkeydown}
  ></div>
  <div class="pane">{@render second()}</div>
</div>

<style>
  .split,
  .pane {
    display: flex;
    flex: 1 1 0;
    min-width: 0;
    min-height: 0;
  }
  .column,
  .pane {
    flex-direction: column;
  }
  .first {
    flex: 0 0 var(--share);
  }
  .handle {
    position: relative;
    z-index: 5;
    flex: 0 0 1px;
    background: var(--border);
    cursor: row-resize;
    touch-action: none;
    user-select: none;
  }
  .row > .handle {
    cursor: col-resize;
  }
  .handle::after {
    content: '';
    position: absolute;
    inset: -3px 0;
  }
  .row > .handle::after {
    inset: 0 -3px;
  }
  .handle:is(:hover, :focus-visible) {
    outline: 1px solid var(--accent);
    outline-offset: 0;
    background: var(--accent);
  }
  @media (width < 760px) {
    .split,
    .pane {
      display: contents;
    }
    .handle {
      display: none;
    }
  }
</style>
