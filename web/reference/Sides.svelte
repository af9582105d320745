<!-- The outcomes of a quirk, and the terminals that were measured to show each. -->
<script lang="ts">
  import type { QuirkEntry } from '../../engine/lab/reference/index.ts';
  import Badge from '../ui/Badge.svelte';
  import { show } from './book.ts';

  const { quirk, named }: { quirk: QuirkEntry; named?: boolean } = $props();

  const rows = $derived(
    [
      ...quirk.values.map(({ word, effect }) => ({ side: word, effect })),
      { side: 'neither', effect: 'The preset shows something else.' },
    ]
      .map((row) => ({
        ...row,
        terminals: Object.keys(quirk.sides).filter((name) => quirk.sides[name] === row.side),
      }))
      .filter(({ side, terminals }) => side !== 'neither' || terminals.length > 0),
  );
</script>

{#if named}
  <button type="button" class="link" onclick={() => show(quirk.id)}>
    <code>{quirk.label}</code>
  </button>
{/if}
<dl>
  {#each rows as { side, effect, terminals } (side)}
    <dt class="muted">{side}</dt>
    <dd>
      {effect}
      {#each terminals as name (name)}<span><Badge>{name}</Badge></span>{/each}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(48px, auto) 1fr;
    gap: var(--s2) var(--s3);
    max-width: 84ch;
    margin: var(--s2) 0 var(--s4);
  }
  span {
    margin-right: var(--s2);
  }
</style>
