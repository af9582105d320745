<!-- A bar for each frame. Each figure has a track of its own, so none is told by colour alone. -->
<script lang="ts">
  import type { FrameTable } from '../../worker/frames-packed.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { frames } from './frames.svelte.ts';
  import { type Bar, barOf, barsOf, describeAll } from './table.ts';

  interface Props {
    table: FrameTable;
    valueText: string;
    focused: boolean;
  }

  let { table, valueText, focused = $bindable() }: Props = $props();

  const SLOT = { least: 3, most: 48 };
  /** From the top: where each track ends, and how high it is. */
  const TRACKS = {
    cleared: { foot: 4, height: 3 },
    scrolled: { foot: 11, height: 6 },
    cells: { foot: 31, height: 19 },
    synchronized: { foot: 35, height: 3 },
  };

  const summary = $derived(describeAll(table).join(' '));
  let width = $state(0);
  const bars = $derived(barsOf(table, Math.max(1, Math.floor(width / SLOT.least))));
  const slot = $derived(Math.min(SLOT.most, width / bars.length));
  const gap = $derived(slot >= 12 ? 2 : slot >= 5 ? 1 : 0);

  /** A track is full at two screenfuls, so that one flood of text does not flatten all the rest. */
  const full = $derived.by(() => {
    const { cols, rows } = analysis.info!.size;
    const cells = Math.max(1, ...bars.map(({ written, changed }) => Math.max(written, changed)));
    const scrolled = Math.max(1, ...bars.map((bar) => bar.scrolled));
    return { cells: Math.min(cells, 2 * cols * rows), scrolled: Math.min(scrolled, 2 * rows) };
  });

  /** `share` says how much of the track's height a bar fills, and `across` how much of its width. */
  function path(track: keyof typeof TRACKS, share: (bar: Bar) => number, across = 1): string {
    const { foot, height } = TRACKS[track];
    const boxes = bars.map((bar, index) => {
      if (share(bar) === 0) return '';
      const left = Math.round(index * slot + gap / 2);
      const right = Math.round((index + 1) * slot - gap / 2 - 0.01);
      const up = Math.max(1, Math.round(height * Math.min(1, share(bar))));
      const wide = Math.ceil((right - left) * across);
      return `M${right} ${foot}v${-up}h${-wide}v${up}z`;
    });
    return boxes.join('');
  }

  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const { currentTarget: chart, pointerId, type, button, clientX } = event;
    if (type === 'pointerdown' && button === 0) chart.setPointerCapture(pointerId);
    if (!chart.hasPointerCapture(pointerId)) return;
    const index = Math.floor((clientX - chart.getBoundingClientRect().left) / slot);
    frames.goTo(bars[Math.max(0, Math.min(bars.length - 1, index))].frame);
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (the slider in it takes the keys) -->
<div
  class="chart"
  title={summary}
  bind:clientWidth={width}
  onpointerdown={point}
  onpointermove={point}
>
  <svg aria-hidden="true">
    <path fill="var(--bar-written)" d={path('cells', (bar) => bar.written / full.cells)} />
    <path fill="var(--bar-changed)" d={path('cells', (bar) => bar.changed / full.cells, 0.5)} />
    <path fill="var(--bar-cleared)" d={path('cleared', (bar) => Number(bar.cleared))} />
    <path fill="var(--bar-scrolled)" d={path('scrolled', (bar) => bar.scrolled / full.scrolled)} />
    <path
      fill="var(--bar-synchronized)"
      d={path('synchronized', (bar) => ({ all: 1, some: 1 / 3, none: 0 })[bar.synchronized])}
    />
  </svg>
  {#if frames.number > 0}
    <span
      style:left="{barOf(frames.number, table.summary.frames, bars.length) * slot}px"
      style:width="{slot}px"
    ></span>
  {/if}
  <input
    type="range"
    aria-label="Frame"
    aria-valuetext={valueText}
    title={summary}
    min="0"
    max={table.summary.frames}
    value={frames.number}
    bind:focused
    oninput={(event) => frames.goTo(event.currentTarget.valueAsNumber)}
  />
</div>

<style>
  .chart {
    position: relative;
    flex: 1;
    min-width: 0;
    height: 36px;
    box-sizing: content-box;
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
  }
  :global([data-touch]) .chart {
    padding-block: var(--s2);
  }
  .chart:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    shape-rendering: crispEdges;
  }
  span {
    position: absolute;
    top: calc(50% - 18px);
    height: 36px;
    border-radius: 1px;
    outline: 1.5px solid var(--text);
  }
  /* A native slider would put a click on another frame than the bar under it. */
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    pointer-events: none;
  }
</style>
