<script lang="ts">
  import Lazy from '../ui/Lazy.svelte';
  import { components } from './features.ts';

  const { path }: { path: string } = $props();
  const load = $derived(components[`../${path}.svelte`]);
</script>

{#if load}{#key load}<Lazy {load} />{/key}{/if}
