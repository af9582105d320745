<!-- Keys that a browser keeps for itself, or that a phone lacks. -->
<script lang="ts">
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import type { LiveSession } from './session.svelte.ts';

  const { session }: { session: LiveSession } = $props();

  const KEYS = { 'Ctrl-C': 'C-c', 'Ctrl-D': 'C-d', 'Ctrl-W': 'C-w', Esc: 'Escape', Tab: 'Tab' };

  let named = $state('');

  function pressNamed(event: SubmitEvent): void {
    event.preventDefault();
    void attempt(async () => {
      await session.press(named.split(/\s+/).filter(Boolean));
      named = '';
    });
  }
</script>

<form class="cluster" onsubmit={pressNamed} aria-label="Press keys">
  {#each Object.entries(KEYS) as [label, key] (key)}
    <Button {label} onclick={() => attempt(() => session.press([key]))} />
  {/each}
  <input
    bind:value={named}
    aria-label="Keys by name"
    placeholder="C-t F11 M-x"
    spellcheck="false"
    autocapitalize="off"
  />
</form>

<style>
  form {
    gap: var(--s2);
  }
  input {
    flex: 1 0 100px;
    font: var(--text-s) var(--mono);
  }
</style>
