<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { ScreenName } from '../../engine/terminal/index.ts';
  import type { Frame } from '../../worker/frame.ts';
  import FittedScreen from '../screen/FittedScreen.svelte';
  import { rowsOfGrid } from '../screen/rows.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Fact from './Fact.svelte';
  import FactPanel from './FactPanel.svelte';
  import { paletteOf } from './words.ts';

  const { frame }: { frame: Frame } = $props();
  const NAMES: Record<ScreenName, string> = { primary: 'primary', alt: 'alternate' };

  const active = $derived(frame.state.altScreen ? 'alt' : 'primary');

  /** Pictures of larger screens follow a moment later, so that the engine's grid is painted first. */
  const MOST_CELLS_AT_ONCE = 2000;
  const LAG_MS = 250;
  let lagging = $state.raw<Frame | null>(null);
  let timer: number | undefined;
  const isLarge = $derived(frame.state.cols * frame.state.rows > MOST_CELLS_AT_ONCE);
  const pictured = $derived((isLarge && lagging) || frame);
  const palette = $derived(paletteOf(pictured.state));

  $effect(() => {
    void frame;
    if (!isLarge) lagging = null;
    else timer ??= window.setTimeout(() => ([lagging, timer] = [frame, undefined]), LAG_MS);
  });
  onDestroy(() => clearTimeout(timer));
</script>

<FactPanel title="Screens" about="screen">
  {#snippet lead()}
    <div class="both">
      {#each ['primary', 'alt'] as const as name (name)}
        {const isActive = $derived((name === 'alt') === pictured.state.altScreen)}
        {const grid = $derived(isActive ? pictured.grid : pictured.hidden)}
        <figure class={['vstack', { active: name === active }]}>
          <FittedScreen
            rows={rowsOfGrid(grid)}
            cols={grid.cols}
            {palette}
            widest={6}
            tallest={72}
          />
          <button
            aria-pressed={name === (ui.peek ?? active)}
            title="Show the {NAMES[name]} screen in the engine's pane"
            onclick={() => (ui.peek = name === active ? null : name)}
          >
            <span aria-hidden="true">{name === active ? '●' : '○'}</span>
            {NAMES[name]}
          </button>
        </figure>
      {/each}
    </div>
  {/snippet}
  <Fact name="active" changed={frame.changed.fields.includes('screen')}>
    {NAMES[active]}{frame.state.altMode ? `, entered by ${frame.state.altMode}` : ''}
    {#if frame.switchedAt !== null}
      {const step = $derived(frame.switchedAt)}
      <button class="link" onclick={() => playhead.goTo(step)}>
        {active === 'alt' ? 'at' : 'since'} step {step}
      </button>
    {/if}
  </Fact>
</FactPanel>

<style>
  .both {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--s3);
    max-width: 420px;
    padding-top: var(--s1);
  }
  figure {
    position: relative;
    gap: var(--s1);
    min-width: 0;
  }
  figure button {
    white-space: nowrap;
    color: var(--muted);
    font-size: var(--text-s);
  }
  /* The picture is part of the button. */
  figure button::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .active button {
    color: var(--accent);
  }
  .active :global(.rim) {
    box-shadow: 0 0 0 1.5px var(--accent);
  }
</style>
