<!-- A control or a mode. -->
<script lang="ts">
  import type { ControlEntry, ModeEntry } from '../../engine/lab/reference/index.ts';
  import type { Book } from '../../worker/reference.area.ts';
  import { openPreset } from '../presets/preset.ts';
  import { presetById } from '../presets/presets.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { colorOf, presetsUsing } from './book.ts';
  import Measured from './Measured.svelte';
  import Parameters from './Parameters.svelte';
  import Sides from './Sides.svelte';

  const { entry, book }: { entry: ControlEntry | ModeEntry; book: Book } = $props();

  const MOST_PRESETS = 5;
  const quirks = $derived(
    book.entries
      .filter((each) => each.kind === 'quirk')
      .filter(({ changes }) => changes.includes(entry.id)),
  );

  function openExample(): void {
    scripts.open(entry.example, { label: `the example of ${entry.label}`, link: '' });
    ui.closeView();
  }

  function open(id: string): void {
    openPreset(presetById(id));
    ui.closeView();
  }
</script>

<h3><span style:color={colorOf(entry)}>{entry.doc.mnemonic || entry.label}</span> {entry.title}</h3>
<p>
  <code class="syntax well">{entry.kind === 'mode' ? entry.notation : entry.doc.notation}</code>
</p>
{#if entry.kind === 'mode'}
  <table>
    <tbody>
      <tr><th scope="row">Set</th><td>{entry.doc.set}</td></tr>
      <tr><th scope="row">Reset</th><td>{entry.doc.reset}</td></tr>
      <tr><th scope="row">At start</th><td>{entry.doc.initial ? 'set' : 'reset'}</td></tr>
    </tbody>
  </table>
{:else}
  <p>{entry.doc.summary}</p>
  <Parameters params={entry.doc.params} />
{/if}

<h4>Specified in</h4>
<p>{entry.doc.source}</p>

<h4>Example</h4>
<div class="example hstack well">
  <pre>{entry.example.replace(/^(@title|@size|#) .*\n/gm, '')}</pre>
  <Button label="Open in the lab" onclick={openExample} />
</div>
{#if entry.measured}
  <Measured measured={entry.measured} {book} />
{/if}

{#if quirks.length > 0}
  <h4>Where terminals differ</h4>
  {#each quirks as quirk (quirk.id)}<Sides {quirk} named />{/each}
{/if}

{#await presetsUsing(entry.id) then using}
  {#if using.length > 0}
    <h4>Presets that use it</h4>
    {#each using.slice(0, MOST_PRESETS) as { id, title } (id)}
      <p><button type="button" class="link" onclick={() => open(id)}>{title}</button></p>
    {/each}
  {/if}
{/await}

<style>
  .syntax {
    display: inline-block;
    margin-bottom: var(--s3);
    padding: var(--s2) var(--s3);
    font-size: var(--text-m);
  }
  th {
    white-space: nowrap;
  }
  .example {
    align-items: start;
  }
  pre {
    flex: 1;
    align-self: center;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  button {
    min-height: 24px;
  }
</style>
