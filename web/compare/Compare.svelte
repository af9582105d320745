<!-- The script on every backend: the verdict, then their screens, grouped by what they show. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explainVerdict, headlineOf } from '../../engine/light.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Note from '../ui/Note.svelte';
  import Actions from './Actions.svelte';
  import Backends from './Backends.svelte';
  import { choices } from './choice.svelte.ts';
  import { comparing } from './comparing.svelte.ts';
  import Coverage from './Coverage.svelte';
  import Group from './Group.svelte';
  import Outcomes from './Outcomes.svelte';

  const PAUSE_MS = 120;
  const TONES = { AGREES: 'ok', DIFFERS: 'bad', UNDEFINED: 'warn', INCOMPLETE: 'warn' } as const;

  const survey = $derived(comparing.survey);
  const broken = $derived(analysis.errors.length > 0);
  const question = $derived(
    JSON.stringify([analysis.info?.revision, playhead.position, choices.value]),
  );
  const compared = $derived((survey?.groups.flat().length ?? 0) > 1);

  $effect(() => {
    void question;
    if (broken) return;
    comparing.outdate();
    const [position, step] = untrack(() => [playhead.position, playhead.step] as const);
    const timer = setTimeout(() => void comparing.refresh(position, step), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => () => comparing.cancel('survey'));
</script>

<div class="compare vstack fill" aria-busy={comparing.surveying}>
  <header class="cluster">
    <p role="status" aria-label="Verdict" class={{ old: comparing.surveying || broken }}>
      {#if broken}
        <span>Not compared: the script has an error.</span>
      {:else if comparing.failure}
        <span>Not compared: {comparing.failure}.</span>
      {:else if survey && (compared || !comparing.surveying)}
        <Badge tone={TONES[survey.verdict]} title={survey.verdict}>{headlineOf(survey)}</Badge>
        <span>
          {comparing.surveyedStep === null ? 'At the end' : `After step ${comparing.surveyedStep}`},
          {explainVerdict(survey)}.
        </span>
      {:else}
        <span class="muted">Running the script on each backend…</span>
      {/if}
    </p>
    <Actions />
  </header>
  <Backends />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="scroll vstack fill" tabindex="0" role="group" aria-label="Screens of the backends">
    {#if broken && survey}
      <Note tone="warning">The script has an error. These screens are of an earlier one.</Note>
    {/if}
    <Outcomes />
    {#if survey}
      <div class={['groups', { old: comparing.surveying || broken }]}>
        {#each survey.groups as group (group[0])}
          <Group {survey} {group} />
        {/each}
      </div>
      <Coverage {survey} />
    {/if}
  </div>
</div>

<style>
  .compare {
    background: var(--surface);
  }
  header {
    align-items: center;
    gap: var(--s3) var(--s4);
    padding: var(--s3) var(--s4);
  }
  p {
    display: flex;
    flex: 1 1 260px;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--s3);
  }
  .scroll {
    gap: var(--s4);
    padding: var(--s4);
    overflow: auto;
    background: var(--bg);
  }
  .scroll > :global(*) {
    flex: none;
  }
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr));
    align-items: start;
    gap: var(--s4);
  }
  .groups.old {
    opacity: 0.6;
    transition: opacity 0.15s 0.5s;
  }
  p.old {
    color: var(--muted);
    transition: color 0s 0.5s;
  }
</style>
