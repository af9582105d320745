<script lang="ts">
  import Note from '../ui/Note.svelte';
  import { BRIDGE_ADVICE } from './bridge.svelte.ts';

  const { status }: { status: keyof typeof BRIDGE_ADVICE } = $props();
</script>

{#if status !== 'absent'}
  <Note tone="warning">{BRIDGE_ADVICE[status]}</Note>
{:else}
  <p>
    A page cannot run programs by itself. The bridge does that for it, on your own machine. Start
    one in a terminal:
  </p>
  <pre class="well">vtlab serve   <span class="muted"># or, in a checkout: npm start</span></pre>
  <p class="muted">
    It opens this lab at an address with <code>#token=</code> in it, and there programs can run. All the
    rest of this page works without a bridge.
  </p>
{/if}

<style>
  pre {
    padding: var(--s3) var(--s4);
    white-space: pre-wrap;
  }
</style>
