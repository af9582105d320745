<!-- What a link's sender saw, for a view with no backends of its own. At other steps it shows its children. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CellPlace } from '../../engine/lab/dump/index.ts';
  import type { Survey } from '../../worker/survey.ts';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import Result from './Result.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    /** The comparison, or why it cannot be shown. */
    sent: Survey | string;
    profile?: string;
    cell: CellPlace | null;
    step: number;
    stepCount: number;
    goTo: (step: number) => void;
    children: Snippet;
  }

  const { sent, profile, cell, step, stepCount, goTo, children }: Props = $props();
</script>

{#if typeof sent === 'string'}
  <Note tone="warning">{sent}</Note>
  {@render children()}
{:else if step === (sent.step ?? stepCount)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="sent vstack fill" tabindex="0" role="group" aria-label="Screens of the backends">
    <p role="status" aria-label="Verdict"><Verdict survey={sent} /></p>
    <Result survey={sent} {profile} {cell} />
  </div>
{:else}
  {const measured = $derived(sent.step ?? stepCount)}
  <Note>
    This is the engine alone. The terminals were compared after step {measured}.
    {#snippet actions()}<Button label="Back to them" onclick={() => goTo(measured)} />{/snippet}
  </Note>
  {@render children()}
{/if}

<style>
  .sent {
    gap: var(--s4);
    padding: var(--s4);
    overflow: auto;
  }
  .sent > :global(*) {
    flex: none;
  }
</style>
