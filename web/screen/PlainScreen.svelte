<!-- All that a terminal's dump holds, drawn. -->
<script lang="ts">
  import type { ScreenDump } from '../../engine/lab/dump/index.ts';
  import { paletteOf } from './colors.ts';
  import FittedScreen, { type ScreenOptions } from './FittedScreen.svelte';
  import { rowsOfDump } from './rows.ts';

  interface Props extends Omit<ScreenOptions, 'cursor' | 'palette'> {
    dump: ScreenDump;
    /** Draws the newest rows of the scrollback too. */
    withScrollback?: boolean;
  }

  const { dump, withScrollback, ...options }: Props = $props();
  const SCROLLBACK_SHOWN = 5;

  const { cols, scrollback } = $derived(dump);
  const numbers = (from: number, length: number): number[] =>
    Array.from({ length }, (_, index) => from + index);
  const count = $derived(Math.min(scrollback?.length ?? 0, SCROLLBACK_SHOWN));
  const above = $derived(rowsOfDump(dump, numbers(-count, count)));
  const rows = $derived(rowsOfDump(dump, numbers(1, dump.rows)));
  const palette = $derived(paletteOf(dump));
  const cursor = $derived({ ...dump.cursor, visible: dump.cursorVisible, shape: dump.cursorShape });
</script>

<FittedScreen {...options} {rows} lines={dump.lines} {cols} {palette} {cursor} />
{#if withScrollback && scrollback}
  <p class="muted">
    Scrollback: {scrollback.length || 'empty'}{count > 0
      ? ` row${count > 1 ? 's' : ''}`
      : ''}{scrollback.length > count ? `, the newest ${count}` : ''}
  </p>
  {#if count > 0}
    <FittedScreen rows={above} {cols} {palette} least={options.least} />
  {/if}
{/if}

<style>
  p {
    margin: var(--s3) 0 var(--s2);
    font-size: var(--text-s);
  }
</style>
