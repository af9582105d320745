<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Pause from '@lucide/svelte/icons/pause';
  import Pin from '@lucide/svelte/icons/pin';
  import Play from '@lucide/svelte/icons/play';
  import Rewind from '@lucide/svelte/icons/rewind';
  import type { Component } from 'svelte';
  import type { Marks } from '../../worker/debugger-marks.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { keyLabel } from '../state/commands.svelte.ts';
  import { attempt, reportError } from '../state/notices.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import { latest } from '../state/worker.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import { formatCount } from '../ui/count.ts';
  import { type Action, ACTIONS } from './actions.ts';
  import { debug } from './api.ts';
  import { breakpoints } from './breakpoints.svelte.ts';
  import JobProgress from './JobProgress.svelte';
  import { playback } from './playback.svelte.ts';
  import { readStep } from './read-step.ts';
  import Scrubber from './Scrubber.svelte';

  let marks = $state.raw<Marks | null>(null);
  const playOrPause = $derived(playback.playing ? 'Pause' : 'Play');
  const askMarks = latest(debug.marks);

  $effect(() => {
    if (!analysis.info) return;
    askMarks().then((answer) => {
      marks = answer;
      playback.duration = answer.duration;
    }, reportError);
  });

  function goToTyped({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void attempt(() => playhead.goTo(readStep(input.value, playhead.stepCount)));
    input.value = formatCount(playhead.step);
  }
</script>

{#snippet button(
  { title, keys, run }: Action,
  icon: Component<{ size?: number }>,
  short: string,
  label = title,
)}
  <Button
    {label}
    {short}
    {icon}
    iconOnly
    title="{label} ({keyLabel(keys[0])})"
    onclick={() => attempt(run)}
  />
{/snippet}

<div class="timeline" role="group" aria-label="Timeline">
  <div class="bar hstack">
    <div class="buttons">
      {@render button(ACTIONS.first, ChevronFirst, 'Start')}
      {@render button(ACTIONS.back, ChevronLeft, 'Back')}
      {@render button(ACTIONS.play, playback.playing ? Pause : Play, playOrPause, playOrPause)}
      {@render button(ACTIONS.forward, ChevronRight, 'Step')}
      {@render button(ACTIONS.last, ChevronLast, 'End')}
    </div>
    <select class="roomy" aria-label="Pace" bind:value={playback.pace}>
      {#each playback.paces as pace (pace)}<option value={pace}>{pace.label}</option>{/each}
    </select>
    <Scrubber {marks} />
    <label class="count muted">
      <span class="roomy">step</span>
      <input
        aria-label="Go to step"
        inputmode="numeric"
        value={formatCount(playhead.step)}
        style:width="calc({formatCount(playhead.stepCount).length}ch + 18px)"
        onchange={goToTyped}
        onfocus={(event) => event.currentTarget.select()}
      />
      of {formatCount(playhead.stepCount)}
    </label>
    {#if !ui.embed}
      <JobProgress job={breakpoints.job} label="Running" />
      <span class="stop roomy" role="status">
        {#if breakpoints.stop?.step === playhead.step}<Badge tone="accent">
            {breakpoints.stop.reason}
          </Badge>{/if}
      </span>
      <div class="buttons tools roomy">
        {@render button(ACTIONS.runBack, Rewind, 'Run back')}
        <Button
          aria-label="Breakpoints"
          title="Breakpoints ({keyLabel(ACTIONS.breakpoints.keys[0])})"
          icon={CircleDot}
          variant="ghost"
          onclick={ACTIONS.breakpoints.run}
        >
          {#if breakpoints.count > 0}{breakpoints.count}{/if}
        </Button>
        {@render button(ACTIONS.run, FastForward, 'Run')}
        {@render button(ACTIONS.pin, Pin, 'Pin')}
      </div>
    {/if}
  </div>
</div>

{#if breakpoints.editing}
  {#await import('./BreakpointsDialog.svelte') then { default: BreakpointsDialog }}
    <BreakpointsDialog />
  {/await}
{/if}

<style>
  .timeline {
    width: 100%;
    container-type: inline-size;
  }
  .bar {
    gap: var(--s4);
    height: 40px;
    padding: 0 var(--s3);
    font-size: var(--text-s);
  }
  .buttons {
    display: flex;
    flex: none;
  }
  .buttons :global(.button svg) {
    color: var(--text);
  }
  .tools {
    order: 2;
    padding-left: var(--s3);
    border-left: 1px solid var(--border);
  }
  select {
    flex: none;
  }
  .count {
    flex: none;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .count input {
    padding-inline: var(--s2);
    text-align: right;
  }
  .stop {
    max-width: 220px;
    overflow: hidden;
  }
  .stop:empty {
    margin-left: calc(-1 * var(--s4));
  }
  /* Two lines: the scrubber, then the buttons. */
  :global([data-touch]) .bar {
    flex-wrap: wrap;
    justify-content: space-between;
    height: auto;
    row-gap: 0;
    padding-bottom: var(--s2);
  }
  :global([data-touch]) .bar > :global(.scrubber) {
    flex-basis: 100%;
    order: -1;
    margin-block: 7px;
  }
  :global([data-touch]) .bar :global(.scrubber input) {
    top: -7px;
  }
  :global([data-touch]) .roomy {
    display: none;
  }
  @container (width < 640px) {
    .bar {
      gap: var(--s2);
    }
    .roomy {
      display: none;
    }
  }
</style>
