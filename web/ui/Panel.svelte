<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The heading, and the region's accessible name. */
    title: string;
    /** Stands right after the heading. */
    status?: Snippet;
    /** Stands at the far end of the heading's bar. */
    actions?: Snippet;
    children: Snippet;
  }

  const { title, status, actions, children }: Props = $props();
</script>

<section class="vstack fill" aria-label={title}>
  <header class="hstack">
    <h2>{title}</h2>
    {@render status?.()}
    <div class="actions hstack">{@render actions?.()}</div>
  </header>
  <div class="body vstack fill">{@render children()}</div>
</section>

<style>
  section {
    background: var(--surface);
  }
  header {
    flex: none;
    height: var(--bar);
    padding: 0 var(--s2) 0 var(--s4);
    overflow: hidden;
    font-size: var(--text-s);
    white-space: nowrap;
  }
  :global([data-touch]) header {
    flex-wrap: wrap;
    height: auto;
    min-height: var(--bar);
    row-gap: 0;
  }
  .actions {
    gap: var(--s1);
    margin-left: auto;
  }
  .body {
    position: relative;
  }
</style>
