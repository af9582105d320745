<script lang="ts">
  import type { QuirkEntry } from '../../engine/lab/reference/index.ts';
  import type { Book } from '../../worker/reference.area.ts';
  import { openPreset } from '../presets/preset.ts';
  import { presetById } from '../presets/presets.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { show } from './book.ts';
  import Sides from './Sides.svelte';

  const { entry, book }: { entry: QuirkEntry; book: Book } = $props();

  const changed = $derived(book.entries.filter(({ id }) => entry.changes.includes(id)));

  function open(compare: boolean): void {
    openPreset(presetById(entry.preset));
    if (compare) ui.openView('compare');
    else ui.closeView();
  }
</script>

<h3><span class="muted">Quirk</span> {entry.label}</h3>
<Sides quirk={entry} />

<h4>Turned on by</h4>
{#each entry.values.filter(({ word }) => word !== 'off') as { word, profiles } (word)}
  <p class="cluster">
    {#each profiles as profile (profile)}<span><code>@profile {profile}</code>,</span>{/each}
    <span><code>@quirk {entry.label} {word}</code></span>
  </p>
{/each}

{#if changed.length > 0}
  <h4>Changes</h4>
  <p class="cluster">
    {#each changed as { id, kind, label, title } (id)}
      <button type="button" class="link" {title} onclick={() => show(id)}>
        {kind === 'mode' ? `mode ${label}` : label}
      </button>
    {/each}
  </p>
{/if}

<h4>The preset that the terminals were measured with</h4>
<pre class="well">{presetById(entry.preset).text}</pre>
<p class="cluster">
  <Button label="Open in the lab" onclick={() => open(false)} />
  <Button label="Compare the terminals" onclick={() => open(true)} />
</p>

<style>
  pre {
    margin-bottom: var(--s3);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
