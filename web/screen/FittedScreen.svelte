<!-- Rows that fit the width of their box. -->
<script lang="ts" module>
  import type { Cursor } from '../../engine/terminal/index.ts';
  import type { CellRun } from '../../worker/frame.ts';
  import type { Palette } from './colors.ts';

  export interface ScreenOptions {
    cursor?: (Pick<Cursor, 'row' | 'col'> & Partial<Cursor>) | null;
    /** Cells that differ from another screen. */
    marks?: CellRun[];
    cursorDiffers?: boolean;
    palette?: Palette;
    /** The widest that a cell may be, and the tallest that the whole may be, in pixels. */
    widest?: number;
    tallest?: number;
    /** Offers to zoom in on a screen that fits only with letters too small to read. */
    zoomable?: boolean;
  }
</script>

<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Cells from './Cells.svelte';
  import { defaultColor, PLAIN_PALETTE } from './colors.ts';
  import CursorMark from './CursorMark.svelte';
  import { cellOfWidth, fitCell, FRAME, isLegible, READABLE_WIDTH } from './fit.ts';
  import Marks from './Marks.svelte';
  import { textOfRow, type Row } from './rows.ts';
  import Stage from './Stage.svelte';

  const {
    rows,
    cols,
    lines = rows.map((row) => textOfRow(row, cols)),
    cursor,
    marks = [],
    cursorDiffers,
    palette = PLAIN_PALETTE,
    widest = 12,
    tallest = 520,
    zoomable,
  }: ScreenOptions & { rows: Row[]; lines?: string[]; cols: number } = $props();

  let width = $state(0);
  const rowCount = $derived(rows.length);
  const colCount = $derived(cols);
  const fitted = $derived(
    fitCell({ width, height: tallest }, { cols: colCount, rows: rowCount }, FRAME.bare, widest),
  );
  let wantsZoom = $state(false);
  const canZoom = $derived(zoomable && width > 0 && !isLegible(fitted.width));
  const zoomed = $derived(canZoom && wantsZoom);
  const cell = $derived(zoomed ? cellOfWidth(READABLE_WIDTH) : fitted);
</script>

<div class={{ zoomed }} style:max-height={zoomed ? `${tallest}px` : null} bind:offsetWidth={width}>
  {#if width > 0}
    <Stage {cols} rows={rowCount} {cell} ground={defaultColor('background', palette)}>
      <Cells {rows} {lines} {cols} {cell} {palette} showHidden={false} />
      <Marks kind="differs" cells={marks} {cell} {rows} />
      {#if cursor}
        {#if cursor.visible === false}
          <Marks kind="cursor-hidden" cells={[cursor]} {cell} {rows} />
        {:else}
          <CursorMark {cursor} {cell} {rows} {palette} />
        {/if}
        {#if cursorDiffers}<Marks kind="cursor-differs" cells={[cursor]} {cell} {rows} />{/if}
      {/if}
    </Stage>
  {/if}
</div>
{#if canZoom}
  <p>
    <Button
      label={zoomed ? 'Fit this screen' : 'Zoom in on this screen'}
      onclick={() => (wantsZoom = !zoomed)}
    />
  </p>
{/if}

<style>
  .zoomed {
    overflow: auto;
  }
  p {
    margin-top: var(--s2);
  }
  div {
    width: 100%;
    contain: inline-size;
  }
</style>
