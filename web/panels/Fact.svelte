<!-- One line of a panel: a name and its value, marked if the last step changed it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    changed?: boolean;
    children: Snippet;
  }

  const { name, changed = false, children }: Props = $props();
</script>

<dt class="muted">{name}</dt>
<dd><span class={{ changed }}>{@render children()}</span></dd>

<style>
  dt {
    font-size: var(--text-s);
    white-space: nowrap;
  }
  dd {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  span {
    margin: 0 -3px;
    padding: 0 3px;
    box-decoration-break: clone;
  }
</style>
