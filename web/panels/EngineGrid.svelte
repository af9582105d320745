<!-- The engine's grid with all its marks. A click or Enter on a cell asks who wrote it. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { gridCell } from '../../engine/light.ts';
  import type { CellRun, Frame } from '../../worker/frame.ts';
  import { heat } from '../frames/heat.svelte.ts';
  import { peer } from '../peer/peer.svelte.ts';
  import Cells from '../screen/Cells.svelte';
  import { defaultColor } from '../screen/colors.ts';
  import CursorMark from '../screen/CursorMark.svelte';
  import type { CellSize } from '../screen/fit.ts';
  import Marks from '../screen/Marks.svelte';
  import { rowOfGrid, rowsOfGrid, textOfRow } from '../screen/rows.ts';
  import ShellMarks from '../screen/ShellMarks.svelte';
  import Stage from '../screen/Stage.svelte';
  import { live } from '../state/live.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import EdgeMarks from './EdgeMarks.svelte';
  import { pointer } from './pointer.svelte.ts';
  import ResizeGrip from './ResizeGrip.svelte';
  import { paletteOf } from './words.ts';
  import { bringIntoSight, zoom } from './zoom.svelte.ts';

  interface Props {
    frame: Frame;
    cell: CellSize;
    /** Shows the screen that is not active. */
    peeking: boolean;
  }

  const { frame, cell, peeking }: Props = $props();
  const MOVES: Record<string, [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  const { state: terminal, scrollback } = $derived(frame);
  const grid = $derived(peeking ? frame.hidden : frame.grid);
  const gridName = $derived(terminal.altScreen === peeking ? 'primary' : 'alt');
  const above = $derived(
    peeking || !scrollback ? 0 : Math.min(playhead.scrolledBack, scrollback.rows),
  );
  const rows = $derived.by(() => {
    const earlier = Array.from({ length: Math.min(above, grid.rows) }, (_, index) =>
      rowOfGrid(scrollback!, scrollback!.rows - above + index + 1),
    );
    return [...earlier, ...rowsOfGrid(grid)].slice(0, grid.rows);
  });
  const lines = $derived(
    peeking || above > 0 ? rows.map((row) => textOfRow(row, grid.cols)) : terminal.lines,
  );
  const palette = $derived(paletteOf(terminal));
  const saved = $derived(
    [terminal.savedCursors[gridName], terminal.savedCursors.mode1049].filter(
      (each) => each !== null,
    ),
  );
  const chosen = $derived.by((): CellRun | null => {
    const { subject } = ui;
    if (subject?.kind !== 'cell') return null;
    if (subject.grid === 'scrollback')
      return { ...subject, row: subject.row - terminal.scrollback + above };
    return subject.grid === (peeking ? gridName : 'active')
      ? { ...subject, row: subject.row + above }
      : null;
  });

  /** The cell under the pointer. Its row counts from the first row shown, scrollback included. */
  let pointed = $state.raw<CellRun | null>(null);

  const shifted = (cells: CellRun[]): CellRun[] =>
    above ? cells.map((each) => ({ ...each, row: each.row + above })) : cells;

  $effect(() => {
    const at = pointed ?? chosen;
    const origin = at && rows[at.row - 1]?.origin;
    pointer.at =
      at && origin && at.col <= origin.grid.cols
        ? {
            row: at.row - above - (at.row > above ? 0 : 1),
            col: at.col,
            cell: gridCell(origin.grid, origin.row, at.col),
            grid: origin.grid,
            place: { row: origin.row, col: at.col, grid: at.row > above ? gridName : 'scrollback' },
          }
        : null;
  });

  let cells: HTMLElement | null = null;

  /** Pans to a cell, with a few others around it. */
  function show({ row, col }: CellRun): void {
    if (!cells || zoom.cell.shown <= zoom.cell.fitted) return;
    const { x, y } = cells.getBoundingClientRect();
    const { width, height } = cell;
    bringIntoSight(
      new DOMRect(x + (col - 6) * width, y + (row - 3) * height, 11 * width, 5 * height),
    );
  }

  // These are numbers and not an object, so that the screens pan only when the place changes.
  const followed = $derived(chosen ?? (terminal.cursor.visible ? terminal.cursor : null));
  const followedRow = $derived(followed?.row);
  const followedCol = $derived(followed?.col);
  const font = $derived(cell.font);
  $effect(() => {
    const [row, col] = [followedRow, followedCol];
    // The page's own font loads late, and its cells may be wider.
    void font;
    // At first the viewport around the grid is not set up yet.
    if (row && col) void tick().then(() => show({ row, col }));
  });

  function pointAt(row: number, col: number): void {
    const clamp = (value: number, most: number): number => Math.max(1, Math.min(most, value));
    const at = { row: clamp(row, grid.rows), col: clamp(col, grid.cols) };
    if (at.row !== pointed?.row || at.col !== pointed.col) pointed = at;
  }

  function follow(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const row = Math.ceil((event.clientY - top) / cell.height);
    const scale = (rows[row - 1]?.size ?? 'single') === 'single' ? 1 : 2;
    pointAt(row, Math.ceil((event.clientX - left) / cell.width / scale));
  }

  function choose(): void {
    if (!pointed || live.program || ui.embed || !getSelection()?.isCollapsed) return;
    const { row, col } = pointed;
    ui.subject =
      row > above
        ? { kind: 'cell', row: row - above, col, grid: peeking ? gridName : 'active' }
        : { kind: 'cell', row: terminal.scrollback - above + row, col, grid: 'scrollback' };
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = event.altKey ? undefined : MOVES[event.key];
    const from = pointed ?? terminal.cursor;
    if (move) pointAt(from.row + move[0], from.col + move[1]);
    else if (event.key === 'PageUp') playhead.scrolledBack += grid.rows;
    else if (event.key === 'PageDown') playhead.scrolledBack -= grid.rows;
    else if (event.key === 'Enter') choose();
    else return;
    if (move) show(pointed!);
    event.preventDefault();
  }

  function onwheel(event: WheelEvent): void {
    if (terminal.scrollback === 0 || ui.narrow || ui.embed) return;
    playhead.scrolledBack -= Math.sign(event.deltaY) * Math.ceil(Math.abs(event.deltaY) / 40);
  }
</script>

<Stage
  cols={grid.cols}
  rows={grid.rows}
  {cell}
  {above}
  rulers
  at={pointed ? { row: pointed.row - above, col: pointed.col } : peeking ? null : terminal.cursor}
  ground={defaultColor('background', palette)}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    bind:this={cells}
    role="group"
    aria-label="Cells. Arrow keys point at one, and Enter asks who wrote it."
    tabindex="0"
    data-takes-arrows
    data-cols={grid.cols}
    onpointermove={follow}
    onpointerdown={follow}
    onpointerleave={(event) => event.pointerType === 'mouse' && (pointed = null)}
    onfocus={() => (pointed ??= { row: terminal.cursor.row, col: terminal.cursor.col })}
    onblur={() => (pointed = null)}
    onclick={choose}
    {onkeydown}
    {onwheel}
  >
    <Cells {rows} {lines} cols={grid.cols} {cell} {palette} showHidden={ui.showHidden.value} />
  </div>
  {#each heat.map?.bands ?? [] as band (band.level)}
    <Marks kind={`heat-${band.level}`} cells={shifted(band.cells)} {cell} {rows} />
  {/each}
  <ShellMarks {rows} {cell} />
  {#if ui.showHidden.value}
    <EdgeMarks {rows} {cell} {above} terminal={peeking ? null : terminal} />
    <Marks kind="saved" cells={shifted(saved)} {cell} {rows} />
  {/if}
  {#if !peeking}
    {const { cursor } = $derived(terminal)}
    <Marks kind="changed" cells={shifted(frame.changed.cells)} {cell} {rows} />
    <Marks kind="differs" cells={shifted(peer.marks.cells)} {cell} {rows} />
    {#if cursor.visible}
      <CursorMark cursor={{ ...cursor, row: cursor.row + above }} {cell} {rows} {palette} />
    {:else if ui.showHidden.value}
      <Marks kind="cursor-hidden" cells={shifted([cursor])} {cell} {rows} />
    {/if}
    {#if peer.marks.cursor}<Marks
        kind="cursor-differs"
        cells={shifted([cursor])}
        {cell}
        {rows}
      />{/if}
  {/if}
  <Marks kind="chosen" cells={chosen ? [chosen] : []} {cell} {rows} />
  <Marks kind="pointed" cells={pointed ? [pointed] : []} {cell} {rows} />
  {#if !ui.embed && !ui.narrow}<ResizeGrip {cell} />{/if}
</Stage>

<style>
  div {
    position: absolute;
    inset: 0;
    outline-offset: 4px;
    cursor: cell;
  }
</style>
