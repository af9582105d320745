<script lang="ts">
  import type { Entry } from '../../engine/lab/reference/index.ts';
  import { reportError } from '../state/notices.svelte.ts';
  import { latest } from '../state/worker.ts';
  import { colorOf, probeEntry, referenceApi, show, TABLES } from './book.ts';

  const { entries, current }: { entries: Entry[]; current: string | null } = $props();

  const ask = latest(referenceApi.search);
  let query = $state('');
  let found = $state.raw<Entry[] | null>(null);
  let searching: Promise<unknown> = Promise.resolve();
  const listed = $derived(found ?? entries);

  function search(): void {
    searching = ask(query).then((ids) => {
      found = query.trim() ? ids.flatMap((id) => entries.filter((entry) => entry.id === id)) : null;
    }, reportError);
  }

  async function move(event: KeyboardEvent): Promise<void> {
    const by = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    await searching;
    const entry = listed[by === 0 ? 0 : listed.findIndex(({ id }) => id === current) + by];
    if (entry) show(entry.id);
  }

  function focusAtStart(input: HTMLElement): void {
    if (!current) input.focus({ preventScroll: true });
  }

  /** Scrolls the list alone: scrollIntoView would move a stacked page too. */
  function reveal(row: HTMLElement): void {
    const list = row.closest('nav')!;
    const top = row.offsetTop - list.scrollTop;
    if (top < 0 || top + row.offsetHeight > list.clientHeight) {
      list.scrollTop = row.offsetTop - list.clientHeight / 2;
    }
  }
</script>

{#snippet row(id: string, label: string, title: string, color: string)}
  <button
    class="list-row"
    type="button"
    aria-current={id === current}
    {title}
    onclick={() => show(id)}
    {@attach id === current && reveal}
  >
    {#if label}<code style:color>{label}</code>{/if}
    <span class="truncated">{title}</span>
  </button>
{/snippet}

<div class="vstack fill">
  <input
    type="search"
    aria-label="Search the reference"
    placeholder="Name, bytes or plain words"
    spellcheck="false"
    bind:value={query}
    oninput={search}
    onkeydown={move}
    {@attach focusAtStart}
  />
  <nav aria-label="Entries">
    {#if !found && probeEntry.value}{@render row(
        probeEntry.value,
        '',
        'The probed terminal',
        '',
      )}{/if}
    {#each found ? [] : Object.entries(TABLES) as [id, title] (id)}
      {@render row(id, '', title, '')}
    {/each}
    {#each listed as entry, index (entry.id)}
      {#if !found && entry.group !== listed[index - 1]?.group}<h3>{entry.group}</h3>{/if}
      {@render row(
        entry.id,
        entry.kind === 'quirk' ? (found ? 'quirk' : '') : entry.label,
        entry.title,
        colorOf(entry),
      )}
    {:else}
      <p class="muted" role="status">
        Nothing found. Try <code>DECSTBM</code>, <code>\e[?25l</code> or “hide cursor”.
      </p>
    {/each}
  </nav>
</div>

<style>
  input {
    flex: none;
    margin: var(--s3);
  }
  nav {
    position: relative;
    overflow: auto;
    scrollbar-width: thin;
  }
  h3,
  p {
    padding: var(--s4) var(--s4) var(--s1);
    color: var(--muted);
    font-size: var(--text-s);
  }
  button {
    display: flex;
    align-items: baseline;
    gap: var(--s3);
    width: 100%;
    padding: var(--s1) var(--s4);
    white-space: nowrap;
  }
  button code {
    flex: none;
    min-width: 7ch;
  }
</style>
