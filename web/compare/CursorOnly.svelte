<!-- Stands in for the screen of a terminal that gave no text. An empty grid would read as a blank screen. -->
<script lang="ts">
  import type { ScreenDump } from '../../engine/lab/dump/index.ts';

  const { dump }: { dump: ScreenDump } = $props();
</script>

<p>
  <b>Only its cursor is known:</b>
  row {dump.cursor.row}, column {dump.cursor.col}, in a window of {dump.cols}x{dump.rows}.
  <span class="muted">It was asked from inside, and a terminal does not tell its text.</span>
</p>

<style>
  p {
    margin-top: var(--s2);
    padding: var(--s4);
    border: 1px dashed var(--border);
    border-radius: var(--radius);
    font-size: var(--text-s);
  }
</style>
