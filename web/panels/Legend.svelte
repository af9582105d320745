<!-- The line under the screens: the cell that is pointed at, or else the key to the marks in view. -->
<script lang="ts">
  import type { Frame } from '../../worker/frame.ts';
  import { heat } from '../frames/heat.svelte.ts';
  import { peer } from '../peer/peer.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import { counted } from '../ui/count.ts';
  import Lazy from '../ui/Lazy.svelte';
  import LinkText from './LinkText.svelte';
  import { pointer } from './pointer.svelte.ts';
  import { cellWords, hasMargins } from './words.ts';

  const { frame }: { frame: Frame } = $props();

  const keys = $derived.by(() => {
    const { state } = frame;
    const hidden = ui.showHidden.value;
    return [
      { shown: peer.marks.cells.length > 0, box: 'differs', words: 'differs' },
      { shown: peer.marks.cursor, box: 'cursor-differs', words: 'cursor differs' },
      { shown: frame.changed.cells.length > 0, box: 'written', words: 'last step' },
      { shown: hidden, sign: '·', words: 'empty cell (a space has no dot)' },
      { shown: hidden && state.wrappedRows.length > 0, sign: '↵', words: 'soft wrap' },
      { shown: hidden && state.cursor.pendingWrap, sign: '⇥', words: 'pending wrap' },
      { shown: hidden && hasMargins(state), box: 'margins', words: 'margins' },
      {
        shown: hidden && state.savedCursors[state.altScreen ? 'alt' : 'primary'],
        box: 'saved',
        words: 'saved cursor',
      },
    ].filter(({ shown }) => shown);
  });
  const clause = $derived(
    peer.status.is === 'compared' && ui.showPeer.value && peer.status.answer.clauses[0],
  );
  const difference = $derived(
    peer.marks.cells.find(({ row, col }) => row === pointer.at?.row && col === pointer.at.col),
  );
</script>

<div class="legend muted">
  <p aria-live="polite">
    {#if pointer.at}
      {const { row, col, cell } = $derived(pointer.at)}
      <code>{row},{col}</code>
      {#if cell.text.trim()}<code><bdi>{cell.text}</bdi></code>{/if}
      <span>{cellWords(cell)}</span>
      {#if cell.link}<span>link <LinkText uri={cell.link.uri} /></span>{/if}
      {#if heat.map && row > 0}
        {const { counts, cols, frames } = $derived(heat.map)}
        <span>
          redrawn for nothing in {counts[(row - 1) * cols + col - 1]} of {counted(frames, 'frame')}
        </span>
      {/if}
      {#if difference}
        <span class="other">{difference.field} in xterm.js: “{difference.values[1]}”</span>
      {/if}
    {/if}
  </p>
  {#if !pointer.at}
    {#if heat.isOn}<Lazy load={() => import('../frames/HeatKey.svelte')} />{/if}
    {#if clause}<span class="key other clause hstack">xterm.js: {clause}</span>{/if}
    {#each keys as { box, sign, words } (words)}
      <span class="key hstack"><i class={box} aria-hidden="true">{sign}</i>{words}</span>
    {/each}
  {/if}
</div>
{#if pointer.at && (pointer.at.cell.width === 0 || /[^ -~]/.test(pointer.at.cell.text))}
  <Lazy load={() => import('./Cluster.svelte')} />
{/if}

<style>
  .legend {
    display: flex;
    grid-area: legend;
    align-self: center;
    align-items: center;
    height: 26px;
    padding: 0 var(--s4);
    overflow: hidden;
    background: var(--surface);
    font-size: var(--text-s);
    white-space: nowrap;
  }
  p {
    display: flex;
    align-items: baseline;
    gap: var(--s3);
    color: var(--text);
  }
  code {
    color: var(--accent);
  }
  .other {
    color: var(--bad);
  }
  .clause {
    white-space: pre;
  }
  .key {
    gap: 6px;
    margin-right: var(--s5);
  }
  i {
    width: 8px;
    height: 13px;
    font: var(--text-s) / 13px var(--mono);
  }
  .differs {
    border: 1px solid var(--bad);
    background: repeating-linear-gradient(135deg, var(--bad) 0 1px, transparent 1px 4px);
  }
  .cursor-differs {
    border: 2px dashed var(--bad);
  }
  .written {
    border: 1px solid var(--warn);
    background: var(--changed);
  }
  .margins {
    width: 16px;
    border: 1px dashed var(--family-margins);
  }
  .saved {
    border: 1px dashed var(--family-screens);
  }
  @media (width < 760px) {
    :global(.flowing) > .legend,
    :global(.flowing) :is(.clause, p) {
      flex-wrap: wrap;
      height: auto;
      min-height: 26px;
      white-space: normal;
    }
  }
</style>
