<!-- Rows that fit the width of their box. -->
<script lang="ts" module>
  import type { CellPlace } from '../../engine/lab/dump/index.ts';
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
    /** The narrowest that a cell may be. A screen that is then too wide scrolls sideways. */
    least?: number;
    /** Draws rulers, which begin at this row and column. */
    corner?: CellPlace;
    chosen?: CellPlace | null;
    onchoose?: (cell: CellPlace) => void;
  }
</script>

<script lang="ts">
  import Cells from './Cells.svelte';
  import { defaultColor, PLAIN_PALETTE } from './colors.ts';
  import CursorMark from './CursorMark.svelte';
  import { cellOfWidth, fitCell, FRAME } from './fit.ts';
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
    least = 0,
    corner,
    chosen,
    onchoose,
  }: ScreenOptions & { rows: Row[]; lines?: string[]; cols: number } = $props();

  let width = $state(0);
  const rowCount = $derived(rows.length);
  const colCount = $derived(cols);
  const fitted = $derived(
    fitCell(
      { width, height: tallest },
      { cols: colCount, rows: rowCount },
      corner ? FRAME.ruled : FRAME.bare,
      widest,
    ),
  );
  const scrolls = $derived(fitted.width < least);
  const cell = $derived(scrolls ? cellOfWidth(least) : fitted);
  /** The rulers count the rows of the scrollback as those above the first. */
  const above = $derived(corner ? (corner.row > 0 ? 1 : 0) - corner.row : 0);
  const highlighted = $derived(
    corner && chosen && { row: chosen.row - above, col: chosen.col + corner.col - 1 },
  );

  function choose(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const box = event.currentTarget.querySelector('canvas')?.getBoundingClientRect();
    // A drag selects text, and chooses no cell.
    if (!box || !onchoose || getSelection()?.isCollapsed === false) return;
    const row = Math.ceil((event.clientY - box.top) / cell.height);
    const unit = cell.width * (rows[row - 1]?.size === 'single' ? 1 : 2);
    const col = Math.ceil((event.clientX - box.left) / unit);
    if (row >= 1 && row <= rows.length && col >= 1 && col <= cols) onchoose({ row, col });
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions, a11y_no_noninteractive_tabindex (the Blame tab chooses a cell by keyboard) -->
<div
  class={{ scrolls }}
  tabindex={scrolls ? 0 : undefined}
  bind:offsetWidth={width}
  onclick={choose}
>
  {#if width > 0}
    <Stage
      {cols}
      rows={rowCount}
      {cell}
      rulers={corner !== undefined}
      {above}
      left={corner?.col}
      at={highlighted}
      ground={defaultColor('background', palette)}
    >
      <Cells {rows} {lines} {cols} {cell} {palette} showHidden={false} />
      {#if cursor}
        {#if cursor.visible === false}
          <Marks kind="cursor-hidden" cells={[cursor]} {cell} {rows} />
        {:else}
          <CursorMark {cursor} {cell} {rows} {palette} />
        {/if}
        {#if cursorDiffers}<Marks kind="cursor-differs" cells={[cursor]} {cell} {rows} />{/if}
      {/if}
      <Marks kind="differs" cells={marks} {cell} {rows} />
      <Marks kind="chosen" cells={chosen ? [chosen] : []} {cell} {rows} />
    </Stage>
  {/if}
</div>

<style>
  .scrolls {
    overflow-x: auto;
  }
  div {
    width: 100%;
    contain: inline-size;
  }
</style>
