<script lang="ts">
  import type { Marks } from '../../worker/debugger-marks.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { formatCount } from '../ui/count.ts';
  import { familyColour } from './api.ts';
  import { divergence } from './divergence.svelte.ts';
  import { problems } from './problems.svelte.ts';

  const { marks }: { marks: Marks | null } = $props();

  const total = $derived(Math.max(1, marks?.stepCount ?? 1));
  const percent = (steps: number): string => `${(100 * steps) / total}%`;

  /** One gradient with hard stops draws all the slices. */
  const strip = $derived.by(() => {
    const families = marks?.families ?? [];
    const stops = families.map((family, index) => {
      const colour = family === 'text' ? 'var(--muted)' : familyColour(family);
      return `${colour} 0 ${(100 * (index + 1)) / families.length}%`;
    });
    return stops.length > 0 ? `linear-gradient(90deg, ${stops.join()})` : 'var(--border)';
  });

  const troubled = $derived.by(() => {
    const steps = problems.all.flatMap((problem) => problem.steps).filter((step) => step <= total);
    return [...new Map(steps.map((step) => [Math.round((300 * step) / total), step])).values()];
  });
</script>

<div class="scrubber">
  <div class="track" aria-hidden="true">
    {#each marks?.alt ?? [] as [from, to] (from)}
      <span class="alt" style:left={percent(from - 1)} style:width={percent(to - from + 1)}></span>
    {/each}
    <span class="strip" style:background={strip}></span>
    <span class="ahead" style:left={percent(Math.min(playhead.step, total))}></span>
    {#each marks?.resizes ?? [] as step (step)}
      <span class="mark resize" style:left={percent(step)}></span>
    {/each}
    {#each troubled as step (step)}
      <span class="mark problem" style:left={percent(step)}></span>
    {/each}
    {#if divergence.step !== null}
      <span class="mark divergence" style:left={percent(divergence.step)}></span>
    {/if}
  </div>
  <input
    type="range"
    aria-label="Step"
    aria-valuetext="step {formatCount(playhead.step)} of {formatCount(playhead.stepCount)}"
    min="0"
    max={playhead.stepCount}
    value={playhead.step}
    oninput={(event) => playhead.goTo(event.currentTarget.valueAsNumber)}
  />
  <div class="markers">
    {#each marks?.markers ?? [] as { step, label } (step)}
      <!-- There may be a thousand, so Tab passes over them; the editor lists them too. -->
      <button
        type="button"
        class="mark"
        tabindex="-1"
        aria-label={label ? `Marker: ${label}` : 'Marker'}
        title={label || 'Marker'}
        style:left={percent(step)}
        onclick={() => playhead.goTo(step)}
      >
        <span class="marker"></span>
      </button>
    {/each}
  </div>
</div>
<ul class="legend muted" aria-label="Marks on the scrubber">
  {#if marks?.alt.length}<li class="hstack"><span class="alt"></span>alternate screen</li>{/if}
  {#if marks?.resizes.length}<li class="hstack"><span class="resize"></span>resize</li>{/if}
  {#if marks?.markers.length}<li class="hstack"><span class="marker"></span>marker</li>{/if}
  {#if troubled.length > 0}<li class="hstack"><span class="problem"></span>problem</li>{/if}
  {#if divergence.step !== null}<li class="hstack">
      <span class="divergence"></span>divergence
    </li>{/if}
</ul>

<style>
  .scrubber {
    --thumb: 14px;
    position: relative;
    flex: 1;
    min-width: 80px;
    height: 30px;
  }
  .track,
  .markers {
    position: absolute;
    inset: 0 calc(var(--thumb) / 2);
  }
  .track span {
    position: absolute;
  }
  .strip,
  .ahead {
    inset: 13px 0;
    border-radius: 2px;
  }
  .ahead {
    border-radius: 0;
    background: color-mix(in srgb, var(--surface) 65%, transparent);
  }
  .alt {
    background: repeating-linear-gradient(
      -45deg,
      color-mix(in srgb, var(--family-screens) 45%, transparent) 0 1.5px,
      color-mix(in srgb, var(--family-screens) 8%, transparent) 0 4px
    );
    border-radius: 2px;
  }
  .track .alt {
    top: 8px;
    min-width: 2px;
    height: 14px;
  }
  .mark {
    translate: -50%;
  }
  .resize {
    top: 5px;
    width: 2px;
    height: 20px;
    background: var(--text);
  }
  .problem {
    top: 23px;
    width: 9px;
    height: 7px;
    background: var(--warn);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  .markers {
    pointer-events: none;
  }
  .markers button {
    position: absolute;
    top: -2px;
    padding: 2px 3px 0;
    border: 0;
    background: none;
    cursor: pointer;
    pointer-events: auto;
  }
  .marker {
    display: block;
    width: 7px;
    height: 8px;
    background: var(--accent);
    clip-path: polygon(0 0, 100% 0, 100% 50%, 50% 100%, 0 50%);
  }
  .divergence {
    top: 0;
    width: 9px;
    height: 9px;
    background: var(--bad);
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: var(--radius);
    background: none;
    appearance: none;
    cursor: pointer;
  }
  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
    appearance: none;
  }
  input::-moz-range-thumb {
    box-sizing: border-box;
    width: var(--thumb);
    height: var(--thumb);
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .legend {
    display: flex;
    flex: none;
    order: 1;
    gap: var(--s4);
    font-size: 11px;
  }
  li {
    gap: var(--s2);
  }
  li .alt {
    width: 14px;
    height: 11px;
  }
  li .resize {
    height: 11px;
  }
  @container (width < 1100px) {
    .legend {
      display: none;
    }
  }
</style>
