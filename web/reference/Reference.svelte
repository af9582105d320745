<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { untrack } from 'svelte';
  import { messageOf } from '../state/notices.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import { PROBE, probeEntry, referenceApi, show, TABLES } from './book.ts';
  import Contents from './Contents.svelte';
  import ProbePage from './ProbePage.svelte';
  import QuirkPage from './QuirkPage.svelte';
  import SequencePage from './SequencePage.svelte';
  import SupportTable from './SupportTable.svelte';

  const loading = referenceApi.book();
  const id = $derived(ui.viewArgument);
  const isProbe = $derived(id?.startsWith(PROBE));

  $effect(() => {
    if (isProbe && id) untrack(() => (probeEntry.value = id));
  });
</script>

<div class={['reference', { reading: id }]}>
  {#await loading then book}
    {const entry = $derived(book.entries.find((each) => each.id === id))}
    <div class="contents"><Contents entries={book.entries} current={id} /></div>
    {#key id}
      <article
        aria-label={entry?.title ?? (isProbe ? 'A probed terminal' : TABLES[id ?? 'quirks'])}
      >
        <div class="back">
          <Button label="Contents" icon={ArrowLeft} variant="ghost" onclick={() => show(null)} />
        </div>
        {#if entry?.kind === 'quirk'}
          <QuirkPage {entry} {book} />
        {:else if entry}
          <SequencePage {entry} {book} />
        {:else if id && isProbe}
          <ProbePage entry={id} {book} />
        {:else if !id || Object.hasOwn(TABLES, id)}
          <SupportTable {book} onlyQuirks={id !== 'support'} />
        {:else}
          <Note tone="warning">The reference has no entry “{id}”. Try the search.</Note>
        {/if}
      </article>
    {/key}
  {:catch error}
    <Note tone="error">The reference could not be loaded: {messageOf(error)}</Note>
  {/await}
</div>

<style>
  .reference {
    container-type: inline-size;
    display: flex;
    flex: 1;
    height: 100%;
    min-height: 0;
    background: var(--surface);
  }
  .contents {
    display: flex;
    flex: none;
    width: 250px;
    border-right: 1px solid var(--border);
  }
  article {
    position: relative;
    flex: 1;
    min-width: 0;
    padding: 0 var(--s5) var(--s6);
    overflow: auto;
    line-height: 1.5;
  }
  article :global {
    h3 {
      margin: var(--s4) 0 var(--s2);
      font-size: var(--text-l);
    }
    h4 {
      margin: var(--s5) 0 var(--s2);
      color: var(--muted);
      font-size: var(--text-s);
    }
    p {
      max-width: 78ch;
    }
    :is(th, td):first-child {
      padding-left: 0;
    }
  }
  .back {
    display: none;
    margin: var(--s3) 0 0 calc(-1 * var(--s3));
  }
  @container (width < 620px) {
    .contents {
      flex: 1;
      border: 0;
    }
    .back {
      display: block;
    }
    .reading .contents,
    .reference:not(.reading) article {
      display: none;
    }
  }
</style>
