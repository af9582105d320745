<!-- What `vtlab probe` found in someone's terminal, beside the terminals that were measured. -->
<script lang="ts">
  import type { Book } from '../../worker/reference.area.ts';
  import { messageOf } from '../state/notices.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Note from '../ui/Note.svelte';
  import { referenceApi, show } from './book.ts';

  const { entry, book }: { entry: string; book: Book } = $props();

  const quirks = $derived(book.entries.filter((each) => each.kind === 'quirk'));
  const codesOf = (text: string): string =>
    [...text]
      .map((char) => `U+${char.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`)
      .join(' ');
</script>

{#snippet head(first: string, names: string[])}
  <thead>
    <tr>
      <th scope="col">{first}</th>
      <th scope="col" class="value probed">probed</th>
      {#each names as name (name)}<th scope="col" class="value">{name}</th>{/each}
    </tr>
  </thead>
{/snippet}

{#snippet values(own: string | number, others: (string | number | null | undefined)[])}
  <td class="value probed"><b>{own}</b></td>
  {#each others as other, index (index)}
    <td class="value">
      {#if (other ?? own) === own}
        <span class="muted">{other ?? '?'}</span>
      {:else}
        <Badge tone="warn">{other}</Badge>
      {/if}
    </td>
  {/each}
{/snippet}

{#snippet link(id: string, label: string)}
  <button type="button" class="link" onclick={() => show(id)}>{label}</button>
{/snippet}

{#await referenceApi.probed(entry) then found}
  {#if found}
    {const { name, version, da1, da2, xtversion } = $derived(found.terminal)}
    <h3>{name} {version}</h3>
    <p class="muted">
      <code>vtlab probe</code> asked this terminal from inside. Its answers came with the link: they
      are the sender's word. Where a measured terminal did otherwise, its value is marked; <b>?</b> was
      not measured.
    </p>
    <dl>
      {#each Object.entries({ DA1: da1, DA2: da2, XTVERSION: xtversion }) as [query, reply] (query)}
        <dt class="muted">{query}</dt>
        <dd>
          {#if reply === null}no reply{:else}<code>{reply}</code>{/if}
        </dd>
      {/each}
    </dl>

    <h4>Quirks</h4>
    <p class="muted">
      The probed terminal's side is told by its cursor or a reply, and that of the others by their
      whole screens.
    </p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="scrolls" tabindex="0" role="group" aria-label="Quirks">
      <table>
        {@render head('Quirk', book.terminals)}
        <tbody>
          {#each found.sides as { quirk, side } (quirk)}
            {const { id, sides } = $derived(quirks.find(({ label }) => label === quirk)!)}
            <tr class="list-row">
              <th scope="row">{@render link(id, quirk)}</th>
              {@render values(
                side,
                book.terminals.map((other) => sides[other]),
              )}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>

    <h4>Widths, in columns</h4>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="scrolls" tabindex="0" role="group" aria-label="Widths">
      <table>
        {@render head('Sample', found.widthTerminals)}
        <tbody>
          {#each found.widths as { name: sample, text, width, measured } (sample)}
            <tr class="list-row">
              <th scope="row" title={codesOf(text)}>{sample}</th>
              {@render values(
                width,
                found.widthTerminals.map((other) => measured[other]),
              )}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>

    <h4>Modes, by DECRQM</h4>
    <dl>
      {#each found.modes as { state, ids } (state)}
        <dt class="muted">{state}</dt>
        <dd class="cluster">
          {#each ids as id (id)}{@render link(`mode:${id}`, id)}{/each}
        </dd>
      {/each}
    </dl>
    <p class="muted">A mode that is not listed got no reply.</p>

    <h4>Not told by asking</h4>
    <p>{found.neverTold}</p>
    {#each found.untold as { why, quirks: names } (why)}
      <p class="why muted">Because {why}:</p>
      <p class="cluster small">
        {#each names as quirk (quirk)}{@render link(`quirk:${quirk}`, quirk)}{/each}
      </p>
    {/each}
  {:else}
    <Note tone="warning">The probe's result in this link is damaged or was cut short.</Note>
  {/if}
{:catch error}
  <Note tone="error">The probe's result could not be read: {messageOf(error)}</Note>
{/await}

<style>
  h3,
  dd {
    overflow-wrap: anywhere;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: var(--s2) var(--s4);
    margin: var(--s3) 0;
  }
  dl,
  table,
  .small {
    font-size: var(--text-s);
  }
  .scrolls {
    overflow-x: auto;
  }
  table {
    width: 100%;
    margin-top: var(--s2);
  }
  tbody th {
    font-weight: 400;
  }
  .value {
    padding-inline: var(--s2);
    text-align: center;
  }
  .probed {
    background: var(--accent-soft);
  }
  .why {
    margin-top: var(--s3);
  }
</style>
