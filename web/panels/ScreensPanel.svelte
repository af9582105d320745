<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { ScreenName } from '../../engine/terminal/index.ts';
  import type { Frame } from '../../worker/frame.ts';
  import { playback } from '../debugger/playback.svelte.ts';
  import FittedScreen from '../screen/FittedScreen.svelte';
  import { rowsOfGrid } from '../screen/rows.ts';
  import { live } from '../state/live.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Fact from './Fact.svelte';
  import FactPanel from './FactPanel.svelte';
  import { paletteOf } from './words.ts';

  const { frame }: { frame: Frame } = $props();
  const NAMES: Record<ScreenName, string> = { primary: 'primary', alt: 'alternate' };

  const active = $derived(frame.state.altScreen ? 'alt' : 'primary');

  /** Pictures of larger screens are dear to draw, so they wait for a pause between keys. */
  const MOST_CELLS_AT_ONCE = 2000;
  const PAUSE_MS = 250;
  let lagging = $state.raw<Frame | null>(null);
  /** True once keys have put the pictures off, so that they are not taken for this step's. */
  let isOld = $state(false);
  let timer: number | undefined;
  const isLarge = $derived(frame.state.cols * frame.state.rows > MOST_CELLS_AT_ONCE);
  const pictured = $derived((isLarge && lagging) || frame);
  const palette = $derived(paletteOf(pictured.state));

  $effect(() => {
    void frame;
    if (!isLarge) return void (lagging = null);
    // A program and a playback make no pause, so their pictures follow at intervals.
    if (timer !== undefined && (live.program || playback.playing)) return;
    isOld = timer !== undefined;
    clearTimeout(timer);
    timer = window.setTimeout(
      () => ([lagging, timer, isOld] = [frame, undefined, false]),
      PAUSE_MS,
    );
  });
  onDestroy(() => clearTimeout(timer));
</script>

<FactPanel title="Screens" about="screen">
  {#snippet lead()}
    <div class={['both', { old: isOld && pictured !== frame }]}>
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
  .old :global(canvas) {
    opacity: 0.45;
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
