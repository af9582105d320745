<!-- The script on every backend: the verdict, what can be done about it, then the screens. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { untrack } from 'svelte';
  import { bridge, BRIDGE_ADVICE } from '../live/bridge.svelte.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import { copyText } from '../ui/save.ts';
  import Actions from './Actions.svelte';
  import Backends from './Backends.svelte';
  import { comparing } from './comparing.svelte.ts';
  import { questionKey } from './current.ts';
  import Outcomes from './Outcomes.svelte';
  import Result from './Result.svelte';
  import Verdict from './Verdict.svelte';

  const PAUSE_MS = 120;

  let tries = $state(0);
  const survey = $derived(comparing.survey);
  const broken = $derived(analysis.errors.length > 0);
  const question = $derived(questionKey());
  const isBusy = $derived(comparing.surveying || comparing.explaining);
  const compared = $derived((survey?.groups.flat().length ?? 0) > 1);

  $effect(() => {
    void [question, tries];
    if (broken) return;
    comparing.outdate();
    const position = untrack(() => playhead.position);
    const timer = setTimeout(() => void comparing.refresh(position), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => () => (comparing.cancel('survey'), comparing.cancel('offers')));
</script>

<div class="compare vstack fill" aria-busy={isBusy}>
  <p role="status" aria-label="Verdict" class={{ old: comparing.surveying || broken }}>
    {#if broken}
      <span>Not compared: the script has an error.</span>
    {:else if comparing.failure}
      <span>Not compared: {comparing.failure}.</span>
    {:else if survey && (compared || !comparing.surveying)}
      <Verdict {survey} />
    {:else}
      <span class="muted">Running the script on each backend…</span>
    {/if}
  </p>
  <div class="tools cluster">
    <Button
      label="Copy this sentence"
      short="Copy"
      icon={Copy}
      iconOnly
      disabled={!survey || isBusy || broken}
      onclick={() => copyText(survey!.summary, 'the sentence')}
    />
    <Actions />
  </div>
  <Backends />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="scroll vstack fill" tabindex="0" role="group" aria-label="Screens of the backends">
    {#if broken && survey}
      <Note tone="warning">The script has an error. These screens are of an earlier one.</Note>
    {/if}
    {#if comparing.failure && !broken}
      <div><Button label="Try again" onclick={() => tries++} /></div>
    {/if}
    <Outcomes />
    {#if survey}
      <div class={['result vstack', { old: comparing.surveying || broken }]}>
        <Result
          {survey}
          profile={analysis.info?.profile}
          cell={ui.cell}
          onchoose={(cell) => (ui.subject = { kind: 'cell', ...cell, grid: 'active' })}
          advice={BRIDGE_ADVICE[bridge.status as keyof typeof BRIDGE_ADVICE]}
        />
      </div>
    {/if}
  </div>
</div>

<style>
  .compare {
    background: var(--surface);
  }
  p {
    padding: 0 var(--s4);
  }
  .tools {
    align-items: center;
    padding: var(--s3) var(--s4);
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
  .result {
    gap: var(--s4);
  }
  .result.old {
    opacity: 0.6;
    transition: opacity 0.15s 0.5s;
  }
  p.old {
    color: var(--muted);
    transition: color 0s 0.5s;
  }

  /* On a phone the differences come before the controls, and all scrolls as one. */
  @media (width < 760px) {
    .compare {
      gap: var(--s3);
      padding: 0 var(--s4) var(--s4);
      overflow: auto;
    }
    .scroll,
    .result {
      display: contents;
    }
    p,
    .tools,
    .compare > :global(.backends) {
      padding-inline: 0;
    }
    p {
      order: -2;
    }
    .result > :global(.closeups) {
      order: -1;
    }
  }
</style>
