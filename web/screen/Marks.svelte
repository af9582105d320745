<!-- Outlines over cells. Each kind has a shape of its own, so none is told by colour alone. -->
<script lang="ts">
  import type { CellRun } from '../../worker/frame.ts';
  import type { CellSize } from './fit.ts';
  import type { Row } from './rows.ts';

  interface Props {
    kind:
      | 'changed'
      | 'differs'
      | 'chosen'
      | 'pointed'
      | 'saved'
      | 'cursor-hidden'
      | 'cursor-differs'
      | `heat-${1 | 2 | 3}`;
    cells: CellRun[];
    cell: CellSize;
    /** With the rows, a mark grows with a double-width row and covers a whole wide character. */
    rows?: Row[];
  }

  const { kind, cells, cell, rows }: Props = $props();
  const id = $props.id();

  function joined(runs: CellRun[]): Required<CellRun>[] {
    const all: Required<CellRun>[] = [];
    for (const { row, col, length = 1 } of runs) {
      const last = all.at(-1);
      if (last?.row === row && last.col + last.length === col) last.length += length;
      else all.push({ row, col, length });
    }
    return all;
  }

  function outline({ row, col, length }: Required<CellRun>): string {
    const line = rows?.[row - 1];
    const unit = cell.width * (line && line.size !== 'single' ? 2 : 1);
    const width = unit * (length + (line?.isWide(col + length - 1) ? 1 : 0));
    const { height } = cell;
    // A thick outline lies outside the cell, so that the character stays readable.
    const inset = kind === 'chosen' ? -1 : 0.5;
    const [x, y] = [Math.round((col - 1) * unit), Math.round(row * cell.height - height)];
    const [across, down] = [Math.round(width) - 2 * inset, height - 2 * inset];
    return `M${x + inset} ${y + inset}h${across}v${down}h${-across}z`;
  }
</script>

{#if cells.length > 0}
  <svg class={kind} data-mark={kind} aria-hidden="true">
    {#if kind === 'differs'}
      <pattern
        {id}
        width="5"
        height="5"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width="1.5" height="5" />
      </pattern>
    {/if}
    <path
      d={joined(cells).map(outline).join('')}
      style:fill={kind === 'differs' ? `url(#${id})` : null}
    />
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 4;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  svg.chosen {
    overflow: visible;
  }
  path {
    fill: none;
    stroke: currentColor;
  }
  .changed {
    background: none;
    box-shadow: none;
    color: var(--screen-changed);
  }
  .changed path {
    fill: #f5cf5b1f;
    stroke-opacity: 0.8;
  }
  .differs,
  .cursor-differs {
    color: var(--screen-differs);
  }
  rect {
    fill: currentColor;
    opacity: 0.35;
  }
  .cursor-differs path {
    stroke-width: 2.5;
    stroke-dasharray: 3 2;
  }
  .chosen {
    color: var(--screen-accent);
  }
  .chosen path {
    fill: #86a8ff30;
    stroke-width: 2;
  }
  .pointed {
    color: #ffffffb0;
  }
  .saved {
    color: var(--screen-saved);
    stroke-dasharray: 3 2;
  }
  [data-mark^='heat'] path {
    fill: currentColor;
    stroke: none;
  }
  .heat-1 {
    color: var(--screen-heat-1);
  }
  .heat-2 {
    color: var(--screen-heat-2);
  }
  .heat-3 {
    color: var(--screen-heat-3);
  }
  .cursor-hidden {
    color: #9aa3b2;
    stroke-dasharray: 1 2;
  }
</style>
