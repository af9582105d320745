<!-- The rim of a screen and its rulers. Its children lie over the cells. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Size } from '../../engine/terminal/index.ts';
  import { SCREEN_THEME } from './colors.ts';
  import type { CellSize } from './fit.ts';

  interface Props extends Size {
    cell: CellSize;
    rulers?: boolean;
    /** The rulers highlight this row and column. */
    at?: { row: number; col: number } | null;
    /** How many of the rows are scrollback, which is numbered below zero. */
    above?: number;
    /** The number of the first column. */
    left?: number;
    ground?: string;
    children: Snippet;
  }

  const {
    cols,
    rows,
    cell,
    rulers = false,
    at,
    above = 0,
    left = 1,
    ground = SCREEN_THEME.background,
    children,
  }: Props = $props();

  /** The numbers that fit a ruler without touching, and the highlighted one. */
  function ticks(count: number, room: number, current: number | undefined, first = 1): number[] {
    const every = [1, 2, 5, 10, 20, 50, 100].find((step) => step >= room) ?? 200;
    const all = Array.from({ length: count }, (_, index) => index + first);
    return all.filter((n) => {
      if (current !== undefined && Math.abs(n - current) < room) return n === current;
      return n % every === 0 || (n === first && every - (first % every) >= room);
    });
  }
</script>

<div class={['stage', { rulers }]}>
  <div class="rim" style:background={ground}>
    <div
      class="cells"
      style:width="{Math.round(cols * cell.width)}px"
      style:height="{rows * cell.height}px"
    >
      {#if rulers}
        {#each ticks(cols, (left + cols <= 100 ? 18 : 24) / cell.width, at?.col, left) as n (n)}
          <i
            class={['col', { at: n === at?.col }]}
            data-n={n}
            style:left="{(n - left + 0.5) * cell.width}px"
          ></i>
        {/each}
        {#each ticks(rows, 11 / cell.height, at ? at.row + above : undefined) as n (n)}
          <i
            class={['row', { at: n - above === at?.row }]}
            data-n={n > above ? n - above : n - above - 1}
            style:top="{(n - 0.5) * cell.height}px"
          ></i>
        {/each}
      {/if}
      {@render children()}
    </div>
  </div>
</div>

<style>
  /* The paddings add up to FRAME in fit.ts. */
  .stage {
    flex: none;
    width: fit-content;
  }
  .rulers {
    padding: 18px 20px 8px 28px;
  }
  .rim {
    padding: 3px;
    border-radius: 4px;
    box-shadow: 0 0 0 1px var(--border);
  }
  .rulers .rim {
    padding: 4px;
  }
  .cells {
    position: relative;
  }
  /* Centred by margins: a transform on each would make every frame slower. */
  i {
    position: absolute;
    color: var(--muted);
    font: 9.5px / 1 var(--mono);
    white-space: nowrap;
  }
  i::before {
    content: attr(data-n) / '';
  }
  .col {
    bottom: calc(100% + 8px);
    width: 4em;
    margin-left: -2em;
    text-align: center;
  }
  .row {
    right: calc(100% + 9px);
    margin-top: -0.5em;
  }
  .at {
    color: var(--accent);
    font-weight: 700;
  }
</style>
