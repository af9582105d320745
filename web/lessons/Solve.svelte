<script lang="ts">
  import { untrack } from 'svelte';
  import type { Task } from '../../engine/lab/lessons/index.ts';
  import type { Preset } from '../presets/preset.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Goals from './Goals.svelte';
  import { noteProgress } from './progress.svelte.ts';
  import Prose from './Prose.svelte';
  import { openLesson } from './session.svelte.ts';

  const { id, task, next }: { id: string; task: Task; next?: Preset } = $props();

  let solved = $state(false);
  let hintsShown = $state(0);
  let solutionShown = $state(false);

  $effect(() => {
    if (solved) untrack(() => noteProgress(id, { finished: true }));
  });
</script>

<p>
  <strong>Your turn.</strong>
  <Prose text={task.text || 'Edit the script to meet the goals.'} />
</p>
<Goals {task} bind:allMet={solved} />
<div class="help" aria-live="polite">
  {#each task.hints.slice(0, hintsShown) as hint, index (index)}
    <p><span class="muted">Hint {index + 1}.</span> <Prose text={hint} /></p>
  {/each}
  {#if solutionShown && task.solution}
    <pre class="well">{task.solution.replace(/^(@.*\n)*\n/, '')}</pre>
  {/if}
</div>
<div class="actions cluster">
  {#if !solved && hintsShown < task.hints.length}
    <Button label={hintsShown > 0 ? 'Another hint' : 'Hint'} onclick={() => hintsShown++} />
  {/if}
  {#if task.solution && !solutionShown}
    <Button label="Show a solution" onclick={() => (solutionShown = true)} />
  {:else if task.solution && scripts.current.text !== task.solution}
    <Button label="Use this solution" onclick={() => scripts.current.edit(task.solution!)} />
  {/if}
  {#if scripts.current.text !== task.start}
    <Button label="Start again" variant="ghost" onclick={() => scripts.current.edit(task.start)} />
  {/if}
  <strong role="status">{solved ? 'Solved.' : ''}</strong>
  {#if solved && next}
    <Button label="Next lesson" variant="primary" onclick={() => openLesson(next)} />
  {:else if solved}
    <Button label="All lessons" variant="primary" onclick={() => ui.openDialog('lessons')} />
  {/if}
</div>

<style>
  .help {
    display: grid;
    gap: var(--s2);
  }
  pre {
    background: var(--surface);
    white-space: pre-wrap;
  }
  .actions {
    align-items: center;
  }
  .actions strong {
    margin-left: auto;
    color: var(--ok);
  }
</style>
