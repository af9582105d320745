<!-- Marks a screen that was not made here and now. -->
<script lang="ts">
  import type { Answered } from '../../engine/lab/compare/index.ts';
  import Badge from '../ui/Badge.svelte';

  const { of }: { of: Answered } = $props();
</script>

{#if of.recordedIn === 'link'}
  <Badge tone="accent" title="Not run here: this is what the link's sender says that it showed">
    from the link
  </Badge>
{:else if of.recordedIn === 'preset'}
  <Badge title="Not run now: this is what it showed when the preset was recorded">recorded</Badge>
{/if}
