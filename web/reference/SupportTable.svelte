<!-- What each terminal was measured to do with each of some entries. -->
<script lang="ts">
  import type { Entry } from '../../engine/lab/reference/index.ts';
  import type { Book } from '../../worker/reference.area.ts';
  import { show } from './book.ts';

  const { book, onlyQuirks }: { book: Book; onlyQuirks: boolean } = $props();

  const entries = $derived(book.entries.filter(({ kind }) => kind === 'quirk' || !onlyQuirks));
  const wordsOf = (entry: Entry): Partial<Record<string, string | null>> =>
    entry.kind === 'quirk' ? entry.sides : (entry.measured?.support ?? {});
</script>

<h3>{onlyQuirks ? 'Quirks against terminals' : 'What terminals support'}</h3>
{#if !onlyQuirks}
  <p class="muted">
    Each example was run on each terminal, with its control or mode and without it. A name leads to
    that script.
  </p>
  <ul class="muted">
    {#each Object.entries(book.support) as [word, meaning] (word)}
      <li><strong>{word}</strong>: {meaning}</li>
    {/each}
  </ul>
{/if}
<p class="muted">
  Each quirk's preset was run on each terminal. <strong>On</strong>, <strong>off</strong> or the
  name of a further value says which of the quirk's outcomes it showed, <strong>neither</strong>
  that it showed another, and
  <strong>?</strong> that its dump cannot tell or its other quirks hide this one.
</p>
<table>
  <thead>
    <tr>
      <th scope="col">{onlyQuirks ? 'Quirk' : 'Entry'}</th>
      {#each book.terminals as name (name)}
        <th scope="col" class="side" title={book.versions[name]}>
          <span class="name">{name} {book.versions[name].split(/[ -]/)[0]}</span>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each entries as entry, index (entry.id)}
      {#if !onlyQuirks && entry.group !== entries[index - 1]?.group}
        <tr><th colspan={book.terminals.length + 1}><h4>{entry.group}</h4></th></tr>
      {/if}
      <tr class="list-row">
        <th scope="row">
          <button
            type="button"
            class="link"
            title={entry.kind === 'quirk' ? entry.doc.on : entry.title}
            onclick={() => show(entry.id)}
          >
            {entry.kind === 'mode' ? `${entry.label} ${entry.title}` : entry.label}
          </button>
        </th>
        {#each book.terminals as name (name)}
          {const word = $derived(wordsOf(entry)[name] ?? '?')}
          {const isNamed = $derived(entry.kind === 'quirk' && word in entry.doc.values)}
          <td class="side" data-word={isNamed ? 'on' : word}>{word}</td>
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
  ul {
    margin-block: var(--s2);
    padding-left: var(--s5);
    list-style: disc;
  }
  button {
    min-width: 12ch;
    text-align: left;
    white-space: normal;
  }
  tbody th {
    white-space: normal;
  }
  .side {
    padding-inline: 1px;
    text-align: center;
  }
  td {
    color: var(--muted);
    font-size: 11px;
  }
  td:is([data-word='on'], [data-word='no']) {
    color: var(--accent);
    font-weight: 600;
  }
  td:is([data-word='neither'], [data-word='differs']) {
    color: var(--warn);
  }
  /* Nine terminals fit beside the contents only with their names upright. */
  .name {
    display: inline-block;
    writing-mode: vertical-rl;
    rotate: 180deg;
    white-space: nowrap;
  }
</style>
