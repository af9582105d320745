<script lang="ts">
  import type { Mark, Task } from '../../engine/lab/lessons/index.ts';
  import type { Style } from '../../engine/terminal/index.ts';
  import { styleWords } from '../panels/words.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { reportError } from '../state/notices.svelte.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import { latest } from '../state/worker.ts';
  import { lessonsApi } from './api.ts';
  import Verdict from './Verdict.svelte';

  interface Props {
    /** Without one, the goals are those in the script. */
    task?: Task;
    /** Whether the text that is in the editor now meets every goal. */
    allMet?: boolean;
  }

  let { task, allMet = $bindable() }: Props = $props();
  const ask = latest(lessonsApi.markTask);
  let marked = $state.raw<{ text?: string; marks: Mark[] }>({ marks: [] });
  const isCurrent = $derived(marked.text === scripts.current.text);
  const error = $derived(analysis.steadyErrors[0]);

  const inWords = (style?: Style): string => (style ? ` (${styleWords(style) || 'default'})` : '');

  $effect(() => {
    const { text } = scripts.current;
    ask(text, task).then((marks) => (marked = { text, marks }), reportError);
  });
  $effect(() => {
    allMet = isCurrent && marked.marks.every(({ passed }) => passed);
  });
</script>

<ul aria-label="Goals">
  {#each marked.marks as { label, passed, wanted, got, styles }, index (index)}
    <li class="cluster">
      <Verdict is={passed && isCurrent ? 'done' : 'not yet'} />
      <span>{label}</span>
      {#if wanted !== undefined}<span><code>{wanted}</code>{inWords(styles?.wanted)}</span>{/if}
      {#if !passed && got}
        <span class="muted">
          {#if wanted === undefined}{got}{:else}now <code>{got}</code>{inWords(styles?.got)}{/if}
        </span>
      {/if}
    </li>
  {/each}
</ul>
{#if error}
  <p class="muted">Nothing is marked while line {error.range.line} has an error.</p>
{/if}

<style>
  ul {
    display: grid;
    gap: var(--s1);
  }
  li {
    align-items: baseline;
    gap: 0 var(--s3);
    padding-left: calc(14px + var(--s3));
  }
  /* What wraps lines up behind the tick. */
  li > :global(:first-child) {
    margin-left: calc(-14px - var(--s3));
  }
  code,
  li .muted {
    white-space: pre-wrap;
  }
</style>
