<!-- The cursor: solid, light on a dark cell and dark on a light one, with a rim of the other shade. -->
<script lang="ts">
  import type { Cursor } from '../../engine/terminal/index.ts';
  import { colorsOf, isLight, SCREEN_THEME, type Palette } from './colors.ts';
  import type { CellSize } from './fit.ts';
  import type { Row } from './rows.ts';

  interface Props {
    cursor: Pick<Cursor, 'row' | 'col'> & Partial<Cursor>;
    cell: CellSize;
    rows: Row[];
    palette: Palette;
  }

  const { cursor, cell, rows, palette }: Props = $props();
  const shadeOn = (ground: string): string =>
    isLight(ground) ? SCREEN_THEME.background : SCREEN_THEME.cursor;

  const { row, col, shape = 'block' } = $derived(cursor);
  const line = $derived(rows.at(row - 1));
</script>

{#if line}
  {const style = $derived(line.runs().find((run) => col < run.col + run.length)?.style ?? {})}
  {const fill = $derived(palette.changed.cursor ?? shadeOn(colorsOf(style, palette).ground))}
  {const unit = $derived(cell.width * (line.size === 'single' ? 1 : 2))}
  <div
    data-mark="cursor"
    aria-hidden="true"
    style:left="{Math.round((col - 1) * unit)}px"
    style:top="{(row - 1) * cell.height}px"
    style:width="{Math.round(line.isWide(col) ? 2 * unit : unit)}px"
    style:height="{cell.height}px"
    style:font="{cell.fontSize}px / {cell.height}px {cell.font}"
    style:color={shadeOn(fill)}
    style:--fill={fill}
  >
    <i class={shape} data-text={shape === 'block' && !style.invisible ? line.textAt(col) : ''}></i>
  </div>
{/if}

<style>
  div {
    position: absolute;
    z-index: 4;
    pointer-events: none;
  }
  i {
    position: absolute;
    inset: 0;
    overflow: hidden;
    outline: 1px solid var(--fill);
    outline-offset: -1px;
    background: var(--fill);
    box-shadow: 0 0 0 1px currentColor;
    font-style: normal;
    text-align: center;
    forced-color-adjust: none;
  }
  i::before {
    content: attr(data-text);
  }
  .bar {
    width: max(2px, 0.12em);
  }
  .underline {
    top: auto;
    height: max(2px, 0.12em);
  }
</style>
