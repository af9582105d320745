<!-- What a key, a click or a paste sends. The view's argument says which, so a link has it too. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { InputAction } from '../../engine/terminal/index.ts';
  import type { Decoded } from '../../worker/keys.area.ts';
  import { messageOf } from '../state/notices.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import { latest } from '../state/worker.ts';
  import Note from '../ui/Note.svelte';
  import { keysApi } from './api.ts';
  import ModeTable from './ModeTable.svelte';
  import { type KeysQuery, openKeys } from './open.ts';
  import Pad from './Pad.svelte';
  import { keyOfQuery, queryOfAction } from './subject.ts';

  const EXAMPLES: [label: string, query: KeysQuery][] = [
    ['Shift+Enter', { key: 'S-Enter' }],
    ['Ctrl+I', { key: 'C-i' }],
    ['Escape', { key: 'Escape' }],
    ['Ctrl+W', { key: 'C-w' }],
    ['Up', { key: 'Up' }],
    ['the wheel', { bytes: '\\e[<65;1;1M' }],
    ['focus', { bytes: '\\e[I' }],
  ];

  let shown = $state.raw<{ action: InputAction; pressed?: KeyboardEventInit } | null>(null);
  let decoded = $state.raw<{ events: Decoded[]; more: number } | null>(null);
  let fault = $state('');
  let fields = $state({ key: '', bytes: '' });
  /** The argument that the pad set. Its action tells more than the argument does. */
  let fromPad: string | null | undefined;

  const decode = latest(keysApi.decode);

  async function follow(argument: string | null): Promise<void> {
    fromPad = undefined;
    const query = new URLSearchParams(argument ?? '');
    fields = { key: query.get('key') ?? '', bytes: query.get('bytes') ?? '' };
    try {
      const answer = fields.bytes && !fields.key ? await decode(fields.bytes) : null;
      if (argument !== ui.viewArgument) return;
      const action: InputAction | null | undefined = fields.key
        ? { kind: 'key', ...keyOfQuery(query) }
        : answer?.events.find((event) => event.action)?.action;
      [shown, decoded, fault] = [action ? { action } : null, answer, ''];
    } catch (error) {
      if (argument === ui.viewArgument) [shown, decoded, fault] = [null, null, messageOf(error)];
    }
  }

  $effect(() => {
    const argument = ui.viewArgument;
    if (argument !== fromPad) void untrack(() => follow(argument));
  });

  function onaction(action: InputAction, pressed?: KeyboardEventInit): void {
    const query = queryOfAction(action);
    openKeys(query);
    fromPad = ui.viewArgument;
    fields = { key: query && 'key' in query ? query.key : '', bytes: '' };
    [shown, decoded, fault] = [{ action, pressed }, null, ''];
  }
</script>

{#snippet field(name: 'key' | 'bytes', label: string, placeholder: string)}
  <label class="hstack muted">
    {label}
    <input
      class="fill"
      value={fields[name]}
      {placeholder}
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      oninput={({ currentTarget: { value } }) =>
        openKeys(name === 'key' ? { key: value } : { bytes: value })}
    />
  </label>
{/snippet}

<div class="keys vstack">
  <Pad {onaction} />
  <div class="fields">
    {@render field('key', 'Key by name', 'C-w, M-S-Left, F11')}
    {@render field('bytes', 'Bytes to decode', '\\e[13;2u')}
  </div>
  <p class="examples cluster">
    <span class="muted">Try</span>
    {#each EXAMPLES as [label, query] (label)}
      <button class="link" onclick={() => openKeys(query)}>{label}</button>
    {/each}
  </p>
  {#if fault}<Note tone="warning">{fault}</Note>{/if}
  {#if decoded}
    <ol aria-label="Decoded">
      {#each decoded.events as { bytes, description, action }, index (index)}
        <li>
          {#if action}
            <button
              class="list-row"
              aria-current={action === shown?.action}
              onclick={() => (shown = { action })}
            >
              <code>{bytes}</code>
              {description}
            </button>
          {:else}
            <p><code>{bytes}</code> {description}</p>
          {/if}
        </li>
      {/each}
      {#if decoded.more > 0}<li><p class="muted">and {decoded.more} more</p></li>{/if}
    </ol>
  {/if}
  {#if shown}
    <ModeTable {...shown} />
  {:else if !fault && !decoded}
    <p class="muted">
      A program never sees a key, only the bytes that the terminal sends for it. Those depend on the
      modes that the program has set, and under the usual ones many keys send the same.
    </p>
  {/if}
</div>

<style>
  .keys {
    gap: var(--s4);
    padding: var(--s1) var(--s4) var(--s5);
    overflow: auto;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    gap: var(--s3) var(--s5);
    font-size: var(--text-s);
  }
  input {
    min-height: var(--control);
    font-family: var(--mono);
  }
  .examples {
    align-items: center;
    gap: 0 var(--s4);
    font-size: var(--text-s);
  }
  li > * {
    width: 100%;
    padding: var(--s2) var(--s3);
    overflow-wrap: anywhere;
  }
  li code {
    margin-right: var(--s3);
    color: var(--family-reports);
  }
</style>
