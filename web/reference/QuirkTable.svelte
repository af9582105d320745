<script lang="ts">
  import type { Book } from '../../worker/reference.area.ts';
  import Badge from '../ui/Badge.svelte';
  import { show } from './book.ts';

  const { book }: { book: Book } = $props();

  const quirks = $derived(book.entries.filter((entry) => entry.kind === 'quirk'));
</script>

<h3>Quirks against terminals</h3>
<p class="muted">
  Each quirk's preset was run on each terminal. <strong>On</strong> and <strong>off</strong> say
  which of the quirk's two outcomes it showed, <strong>neither</strong> that it showed a third, and
  <strong>?</strong> that its dump cannot tell.
</p>
<table>
  <thead>
    <tr>
      <th scope="col">Quirk</th>
      {#each book.terminals as name (name)}
        <th scope="col" class="side">{name}<br />{book.versions[name]}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each quirks as { id, label, doc, sides } (id)}
      <tr class="list-row">
        <th scope="row">
          <button type="button" class="link" title={doc.on} onclick={() => show(id)}>
            {label}
          </button>
        </th>
        {#each book.terminals as name (name)}
          {const side = $derived(sides[name])}
          <td class="side">
            {#if side === 'on' || side === 'neither'}
              <Badge tone={side === 'on' ? 'accent' : 'warn'}>{side}</Badge>
            {:else}
              <span class="muted">{side ?? '?'}</span>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    margin-top: var(--s3);
    font-size: var(--text-s);
  }
  thead th {
    position: sticky;
    top: 0;
    background: var(--surface);
    vertical-align: bottom;
  }
  .side {
    padding-inline: var(--s2);
    text-align: center;
  }
</style>
