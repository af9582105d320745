<!-- One of the engine's grids. -->
<script lang="ts">
  import type { Grid } from '../../engine/terminal/index.ts';
  import FittedScreen, { type ScreenOptions } from './FittedScreen.svelte';
  import { rowsOfGrid, textOfRow } from './rows.ts';

  const { grid, ...options }: ScreenOptions & { grid: Grid } = $props();
  const rows = $derived(rowsOfGrid(grid));
  const lines = $derived(rows.map((row) => textOfRow(row, grid.cols)));
</script>

<FittedScreen {...options} {rows} {lines} cols={grid.cols} />
