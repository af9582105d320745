<script lang="ts">
  import Lazy from '../ui/Lazy.svelte';
  import { FEATURES } from './features.ts';

  const { name }: { name: keyof typeof FEATURES } = $props();
</script>

{#key name}<Lazy load={FEATURES[name]} />{/key}
