<script lang="ts">
  import { attempt, reportError } from '../state/notices.svelte.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import { latest } from '../state/worker.ts';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import { lessonsApi } from './api.ts';
  import { copyLessonLink } from './link.ts';
  import { takeLesson } from './session.svelte.ts';

  const ask = latest(lessonsApi.faults);
  let checked = $state.raw<{ text: string; faults: string[] }>({ text: '', faults: [] });
  const source = $derived(scripts.current.text);

  $effect(() => {
    const text = source;
    ask(text).then((faults) => (checked = { text, faults }), reportError);
  });
</script>

<Note tone={checked.faults.length > 0 ? 'warning' : 'info'}>
  {#each checked.faults as fault, index (index)}
    <p class="keep-blanks">{fault}</p>
  {:else}
    {#if checked.text === source}
      This script is a lesson. A link to it opens without the answers.
    {:else}
      Checking the lesson…
    {/if}
  {/each}
  {#snippet actions()}
    <Button label="Take the lesson" onclick={() => takeLesson({ source, link: '' })} />
    <Button label="Copy link" onclick={() => attempt(() => copyLessonLink(source))} />
  {/snippet}
</Note>
