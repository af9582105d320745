<script lang="ts">
  import type { ParamDoc } from '../../engine/terminal/index.ts';

  const { params }: { params: ParamDoc[] } = $props();
</script>

{#if params.length > 0}<h4>Parameters</h4>{/if}
{#each params as param, index (index)}
  <p><code>{param.name}</code> <span class="muted">default: {param.default}</span></p>
  {#if param.values}
    <dl>
      {#each Object.entries(param.values) as [value, meaning] (value)}
        <dt><code>{value}</code></dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  {/if}
{/each}

<style>
  p code {
    margin-right: var(--s2);
    font-weight: 600;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 var(--s4);
    margin: var(--s1) 0 var(--s3) var(--s4);
  }
  dt {
    text-align: right;
  }
</style>
