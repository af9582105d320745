<script lang="ts">
  import type { Size } from '../../engine/terminal/index.ts';
  import type { PeerAnswer } from '../../worker/peer-answer.ts';
  import Viewport from '../panels/Viewport.svelte';
  import type { CellSize } from '../screen/fit.ts';
  import Marks from '../screen/Marks.svelte';
  import Stage from '../screen/Stage.svelte';
  import { analysis } from '../state/analysis.svelte.ts';
  import { live } from '../state/live.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Panel from '../ui/Panel.svelte';
  import { counted } from '../ui/count.ts';
  import { peer } from './peer.svelte.ts';

  const { size, cell }: { size: Size; cell: CellSize } = $props();

  // The cells are fitted to the engine's size, so a larger xterm.js is cut to that.
  const own = $derived(peer.status.is === 'compared' ? peer.status.answer : size);

  /** Each field in a word or two; the cells are counted instead. */
  function verdict({ fields, cells, cols, rows }: PeerAnswer): string {
    const parts = fields
      .filter((field) => field !== 'text' && field !== 'style')
      .map((field) =>
        field === 'size'
          ? `size ${cols}x${rows}`
          : field.replace('-', ' ').replace('color', 'colour'),
      );
    if (cells.length > 0) parts.unshift(counted(cells.length, 'cell'));
    return `≠ differs: ${parts.join(', ') || 'its buffer'}`;
  }
</script>

<Panel title="xterm.js screen">
  {#snippet status()}
    {#if peer.status.is === 'live'}
      <Badge tone="accent">live: type here</Badge>
    {:else if !live.program && analysis.steadyErrors.length > 0}
      <Badge tone="warn" title="The script has an error">not compared</Badge>
    {:else if peer.status.is === 'catching-up' || (!live.program && analysis.errors.length > 0)}
      <Badge>catching up…</Badge>
    {:else if peer.status.is !== 'compared'}
      <Badge tone="warn">cannot show</Badge>
    {:else if peer.status.answer.clauses.length === 0}
      {const { compared, notCompared } = $derived(peer.status.answer)}
      {#if notCompared.length > 0}
        <Badge tone="warn" title="No difference in {compared.join(', ')}">
          not compared: {notCompared.join(', ')}
        </Badge>
      {:else}
        <Badge tone="ok" title="No difference in {compared.join(', ')}">✓ same</Badge>
      {/if}
    {:else}
      <button
        title="In xterm.js, {peer.status.answer.clauses.join(
          '; ',
        )}. Click to compare with other terminals."
        onclick={() => ui.openView('compare')}
      >
        <Badge tone="bad">{verdict(peer.status.answer)}</Badge>
      </button>
    {/if}
  {/snippet}
  <Viewport>
    <div
      class={{ old: !live.program && analysis.steadyErrors.length > 0 }}
      data-status={peer.status.is}
    >
      <Stage
        cols={Math.min(own.cols, size.cols)}
        rows={Math.min(own.rows, size.rows)}
        {cell}
        rulers
      >
        <Lazy load={() => import('./PeerScreen.svelte')} props={{ size, cell }} />
        <Marks kind="differs" cells={peer.marks.cells} {cell} />
        <Marks kind="cursor-differs" cells={peer.marks.cursor ? [peer.marks.cursor] : []} {cell} />
        {#if peer.status.is === 'failed'}<p>{peer.status.reason}</p>{/if}
      </Stage>
    </div>
  </Viewport>
</Panel>

<style>
  /* xterm.js draws its cursor in one colour, so a dark edge keeps it in sight on a light cell. */
  div :global(.xterm-cursor) {
    --edge: #0b0d11;
    position: relative;
  }
  div :global(:is(.xterm-cursor-block, .xterm-cursor-outline)) {
    box-shadow: 0 0 0 1.5px var(--edge);
  }
  div :global(.xterm-cursor-bar) {
    background-image: linear-gradient(to right, var(--edge) 3px, transparent 0);
  }
  div :global(.xterm-rows span.xterm-cursor.xterm-cursor-underline) {
    border-bottom-width: 2px !important;
    box-shadow: inset 0 -1px var(--edge);
  }
  .old :global(.xterm) {
    opacity: 0.45;
  }
  p {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 200px;
    padding: var(--s3);
    border-radius: var(--radius);
    background: var(--warn-soft);
    text-align: center;
    translate: -50% -50%;
  }
</style>
