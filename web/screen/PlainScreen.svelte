<!-- What a terminal's dump holds: lines, and perhaps cells and styles. -->
<script lang="ts">
  import FittedScreen, { type ScreenOptions } from './FittedScreen.svelte';
  import { rowsOfDump, type Dump } from './rows.ts';

  const { cols, rows, lines, cells, styles, ...options }: ScreenOptions & Dump = $props();
  const dumped = $derived(rowsOfDump({ cols, rows, lines, cells, styles }));
</script>

<FittedScreen {...options} rows={dumped} {lines} {cols} />
