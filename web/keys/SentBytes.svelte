<script lang="ts">
  import type { Sends } from '../../worker/keys.area.ts';

  const { bytes, then }: Sends = $props();
  const MOST = 300;
  /** A long paste keeps both its ends, which is where its brackets are. */
  const short = (text: string): string =>
    text.length > MOST ? `${text.slice(0, MOST / 2)} … ${text.slice(-MOST / 2)}` : text;
</script>

{#if bytes === ''}<span class="muted">nothing</span>{:else}<code>{short(bytes)}</code>{/if}
{#each then as [label, later] (label)}
  <div><span class="muted">{label}</span> <code>{later}</code></div>
{/each}

<style>
  /* The background shows where its spaces are. */
  code {
    padding: 1px 2px;
    border-radius: 2px;
    background: color-mix(in srgb, var(--muted) 14%, transparent);
    overflow-wrap: anywhere;
    white-space: break-spaces;
  }
  div {
    margin-top: var(--s1);
  }
</style>
