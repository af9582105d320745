<!-- A comparison's screens: where they differ first, then each in full. A saved page shows it too. -->
<script lang="ts">
  import type { CellPlace } from '../../engine/lab/dump/index.ts';
  import { describeEvidence } from '../../engine/light.ts';
  import type { Survey } from '../../worker/survey.ts';
  import PlainScreen from '../screen/PlainScreen.svelte';
  import Note from '../ui/Note.svelte';
  import Closeup from './Closeup.svelte';
  import Coverage from './Coverage.svelte';
  import CursorOnly from './CursorOnly.svelte';
  import Group from './Group.svelte';

  interface Props {
    survey: Survey;
    /** The profile under which `vtlab` ran. */
    profile?: string;
    cell: CellPlace | null;
    onchoose?: (cell: CellPlace) => void;
    advice?: string;
  }

  const { survey, profile, cell, onchoose, advice }: Props = $props();

  const disagreements = $derived(survey.evidence?.disagreements ?? []);
  const words = $derived(describeEvidence(survey));
</script>

{#if survey.groups.length > 1}
  <section class="closeups" aria-label="Where they differ">
    {#each survey.highlights as highlight (highlight.group[0])}
      <Closeup {survey} {highlight} {onchoose} />
    {/each}
  </section>
{/if}
{#if words.length > 0}
  <Note tone={disagreements.length > 0 ? 'warning' : 'info'}>
    {#each words as sentence (sentence)}<p>{sentence}</p>{/each}
    {#each disagreements as { backend, inLink, difference } (backend)}
      <figure aria-label="Screen of the sender's {backend}">
        {#if inLink.noText}<CursorOnly dump={inLink} />{:else}<PlainScreen
            dump={inLink}
            marks={difference.cells}
            tallest={320}
          />{/if}
      </figure>
    {/each}
  </Note>
{/if}
<div class="groups">
  {#each survey.groups as group (group[0])}
    <Group {survey} {group} {profile} {cell} {onchoose} />
  {/each}
</div>
<Coverage {survey} {advice} />

<style>
  .closeups,
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr));
    align-items: start;
    gap: var(--s4);
  }
  .closeups {
    grid-template-columns: repeat(auto-fit, minmax(min(620px, 100%), 1fr));
  }
  figure {
    margin-top: var(--s3);
  }
</style>
