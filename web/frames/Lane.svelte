<!-- The lane of frames. The current frame's figures are also the key to the chart's marks. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import type { Component } from 'svelte';
  import type { Action } from '../debugger/actions.ts';
  import { playback } from '../debugger/playback.svelte.ts';
  import { keyLabel } from '../state/commands.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { formatCount } from '../ui/count.ts';
  import { ACTIONS } from './actions.ts';
  import Chart from './Chart.svelte';
  import { frames } from './frames.svelte.ts';
  import { heat } from './heat.svelte.ts';
  import { describeAll, figuresOf } from './table.ts';

  const { table, number } = $derived(frames);
  const figures = $derived(table && number > 0 ? figuresOf(table, number) : []);
  const place = $derived.by(() => {
    if (!table || number === 0) return 'Before the first frame';
    const frame = playhead.step < table.lastStep[number - 1] ? 'In frame' : 'Frame';
    return `${frame} ${formatCount(number)} of ${formatCount(table.summary.frames)}`;
  });
  /** The slider says the same words itself. */
  let isSliding = $state(false);
</script>

{#snippet button(
  { title, keys, run }: Action,
  icon: Component<{ size?: number }>,
  short: string,
  pressed?: boolean,
)}
  <Button
    label={title}
    title="{title} ({keyLabel(keys[0])})"
    {short}
    {icon}
    {pressed}
    iconOnly
    onclick={run}
  />
{/snippet}

{#if table}
  <div class="lane" role="group" aria-label="Frames" aria-busy={!frames.isCurrent} data-lane>
    <div class="buttons">
      {@render button(ACTIONS.back, StepBack, 'Previous')}
      {@render button(ACTIONS.forward, StepForward, 'Next')}
    </div>
    <p aria-live={playback.playing || isSliding ? 'off' : 'polite'} aria-atomic="true">
      <b>{place}</b>
      {#each figures as { figure, words, marked } (figure)}
        {#if figure === 'written'}<br />{/if}
        <span class={['figure', { muted: !marked }]} style:--mark="var(--bar-{figure})">
          {`${words} `}
        </span>
      {:else}
        <br /><span class="muted">{describeAll(table)[0]}</span>
      {/each}
    </p>
    <Chart
      {table}
      valueText={[place, ...figures.map(({ words }) => words)].join(', ')}
      bind:focused={isSliding}
    />
    {@render button(ACTIONS.heat, Flame, 'Heat', heat.isOn)}
  </div>
{/if}

<style>
  .lane {
    --bar-cleared: var(--bad);
    --bar-synchronized: var(--ok);
    --bar-written: color-mix(in srgb, var(--muted) 70%, var(--bg));
    --bar-changed: var(--accent);
    --bar-scrolled: var(--family-screens);
    display: flex;
    align-items: center;
    gap: var(--s3);
    height: var(--lane);
    padding: 0 var(--s3);
    border-top: 1px solid var(--border);
    background: var(--bg);
  }
  .buttons {
    display: flex;
  }
  .lane :global(.button:not([aria-pressed='true']) svg) {
    color: var(--text);
  }
  [aria-busy='true'] :global(.chart),
  [aria-busy='true'] p {
    opacity: 0.5;
    transition: opacity 0s 0.6s;
  }
  /* Its width is fixed, so that the chart stays put under a drag. */
  p {
    flex: none;
    width: 420px;
    overflow: hidden;
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    line-height: 16px;
    white-space: nowrap;
  }
  b,
  span {
    margin-right: 6px;
  }
  b {
    font-weight: 600;
  }
  .figure::before {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: var(--s2);
    background: var(--mark);
    content: '';
  }
  .figure.muted::before {
    opacity: 0.3;
  }
  @media (width < 760px) {
    .lane {
      flex-wrap: wrap;
      align-content: center;
      row-gap: 0;
    }
    p {
      order: -1;
      width: 100%;
      font-size: 11px;
    }
    b,
    span {
      margin-right: var(--s1);
    }
  }
</style>
