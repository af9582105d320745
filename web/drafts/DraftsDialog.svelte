<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { SvelteMap } from 'svelte/reactivity';
  import { openDraft } from '../share/open.ts';
  import { commands } from '../state/commands.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import {
    deleteDraft,
    findDraft,
    listDrafts,
    renameDraft,
    titleOf,
    type Draft,
  } from './drafts.ts';
  import { describeDraft } from './words.ts';

  let drafts = $state.raw(listDrafts());
  let naming = $state<string | null>(null);
  /** These are deleted only when the dialog closes, so that a wrong click can be undone. */
  const deleted = new SvelteMap<string, number>();

  function deleteMarked(): void {
    for (const [id, savedAt] of deleted) {
      const draft = findDraft(id);
      // Another tab may have written to it meanwhile.
      if (draft?.savedAt === savedAt) deleteDraft(draft);
    }
  }

  $effect(() => deleteMarked);

  function open(draft: Draft): void {
    ui.closeDialog();
    void attempt(() => openDraft(findDraft(draft.id) ?? draft));
  }

  function rename({ id }: Draft, name: string): void {
    if (naming !== id) return;
    naming = null;
    void attempt(() => renameDraft(id, name));
    drafts = listDrafts();
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    if (event.key === 'Escape') naming = null;
    event.currentTarget.closest('li')?.querySelector<HTMLElement>('.square')?.focus();
  }
</script>

<svelte:window onstorage={() => (drafts = listDrafts())} onpagehide={deleteMarked} />

<Dialog title="Drafts" width={640} onclose={() => ui.closeDialog()}>
  <ul>
    {#each drafts as draft (draft.id)}
      {const title = $derived(titleOf(draft))}
      <li class="hstack" aria-label={title}>
        {#if deleted.has(draft.id)}
          <p class="muted">Deleted “<bdi>{title}</bdi>”.</p>
          <Button label="Undo" onclick={() => deleted.delete(draft.id)} />
        {:else}
          {#if naming === draft.id}
            <input
              type="text"
              aria-label="Name"
              maxlength="200"
              value={draft.name ?? ''}
              placeholder={title}
              {onkeydown}
              onblur={(event) => rename(draft, event.currentTarget.value)}
              {@attach (input) => (input.focus(), input.select())}
            />
          {:else}
            <button type="button" class="open" onclick={() => open(draft)}>
              <bdi class="truncated">{title}</bdi>
              <small class="muted truncated">{describeDraft(draft)}</small>
            </button>
          {/if}
          {#if draft.id === scripts.current.draftId}<Badge tone="accent">open</Badge>{/if}
          <Button label="Rename" icon={Pencil} iconOnly onclick={() => (naming = draft.id)} />
          <Button
            label="Delete"
            icon={Trash}
            iconOnly
            onclick={() => deleted.set(draft.id, draft.savedAt)}
          />
        {/if}
      </li>
    {:else}
      <li class="muted hstack">No drafts yet. Whatever you type, paste or open is kept here.</li>
    {/each}
  </ul>
  {#snippet footer()}
    <p class="muted">Kept in this browser only.</p>
    <Button label="New script" onclick={() => (ui.closeDialog(), commands.run('new'))} />
  {/snippet}
</Dialog>

<style>
  ul {
    margin: 0 calc(-1 * var(--s3));
  }
  li {
    gap: var(--s2);
    min-height: 46px;
    padding: 0 var(--s3);
    border-radius: var(--radius);
  }
  li:has(.open:hover) {
    background: var(--hover);
  }
  .open,
  input,
  p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .open {
    padding: var(--s2) 0;
  }
  .open > * {
    display: block;
  }
</style>
