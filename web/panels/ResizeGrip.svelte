<!-- Drags the size from the screen's corner. The toolbar's fields do the same by keyboard. -->
<script lang="ts">
  import { isValidSize } from '../../engine/light.ts';
  import type { Size } from '../../engine/terminal/index.ts';
  import type { CellSize } from '../screen/fit.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { setSize } from '../state/settings.ts';

  const { cell }: { cell: CellSize } = $props();

  /** The cells rescale while the size changes, so a drag uses the cell size at its start. */
  let start: (Size & { x: number; y: number; cell: CellSize }) | null = null;
  let dragged = $state.raw<Size | null>(null);

  function begin(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const size = playhead.frame?.state;
    if (!size) return;
    start = { cols: size.cols, rows: size.rows, x: event.x, y: event.y, cell };
    dragged = start;
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent): void {
    if (!start) return;
    const cols = start.cols + Math.round((event.x - start.x) / start.cell.width);
    const rows = start.rows + Math.round((event.y - start.y) / start.cell.height);
    if (!isValidSize(cols, rows) || (cols === dragged?.cols && rows === dragged.rows)) return;
    setSize((dragged = { cols, rows }), start);
  }
</script>

<div
  aria-hidden="true"
  title="Drag to resize"
  data-size={dragged && `${dragged.cols}×${dragged.rows}`}
  onpointerdown={begin}
  onpointermove={drag}
  onlostpointercapture={() => (start = dragged = null)}
></div>

<style>
  div {
    position: absolute;
    right: -10px;
    bottom: -10px;
    z-index: 5;
    width: 12px;
    height: 12px;
    border: solid color-mix(in srgb, var(--muted) 60%, transparent);
    border-width: 0 2px 2px 0;
    border-radius: 0 0 7px;
    cursor: nwse-resize;
    touch-action: none;
    user-select: none;
  }
  div:hover,
  [data-size] {
    border-color: var(--accent);
  }
  [data-size]::after {
    content: attr(data-size);
    position: absolute;
    right: 16px;
    bottom: 16px;
    padding: 0 6px;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
    font: var(--text-s) / 20px var(--mono);
  }
</style>
