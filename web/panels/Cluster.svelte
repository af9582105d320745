<!-- The grapheme cluster that the pointed cell belongs to, and the columns that terminals give it. -->
<script lang="ts">
  import { gridCell } from '../../engine/light.ts';
  import type { ClusterWidths } from '../../worker/widths.area.ts';
  import { live } from '../state/live.svelte.ts';
  import { reportError } from '../state/notices.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { area, latest } from '../state/worker.ts';
  import { counted } from '../ui/count.ts';
  import { pointer, type Pointed } from './pointer.svelte.ts';
  import { codePoints } from './words.ts';

  const api = area<typeof import('../../worker/widths.area.ts')>('widths');
  const MOST_CODE_POINTS = 16;

  const ask = latest(({ place, grid }: Pointed): Promise<ClusterWidths | null> => {
    if (!live.program) return api.clusterAt(playhead.step, place);
    const cells = Array.from({ length: grid.cols }, (_, at) => gridCell(grid, place.row, at + 1));
    const texts = cells.map(({ text, width }) => text || (width === 0 ? '' : ' '));
    return api.clusterInRow(texts.slice(0, place.col).join(''), texts.slice(place.col).join(''));
  });

  let answer = $state.raw<{ to: Pointed; found: ClusterWidths | null } | null>(null);
  const isSame = (a: Pointed, b: Pointed | null): boolean =>
    a.row === b?.row && a.col === b.col && a.cell.text === b.cell.text;
  const found = $derived(answer && isSame(answer.to, pointer.at) ? answer.found : null);

  $effect(() => {
    const to = pointer.at;
    if (to) ask(to).then((now) => (answer = { to, found: now }), reportError);
  });

  function rowsOf({ widths, unmeasured }: ClusterWidths): [label: string, names: string][] {
    const all = [...new Set(Object.values(widths))].sort((a, b) => a - b);
    const rows = all.map((width): [string, string] => [
      counted(width, 'column'),
      Object.keys(widths)
        .filter((name) => widths[name] === width)
        .join(', '),
    ]);
    if (unmeasured.length > 0) return [...rows, ['not measured', unmeasured.join(', ')]];
    return rows.length === 1 ? [[rows[0][0], 'in every measured terminal']] : rows;
  }
</script>

{#if found}
  {const shown = $derived([...found.cluster].slice(0, MOST_CODE_POINTS).join(''))}
  <dl role="status" aria-label="Cluster">
    <dt><bdi>{shown}</bdi></dt>
    <dd><code>{codePoints(shown).join(' ')}{shown === found.cluster ? '' : ' …'}</code></dd>
    {#each rowsOf(found) as [label, names] (label)}
      <dt class="muted">{label}</dt>
      <dd>{names}</dd>
    {/each}
  </dl>
{/if}

<style>
  /* It lies over a corner of the screens, so that they do not move under the pointer. */
  dl {
    display: grid;
    z-index: 1;
    grid-area: pair;
    grid-template-columns: auto auto;
    gap: 0 var(--s3);
    place-self: end;
    max-width: 48%;
    margin: var(--s3);
    padding: var(--s2) var(--s3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-s);
    pointer-events: none;
  }
  dt {
    text-align: right;
    white-space: nowrap;
  }
  code {
    color: var(--accent);
  }
  :global(.flowing) > dl {
    grid-area: auto;
    place-self: start;
    max-width: none;
  }
</style>
