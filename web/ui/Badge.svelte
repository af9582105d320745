<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'plain' | 'ok' | 'bad' | 'warn' | 'accent';
    title?: string;
    children: Snippet;
  }

  const { tone = 'plain', title, children }: Props = $props();
</script>

<span class={tone} {title}>{@render children()}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--s2);
    padding: 0 6px;
    border-radius: 9px;
    background: var(--hover);
    color: var(--muted);
    font: 500 11px / 18px var(--sans);
    white-space: nowrap;
  }
  .ok {
    background: var(--ok-soft);
    color: var(--ok);
  }
  .bad {
    background: var(--bad-soft);
    color: var(--bad);
  }
  .warn {
    background: var(--warn-soft);
    color: var(--warn);
  }
  .accent {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
