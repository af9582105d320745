<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'info' | 'warning' | 'error';
    children: Snippet;
    actions?: Snippet;
  }

  const { tone = 'info', children, actions }: Props = $props();
  const Icon = $derived(tone === 'info' ? Info : TriangleAlert);
</script>

<div class={['hstack', 'note', tone]} role={tone === 'error' ? 'alert' : 'status'}>
  <span class="icon"><Icon size={15} /></span>
  <div class="words">{@render children()}</div>
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</div>

<style>
  .note {
    --tone: var(--accent);
    flex: none;
    padding: 6px var(--s4);
    border-radius: var(--note-radius, var(--radius));
    background: var(--accent-soft);
  }
  .warning {
    --tone: var(--warn);
    background: var(--warn-soft);
  }
  .error {
    --tone: var(--bad);
    background: var(--bad-soft);
  }
  .icon {
    display: flex;
    color: var(--tone);
  }
  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .actions {
    display: flex;
    gap: var(--s2);
  }
</style>
