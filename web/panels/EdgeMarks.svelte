<!-- What runs along the edges of cells: margins, soft wraps, the pending wrap, the end of the scrollback. -->
<script lang="ts">
  import type { TerminalState } from '../../engine/terminal/index.ts';
  import type { CellSize } from '../screen/fit.ts';
  import type { Row } from '../screen/rows.ts';
  import { hasMargins } from './words.ts';

  interface Props {
    rows: Row[];
    cell: CellSize;
    above: number;
    /** `null` for the hidden screen, which has neither cursor nor margins. */
    terminal: TerminalState | null;
  }

  const { rows, cell, above, terminal }: Props = $props();
  const pendingRow = $derived(terminal?.cursor.pendingWrap ? terminal.cursor.row + above : null);
</script>

{#each rows as row, index (index)}
  {#if row.wrapped || pendingRow === index + 1}
    <i
      class={pendingRow === index + 1 ? 'pending' : 'wrapped'}
      style:top="{(index + 0.5) * cell.height}px"
      style:font-size="{Math.min(13, cell.height)}px"
    ></i>
  {/if}
{/each}
<div class="clip">
  {#if above > 0}<div class="top" style:top="{above * cell.height}px"></div>{/if}
  {#if terminal && hasMargins(terminal)}
    {const { top, bottom, left, right } = $derived(terminal.margins)}
    <div
      class="margins"
      data-mark="margins"
      style:top="{(top - 1 + above) * cell.height}px"
      style:left="{(left - 1) * cell.width}px"
      style:width="{(right - left + 1) * cell.width}px"
      style:height="{(bottom - top + 1) * cell.height}px"
    ></div>
  {/if}
</div>

<style>
  i,
  div {
    position: absolute;
    pointer-events: none;
  }
  i {
    left: calc(100% + 8px);
    margin-top: -0.5em;
    color: var(--muted);
    font-family: var(--mono);
    font-style: normal;
    line-height: 1;
  }
  .wrapped::before {
    content: '↵' / '';
  }
  .pending {
    color: var(--warn);
  }
  .pending::before {
    content: '⇥' / '';
  }
  .clip {
    inset: 0;
    overflow: hidden;
  }
  .top {
    width: 100%;
    border-top: 1px solid var(--screen-accent);
  }
  .margins {
    border: 1px dashed var(--screen-margin);
  }
</style>
