<!-- What real terminals showed and answered for an example. -->
<script lang="ts">
  import type { MeasuredExample } from '../../engine/lab/reference/index.ts';
  import type { Book } from '../../worker/reference.area.ts';
  import { READABLE_WIDTH } from '../screen/fit.ts';
  import PlainScreen from '../screen/PlainScreen.svelte';

  const { measured, book }: { measured: MeasuredExample; book: Book } = $props();

  const answered = $derived(measured.outcomes.flatMap(({ terminals }) => terminals));
  const silent = $derived(book.terminals.filter((name) => !answered.includes(name)));
  const named = (names: string[]): string =>
    names.map((name) => `${name} ${book.versions[name]}`).join(', ');
</script>

<h4>What terminals were measured to show for it</h4>
<div class="outcomes cluster">
  {#each measured.outcomes as { terminals, differs, shown }, index (index)}
    {#if shown}
      <figure>
        <PlainScreen dump={shown} widest={9} least={READABLE_WIDTH} />
        <figcaption>{named(terminals)}<span class="muted">{differs}</span></figcaption>
      </figure>
    {:else}
      <p>The same screen in {named(terminals)}.</p>
    {/if}
  {/each}
</div>
{#if silent.length > 0}<p class="muted">No dump could show it in {silent.join(', ')}.</p>{/if}
{#if measured.replies}
  <table>
    <thead><tr><th>Terminal</th><th>Reply</th></tr></thead>
    <tbody>
      {#each Object.entries(measured.replies) as [name, reply] (name)}
        <tr>
          <td>{named([name])}</td>
          <td>
            {#if reply}<code>{reply}</code>{:else}<span class="muted">none</span>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  .outcomes {
    gap: var(--s4);
  }
  figure {
    width: 190px;
  }
  figcaption {
    display: grid;
    margin-top: var(--s2);
    font-size: var(--text-s);
  }
  figcaption span {
    white-space: pre-wrap;
  }
  code {
    overflow-wrap: anywhere;
  }
</style>
