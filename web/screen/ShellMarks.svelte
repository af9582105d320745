<!-- The marks of OSC 133 and 633: a tick at each one's cell, and its letter at the end of the row. -->
<script lang="ts">
  import type { ShellMark } from '../../engine/terminal/index.ts';
  import type { CellSize } from './fit.ts';
  import type { Row } from './rows.ts';

  const { rows, cell }: { rows: Row[]; cell: CellSize } = $props();
  const KINDS: Record<ShellMark['kind'], [letter: string, words: string]> = {
    prompt: ['A', 'A prompt starts'],
    command: ['B', 'A command line starts'],
    output: ['C', 'Output starts'],
    end: ['D', 'A command ends'],
  };

  function describe({ kind, col, status }: Omit<ShellMark, 'row'>): string {
    const exit = status === undefined ? '' : `, with exit status ${status}`;
    return `${KINDS[kind][1]} in column ${col + 1}${exit}`;
  }
</script>

{#each rows as { marks }, index (index)}
  {#if marks}
    <div style:top="{index * cell.height}px" style:height="{cell.height}px">
      {#each marks as { kind, col, status } (kind)}
        <i class={{ failed: status }} style:left="{col * cell.width}px"></i>
      {/each}
      <span style:font-size="{Math.min(9.5, cell.height - 2)}px">
        {#each marks as mark (mark.kind)}
          <b
            role="img"
            class={{ failed: mark.status }}
            data-shell-mark={mark.kind}
            data-letter={KINDS[mark.kind][0]}
            title={describe(mark)}
            aria-label="Row {index + 1}: {describe(mark)}"
          ></b>
        {/each}
      </span>
    </div>
  {/if}
{/each}

<style>
  div {
    position: absolute;
    left: 0;
    width: 100%;
    color: var(--screen-accent);
    pointer-events: none;
  }
  i {
    position: absolute;
    top: 1px;
    bottom: 1px;
    width: 3px;
    border: 1px solid;
    border-right: 0;
    translate: -1px 0;
  }
  span {
    position: absolute;
    top: 50%;
    right: 0;
    display: flex;
    gap: 1px;
    font-family: var(--mono);
    line-height: 1;
    translate: 0 -50%;
    pointer-events: auto;
  }
  b {
    padding: 1px 2px;
    border: 1px solid;
    border-radius: 3px;
    background: #101216b0;
    cursor: help;
  }
  b::before {
    content: attr(data-letter);
  }
  .failed {
    color: var(--screen-differs);
  }
  b.failed::after {
    content: '!';
  }
</style>
