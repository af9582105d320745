<script lang="ts">
  /** `text` has code between backticks, and no other markup. */
  const { text }: { text: string } = $props();
</script>

{#each text.split('`') as part, index (index)}
  {#if index % 2 === 1}<code>{part}</code>{:else}{part}{/if}
{/each}

<style>
  code {
    padding: 1px 3px;
    border-radius: 3px;
    background: var(--hover);
    white-space: pre;
  }
</style>
