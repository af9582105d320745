<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from '../ui/Button.svelte';
  import type { Job } from './job.svelte.ts';

  const { job, label }: { job: Job; label: string } = $props();
</script>

{#if job.progress !== null}
  <span class="muted">
    {label}
    <progress value={job.progress} aria-label={label}></progress>
    <Button label="Stop" icon={X} iconOnly onclick={() => job.cancel()} />
  </span>
{/if}

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--s2);
    font-size: var(--text-s);
  }
  progress {
    width: 56px;
  }
</style>
