<!-- What the verdict covers, and the backends that gave no screen. -->
<script lang="ts">
  import { describeAbsence, describeCoverage } from '../../engine/light.ts';
  import type { Survey } from '../../worker/survey.ts';
  import Note from '../ui/Note.svelte';

  /** `advice` says how to get a bridge, if the page has none. */
  const { survey, advice }: { survey: Survey; advice?: string } = $props();

  const results = $derived(Object.entries(survey.results));
  const unreached = $derived(
    advice ? results.filter(([, result]) => result.status === 'missing').map(([name]) => name) : [],
  );
  const absent = $derived(
    results.filter(([name, result]) => result.status !== 'ok' && !unreached.includes(name)),
  );
  const anyRecorded = $derived(
    results.some(([, result]) => result.status === 'ok' && result.recordedIn === 'preset'),
  );
</script>

<ul aria-label="What was compared">
  {#each describeCoverage(survey) as sentence (sentence)}<li>{sentence}</li>{/each}
  {#each absent as [name, result] (name)}
    <li>No screen: <b>{name}</b> {describeAbsence(result)}.</li>
  {/each}
</ul>
{#if unreached.length > 0}
  <Note>
    Real terminals ({unreached.join(', ')}) run through the bridge, and were not compared. {advice}
  </Note>
{:else if anyRecorded && advice}
  <Note>The real terminals are shown as they were recorded for this preset. {advice}</Note>
{/if}

<style>
  ul {
    color: var(--muted);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
