<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import type { Snippet } from 'svelte';
  import { live } from '../state/live.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Panel from '../ui/Panel.svelte';

  interface Props {
    title: string;
    /** What the panel's "who set this?" asks about. */
    about?: 'cursor' | 'pen' | 'screen';
    /** Stands right after the heading. */
    status?: Snippet;
    /** Stands above the facts. */
    lead?: Snippet;
    children: Snippet;
  }

  const { title, about, status, lead, children }: Props = $props();
</script>

<Panel {title} {status}>
  {#snippet actions()}
    {#if about && !live.program}
      {const pressed = $derived(ui.subject?.kind === about)}
      <Button
        label="Who set the {about}?"
        short="Who?"
        icon={History}
        iconOnly
        {pressed}
        onclick={() => (ui.subject = pressed ? null : { kind: about })}
      />
    {/if}
  {/snippet}
  <div>
    {@render lead?.()}
    <dl>{@render children()}</dl>
  </div>
</Panel>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
    padding: 0 var(--s3) var(--s2) var(--s4);
    font-size: var(--text-s);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 1px var(--s3);
  }
</style>
