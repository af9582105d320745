<script lang="ts">
  import { traceCursor } from '../debugger/api.ts';
  import { playhead } from '../state/playhead.svelte.ts';

  const replies = $derived(playhead.frame?.replies ?? []);
</script>

{#if replies.length === 0}
  <p class="muted">
    The terminal has sent nothing back so far. It would answer a query such as <code>\e[6n</code>.
  </p>
{:else}
  <ol>
    {#each replies as { step, text }, index (index)}
      <li>
        <button class="list-row" onclick={() => traceCursor().goTo(step)}>
          <span class="muted">step {step}</span>
          <code class={{ changed: step === traceCursor().step }}>{text}</code>
        </button>
      </li>
    {/each}
  </ol>
{/if}

<style>
  p {
    padding: var(--s4);
  }
  ol {
    padding: var(--s2) 0;
    overflow: auto;
  }
  button {
    display: flex;
    align-items: baseline;
    gap: var(--s4);
    width: 100%;
    padding: 3px var(--s4);
    font-size: var(--text-s);
  }
  span {
    flex: none;
    min-width: 52px;
  }
  code {
    color: var(--family-reports);
    overflow-wrap: anywhere;
  }
</style>
