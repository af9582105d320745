<script lang="ts">
  import { untrack } from 'svelte';
  import type { TracePage } from '../../worker/debugger.area.ts';
  import { live } from '../state/live.svelte.ts';
  import { reportError } from '../state/notices.svelte.ts';
  import { latest } from '../state/worker.ts';
  import Button from '../ui/Button.svelte';
  import { formatCount } from '../ui/count.ts';
  import { traceCursor, traced, traceVersion } from './api.ts';
  import { lineShape, visibleLines } from './trace-lines.ts';
  import TraceLine from './TraceLine.svelte';

  // Millions of rows are taller than a browser lets an element be. So the rows do not scroll:
  // `first` says which one is at the top, and the scroll bar only shows that in proportion.

  interface Props {
    listing: { count: number; filtered: boolean };
    isShort: boolean;
  }

  const { listing, isShort }: Props = $props();

  const TALLEST = 4_000_000;
  /** Rows fetched on each side of those that show, so that a step or two needs no new ones. */
  const SPARE = 8;
  const id = $props.id();

  let scroller: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let first = $state(0);
  /** The index of the current step, or of the last listed one before it. */
  let current = $state(-1);
  let page = $state.raw<(TracePage & { listing: unknown }) | null>(null);
  let shown = $state.raw<ReturnType<typeof visibleLines>>([]);
  let scrolledTo = 0;
  let wheelRest = 0;

  const shape = $derived(lineShape(width, isShort));
  const capacity = $derived(Math.max(1, Math.floor(height / shape.height)));
  const lastFirst = $derived(Math.max(0, listing.count - capacity));
  const travel = $derived(Math.min(lastFirst * shape.height, TALLEST));
  const step = $derived(traceCursor().step);
  const active = $derived(shown.some((line) => line.type === 'step' && line.row.step === step));

  const askPage = latest(traced.tracePage);
  const askIndex = latest(traced.traceIndex);

  function scrollTo(index: number): void {
    first = Math.max(0, Math.min(index, lastFirst));
  }

  // Moving the scroll bar forces a layout, so it waits for the frame, behind the panels' update.
  $effect(() => {
    const top = lastFirst === 0 ? 0 : (first / lastFirst) * travel;
    if (firstAt(scrolledTo) === first) return;
    const frame = requestAnimationFrame(() => {
      scroller.scrollTop = top;
      scrolledTo = scroller.scrollTop;
    });
    return () => cancelAnimationFrame(frame);
  });

  function firstAt(top: number): number {
    return travel && Math.max(0, Math.min(lastFirst, Math.round((top / travel) * lastFirst)));
  }

  function reveal(index: number): void {
    current = index;
    const far = index < first - 1 || index > first + capacity;
    if (far) scrollTo(index - (capacity >> 1));
    else scrollTo(Math.min(index, Math.max(first, index - capacity + 1)));
  }

  $effect(() => {
    void capacity;
    if (listing.filtered) askIndex(step).then(reveal, reportError);
    else untrack(() => reveal(step - 1));
  });

  $effect(() => {
    const wanted = listing;
    const end = Math.min(first + capacity + 1, wanted.count);
    if (page?.listing === wanted && page.first <= first && page.first + page.rows.length >= end) {
      const atEnd = first > 0 && first === lastFirst;
      shown = visibleLines(page, { first, capacity, current, atEnd });
      return;
    }
    // Rows of a filtered list lie far apart, and each costs a jump.
    const spare = wanted.filtered ? 0 : SPARE;
    const from = Math.max(0, first - spare);
    askPage(from, end + spare - from).then((answer) => {
      // Too few rows mean that the script has changed, and a new listing will follow.
      if (answer.first + answer.rows.length >= end) page = { ...answer, listing: wanted };
    }, reportError);
  });

  /** The event can come after the list is gone, when `scroller` is null. */
  function onscroll({ currentTarget: box }: { currentTarget: HTMLElement }): void {
    if (!box.isConnected || box.scrollTop === scrolledTo || travel === 0) return;
    scrolledTo = box.scrollTop;
    first = firstAt(scrolledTo);
    holdIfAway();
  }

  function onwheel(event: WheelEvent): void {
    if (travel < TALLEST || event.ctrlKey) return;
    event.preventDefault();
    wheelRest += event.deltaMode === 0 ? event.deltaY / shape.height : event.deltaY;
    scrollTo(first + Math.trunc(wheelRest));
    wheelRest %= 1;
    holdIfAway();
  }

  /** Stops following a live program when the user scrolls up, so that the list stays there. */
  function holdIfAway(): void {
    const trace = live.program?.trace;
    if (trace && first < lastFirst - 1) trace.goTo(trace.step);
  }

  async function select(index: number): Promise<void> {
    if (listing.count === 0) return;
    current = Math.max(0, Math.min(index, listing.count - 1));
    traceCursor().goTo(listing.filtered ? await traced.traceStep(current) : current + 1);
  }

  /** Between two listed steps, going back means the one just before. */
  const indexAfter = (rows: number): number => current + (rows < 0 && !active ? rows + 1 : rows);

  /** Goes to the next or the previous listed step, and wraps around at the ends. */
  export function cycle(way: 1 | -1): void {
    void select((indexAfter(way) + listing.count) % listing.count);
  }

  function onkeydown(event: KeyboardEvent): void {
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowRight: 1,
      ArrowUp: -1,
      ArrowLeft: -1,
      PageDown: capacity,
      PageUp: -capacity,
      End: Infinity,
      Home: -Infinity,
    };
    if (!(event.key in moves) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    void select(indexAfter(moves[event.key]));
  }
</script>

<div class="list" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    bind:this={scroller}
    class="scroller"
    role="listbox"
    aria-label="Steps"
    aria-activedescendant={active ? `${id}-${step}` : undefined}
    tabindex="0"
    data-takes-arrows
    style:--digits="{formatCount(traceCursor().stepCount).length}ch"
    {onscroll}
    {onwheel}
    {onkeydown}
  >
    <div role="presentation" style:height="calc(100% + {travel}px)">
      <div
        class="lines"
        role="presentation"
        style:height="{height}px"
        style:--line="{shape.height}px"
      >
        {#each shown as line (line.key)}
          <TraceLine {line} id="{id}-{line.key}" count={listing.count} layout={shape.layout} />
        {/each}
      </div>
    </div>
  </div>
  {#if live.program && live.program.trace.heldAt !== null}
    <div class="follow">
      <Button
        label="Follow"
        title="The list is held, though the screens go on. Show the latest steps again."
        variant="primary"
        onclick={() => live.program?.trace.follow()}
      />
    </div>
  {/if}
  {#if listing.count === 0 && shown.length === 0 && traceVersion()}
    <p class="muted">
      {#if listing.filtered}No step matches.
      {:else if live.program}The program has printed nothing yet.
      {:else}No steps yet: type in the script.{/if}
    </p>
  {/if}
</div>

<style>
  .list {
    position: relative;
    flex: 1;
    min-height: 48px;
  }
  .scroller {
    position: absolute;
    inset: 0;
    overflow: hidden auto;
    overflow-anchor: none;
  }
  .lines {
    position: sticky;
    top: 0;
    overflow: hidden;
  }
  .follow {
    position: absolute;
    right: var(--s5);
    bottom: var(--s2);
  }
  p {
    position: absolute;
    padding: var(--s4);
  }
</style>
