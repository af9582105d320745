<script lang="ts">
  import { SIZE_LIMITS } from '../../engine/light.ts';
  import { notices, notify, messageOf } from '../state/notices.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import { setSize } from '../state/settings.ts';

  const SIDES = { cols: 'Columns', rows: 'Rows' } as const;

  // Derived in two steps, so that a new frame of the same size leaves a half-typed number alone.
  const shownCols = $derived(playhead.frame?.state.cols ?? 80);
  const shownRows = $derived(playhead.frame?.state.rows ?? 24);
  // A change counts at once, so that a second one need not wait for the worker.
  let cols = $derived(shownCols);
  let rows = $derived(shownRows);

  function change(side: keyof typeof SIDES, input: HTMLInputElement): void {
    const size = { cols, rows, [side]: Number(input.value) };
    try {
      setSize(size);
      ({ cols, rows } = size);
      notices.dismiss('size');
    } catch (error) {
      input.value = String({ cols, rows }[side]);
      notify({ topic: 'size', tone: 'error', text: `The size stays: ${messageOf(error)}.` });
    }
  }
</script>

{#snippet field(side: keyof typeof SIDES, value: number)}
  <input
    type="number"
    aria-label={SIDES[side]}
    min="1"
    max={SIZE_LIMITS[side]}
    {value}
    disabled={!scripts.started}
    onchange={(event) => change(side, event.currentTarget)}
  />
{/snippet}

<div role="group" aria-label="Size" title="Columns × rows at this step. The arrow keys step them.">
  {@render field('cols', cols)}<span class="muted" aria-hidden="true">×</span>{@render field(
    'rows',
    rows,
  )}
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    height: var(--control);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
  }
  input {
    width: max(38px, var(--control));
    min-height: calc(var(--control) - 2px);
    padding: 0;
    border: 0;
    background: none;
    font: var(--text-s) var(--mono);
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
