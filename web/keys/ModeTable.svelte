<script lang="ts">
  import { untrack } from 'svelte';
  import type { InputAction } from '../../engine/terminal/index.ts';
  import type { ModeRow } from '../../worker/keys.area.ts';
  import { live } from '../state/live.svelte.ts';
  import { reportError } from '../state/notices.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import { latest } from '../state/worker.ts';
  import Lazy from '../ui/Lazy.svelte';
  import { keysApi } from './api.ts';
  import { openKeys } from './open.ts';
  import SentBytes from './SentBytes.svelte';
  import { inWords } from './subject.ts';

  const { action, pressed }: { action: InputAction; pressed?: KeyboardEventInit } = $props();

  // The action comes back with its rows, so that a heading never stands over another key's bytes.
  const ask = latest(async (asked: InputAction, init?: KeyboardEventInit) => ({
    action: asked,
    pressed: init,
    ...(await keysApi.table(asked, playhead.frame!.state)),
  }));
  let table = $state.raw<Awaited<ReturnType<typeof ask>> | null>(null);

  /** It changes far less often than the frame of a running program does. */
  const modes = $derived.by(() => {
    const { modes, keyboard, level, altScreen, cols, rows, cellPixels } =
      playhead.frame?.state ?? {};
    return modes && JSON.stringify([modes, keyboard, level, altScreen, cols, rows, cellPixels]);
  });
  const whose = $derived(
    live.program
      ? 'This program'
      : playhead.position
        ? `This script, at step ${playhead.step}`
        : 'This script',
  );

  $effect(() => {
    const asked = [action, pressed] as const;
    if (modes) untrack(() => ask(...asked)).then((answer) => (table = answer), reportError);
  });
</script>

{#snippet results(row: ModeRow)}
  <td><SentBytes bytes={row.bytes} then={row.then} /></td>
  {#if table?.action.kind === 'key'}
    <td>
      {#if row.collisions.length === 0}
        {#if row.bytes}<span class="alone">no other key</span>{/if}
      {:else if ui.touch}
        {#each row.collisions as key (key)}<span class="name">{key}</span>{/each}
      {:else}
        {#each row.collisions as key (key)}
          <button class="link name" onclick={() => openKeys({ key })}>{key}</button>
        {/each}
      {/if}
    </td>
  {/if}
{/snippet}

{#if table}
  {const isKey = $derived(table.action.kind === 'key')}
  <h3 aria-live="polite">{inWords(table.action)}</h3>
  <table aria-label="What it sends">
    <thead>
      <tr>
        <th>Mode</th><th>Sends</th>{#if isKey}<th>The same as</th>{/if}
      </tr>
    </thead>
    <tbody>
      <tr class="now">
        <th scope="row"><b>{whose}</b> <span class="muted">{table.now.name}</span></th>
        {@render results(table.now)}
      </tr>
      <tr class="now">
        <th scope="row"><b>xterm.js</b> <span class="muted">after the same output</span></th>
        <td colspan={isKey ? 2 : 1}>
          <Lazy
            load={() => import('./XtermSends.svelte')}
            props={{ action: table.action, pressed: table.pressed }}
          />
        </td>
      </tr>
      {#each table.modes as row (row.name)}
        <tr>
          <th scope="row">
            {row.name} <code title="A program turns it on with this">{row.enable}</code>
          </th>
          {@render results(row)}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if isKey}
    <p class="muted">
      <code>C-</code> is Control, <code>M-</code> Alt and <code>S-</code> Shift. The keys compared are
      those of a US keyboard without its keypad, with every mix of the three. Unless a row says otherwise,
      a repeat sends what the press does, and a release nothing.
    </p>
  {/if}
{/if}

<style>
  h3 {
    font-size: var(--text-l);
    overflow-wrap: anywhere;
  }
  table {
    width: 100%;
    margin-top: calc(-1 * var(--s3));
    font-size: var(--text-s);
    table-layout: fixed;
  }
  p {
    font-size: var(--text-s);
  }
  thead th:first-child {
    width: 38%;
  }
  tbody th {
    color: var(--text);
    font-weight: 400;
  }
  th :is(code, span) {
    display: inline-block;
  }
  th code {
    color: var(--family-modes);
  }
  .now {
    background: var(--bg);
  }
  .name {
    display: inline-block;
    margin-right: var(--s3);
  }
  .alone {
    color: var(--ok);
  }
  @media (width < 760px) {
    :is(th, td) {
      padding-inline: var(--s2);
    }
    th :is(code, span) {
      display: block;
    }
  }
</style>
