<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Mark, Prediction, Question } from '../../engine/lab/lessons/index.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { lessonsApi } from './api.ts';
  import { guessesOf, noteGuesses } from './progress.svelte.ts';
  import Prose from './Prose.svelte';
  import { session } from './session.svelte.ts';
  import Verdict from './Verdict.svelte';

  interface Props {
    lessonId: string;
    stage: number;
    prediction: Prediction;
    questions: Question[];
  }

  const { lessonId, stage, prediction, questions }: Props = $props();

  const id = $props.id();
  const whole = $derived(prediction.before + prediction.next);
  const guesses = $state(untrack(() => guessesOf(lessonId, stage)));
  let marks = $state.raw<Mark[] | null>(null);
  /** For each guess that could not be read, how to write it. */
  let hints = $state<string[]>([]);

  const isAnswered = (index: number): boolean => Boolean(guesses[index]?.trim());

  // After a reload, a prediction that has been run is still answered.
  onMount(() => {
    if (scripts.current.text === whole) void attempt(reveal);
  });

  function type(index: number, guess: string): void {
    [guesses[index], hints[index]] = [guess, ''];
    noteGuesses(lessonId, stage, guesses);
  }

  async function reveal(): Promise<void> {
    const script = scripts.current;
    const answer = await lessonsApi.markPrediction(prediction, $state.snapshot(guesses));
    if (script !== scripts.current) return;
    [marks, hints] = [answer, []];
    if (script.text !== whole) session.show(whole);
  }

  async function run(): Promise<void> {
    const script = scripts.current;
    hints = await lessonsApi.unread(prediction, $state.snapshot(guesses));
    if (script !== scripts.current) return;
    const unread = hints.findIndex(Boolean);
    if (unread < 0) await reveal();
    else document.getElementById(`${id}-${unread}`)?.focus();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void attempt(marks ? () => session.goTo(session.stage + 1) : run);
  }
</script>

<form onsubmit={submit}>
  <p><strong>Predict.</strong> <Prose text={prediction.question} /></p>
  <div class="answers">
    <span class="muted">{marks ? 'Sent' : 'Sends'}</span>
    <pre>{prediction.next.trimEnd()}</pre>
    {#each questions as { label, placeholder }, index (index)}
      {const mark = $derived(marks?.[index])}
      <label for="{id}-{index}">{label}</label>
      <div class="answer cluster">
        <input
          id="{id}-{index}"
          bind:value={() => guesses[index] ?? '', (guess) => type(index, guess)}
          aria-invalid={Boolean(hints[index])}
          {placeholder}
          readonly={marks !== null}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
        />
        {#if hints[index]}
          <span role="alert">
            {isAnswered(index) ? 'That could not be read.' : ''}
            {hints[index]}
          </span>
        {:else if mark}
          {#if isAnswered(index)}<Verdict is={mark.passed ? 'right' : 'wrong'} />{/if}
          {#if !mark.passed}<span>It is <code>{mark.got}</code></span>{/if}
        {/if}
      </div>
    {/each}
  </div>
  <div class="outcome">
    <p role="status">
      {#if marks}
        {#if marks.every(({ passed }) => passed)}
          <strong>Right.</strong>
        {:else if marks.some(({ passed }, index) => !passed && isAnswered(index))}
          <strong>Not quite.</strong>
        {/if}
        <Prose text={prediction.because} />
      {/if}
    </p>
    {#if !marks}<Button label="Show me" variant="ghost" onclick={() => attempt(reveal)} />{/if}
    <Button type="submit" variant="primary" label={marks ? 'Continue' : 'Run it'} />
  </div>
</form>

<style>
  form {
    display: grid;
    gap: var(--s3);
  }
  .answers {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: var(--s2) var(--s4);
  }
  pre {
    padding: var(--s2) var(--s3);
    color: var(--accent);
    font-size: var(--text-m);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .answer {
    align-items: baseline;
    gap: var(--s2) var(--s3);
  }
  input {
    width: 24ch;
    font-family: var(--mono);
  }
  code {
    white-space: pre;
  }
  .outcome {
    display: flex;
    align-items: end;
    gap: var(--s3);
  }
  .outcome p {
    margin-right: auto;
  }
</style>
