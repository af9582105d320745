<script lang="ts">
  import type { Frame } from '../../worker/frame.ts';
  import { peer } from '../peer/peer.svelte.ts';
  import Fact from './Fact.svelte';
  import FactPanel from './FactPanel.svelte';

  const { frame }: { frame: Frame } = $props();
  const SLOTS = { primary: 'on primary', alt: 'on alt', mode1049: 'by 1049' } as const;

  const { cursor, savedCursors } = $derived(frame.state);
  const { fields } = $derived(frame.changed);
  const slots = $derived(
    (Object.keys(SLOTS) as (keyof typeof SLOTS)[]).filter((slot) => savedCursors[slot]),
  );
</script>

<FactPanel title="Cursor" about="cursor">
  <Fact name="row, col" changed={fields.includes('cursor')}>
    <code><b>{cursor.row},{cursor.col}</b></code>{cursor.pendingWrap ? ', pending wrap' : ''}
  </Fact>
  {#if peer.marks.cursor}
    <Fact name="in xterm.js">
      <code class="other">≠ {peer.marks.cursor.row},{peer.marks.cursor.col}</code>
    </Fact>
  {/if}
  <Fact name="look" changed={fields.includes('mode:?25')}>
    {cursor.visible ? 'visible' : 'hidden'}, {cursor.blink ? 'blinking ' : ''}{cursor.shape}
  </Fact>
  {#each slots as slot (slot)}
    {const { row, col, sgr, pendingWrap, originMode } = $derived(savedCursors[slot]!)}
    <Fact name="saved" changed={fields.includes('saved')}>
      {SLOTS[slot]}
      <code>{row},{col}</code>{[
        sgr !== '0' && `, SGR ${sgr}`,
        pendingWrap && ', pending wrap',
        originMode && ', origin mode',
      ]
        .filter(Boolean)
        .join('')}
    </Fact>
  {:else}
    <Fact name="saved" changed={fields.includes('saved')}><span class="muted">none</span></Fact>
  {/each}
</FactPanel>

<style>
  b {
    font-size: var(--text-l);
    line-height: 1;
  }
  .other {
    color: var(--bad);
  }
</style>
