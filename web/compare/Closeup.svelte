<!-- The few rows and columns in which one group differs from the first, on each side. -->
<script lang="ts">
  import type { Answered, Highlight } from '../../engine/lab/compare/index.ts';
  import type { CellPlace } from '../../engine/lab/dump/index.ts';
  import type { Survey } from '../../worker/survey.ts';
  import Crop from '../screen/Crop.svelte';
  import CursorOnly from './CursorOnly.svelte';
  import Source from './Source.svelte';

  interface Props {
    survey: Survey;
    highlight: Highlight;
    onchoose?: (cell: CellPlace) => void;
  }

  const { survey, highlight, onchoose }: Props = $props();

  const { pair, what, values, cell: focus } = $derived(highlight);
  const { fields, cells } = $derived(survey.differences[pair[1]]);
  const sides = $derived(pair.map((each) => [each, survey.results[each] as Answered] as const));
</script>

<div class="closeup" role="group" aria-label="{pair[0]} against {pair[1]}">
  {#each sides as [backend, dump], side (backend)}
    {const alike = $derived(highlight.sides[side].filter((other) => other !== backend))}
    <figure>
      <figcaption>
        <div class="cluster">
          <b>{backend}</b>
          <span class="muted">{dump.version}</span>
          <Source of={dump} />
        </div>
        <p>{what} is <code>{values[side]}</code></p>
      </figcaption>
      {#if dump.noText}<CursorOnly {dump} />{:else}
        <Crop
          {dump}
          around={focus ?? dump.cursor}
          chosen={focus}
          marks={side === 1 ? cells : []}
          cursorDiffers={fields.includes('cursor')}
          {onchoose}
        />{/if}
      {#if alike.length > 0}<p class="muted">
          The same in {alike.join(', ')}.
        </p>{/if}
    </figure>
  {/each}
</div>

<style>
  .closeup {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(290px, 100%), 1fr));
    gap: var(--s4);
    padding: var(--s3) var(--s4);
    border: 1px solid var(--border);
    border-left: 3px solid var(--bad);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  figure {
    min-width: 0;
  }
  .cluster {
    align-items: center;
    gap: 0 var(--s2);
  }
  code {
    white-space: pre-wrap;
  }
</style>
