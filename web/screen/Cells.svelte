<!-- Rows of cells on a canvas, under invisible text for selecting, finding and screen readers. -->
<script lang="ts">
  import { Painter, type Look } from './painter.ts';
  import type { Row } from './rows.ts';

  interface Props extends Look {
    rows: Row[];
    lines: string[];
  }

  const { rows, lines, cols, cell, palette, showHidden }: Props = $props();

  function painting(canvas: HTMLCanvasElement): void {
    const painter = new Painter(canvas);
    $effect(() => painter.paint(rows, { cols, cell, palette, showHidden }));
  }
</script>

<canvas aria-hidden="true" {@attach painting}></canvas>
<div style:font="{cell.fontSize}px / {cell.height}px {cell.font}">
  {#each lines as line, index (index)}<pre
      data-row={index + 1}
      style:height="{cell.height}px">{`${line}\n`}</pre>{/each}
</div>

<style>
  canvas,
  div {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  div {
    contain: strict;
  }
  pre {
    color: transparent;
    font: inherit;
    direction: ltr;
    unicode-bidi: bidi-override;
    forced-color-adjust: none;
  }
  pre::selection {
    background: #86a8ff55;
    color: transparent;
  }
</style>
