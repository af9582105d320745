<script lang="ts">
  import type { SessionInfo } from '../../engine/protocol/index.ts';
  import Badge from '../ui/Badge.svelte';

  const { info }: { info: SessionInfo } = $props();
</script>

{#if info.alt_screen}<Badge tone="accent">alt screen</Badge>{/if}
{#if info.alive}
  <Badge tone="ok">running</Badge>
{:else if info.signal}
  <Badge tone="bad">killed by {info.signal}</Badge>
{:else}
  <Badge tone={info.exit_code === 0 ? 'plain' : 'warn'}>exited {info.exit_code}</Badge>
{/if}
