<script lang="ts">
  import { hexByte } from '../../engine/light.ts';
  import { live } from '../state/live.svelte.ts';
  import { reportError } from '../state/notices.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import { latest } from '../state/worker.ts';
  import { formatCount } from '../ui/count.ts';
  import { familyColour, traceCursor, traced, traceVersion } from './api.ts';
  import Bytes from './Bytes.svelte';

  const { withParser }: { withParser: boolean } = $props();
  const MOST_INPUTS = 200;
  const ask = latest(traced.stepDetail);

  let detail = $state.raw<Awaited<ReturnType<typeof ask>>>(null);

  $effect(() => {
    if (traceVersion())
      ask(traceCursor().step, withParser).then((answer) => (detail = answer), reportError);
  });

  function glyph(byte: number): string {
    if (byte === 0x1b) return 'ESC';
    if (byte === 0x20) return 'SP';
    return byte > 0x20 && byte < 0x7f ? String.fromCharCode(byte) : '';
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class={['detail', { tall: withParser }]} role="group" aria-label="This step" tabindex="0">
  {#if detail}
    {const { control, family, mnemonic, name, meaning } = $derived(detail.row)}
    {const { changes, unchanged, unanswered, remark, quirks } = $derived(detail.row)}
    {const { replies, replyMeanings, inputs, inputMeanings } = $derived(detail.row)}
    <p>
      <Bytes bytes={detail.row.bytes} {family} whole />
      {#if control}
        <button
          type="button"
          title="Open the reference"
          style:color={familyColour(family)}
          onclick={() => ui.openView('reference', control)}
        >
          {mnemonic === name ? name : `${mnemonic} ${name}`}
        </button>:
      {:else}<b>{name}</b>:{/if}
      <span class="meaning">{meaning}</span>
    </p>
    <p class="muted">
      {unanswered
        ? ['No reply', ...changes].join(' · ')
        : unchanged
          ? `No change${remark ? '' : `: ${unchanged}`}`
          : [
              ...changes,
              ...replies.map((reply, at) => `reply ${reply} (${replyMeanings[at]})`),
            ].join(' · ')}
      {#each quirks as quirk (quirk)}
        · <button type="button" onclick={() => ui.openView('reference', `quirk:${quirk}`)}>
          quirk {quirk}
        </button>
      {/each}
      {#if !live.program?.trace.start}· byte {formatCount(detail.row.offset)}{/if}
    </p>
    <!-- While the list follows a program, this would grow with each key and push the list away. -->
    {#if live.program?.trace.heldAt !== null}
      {#each inputs.slice(-MOST_INPUTS) as bytes, at (at)}
        <p class="muted">
          typed <code>{bytes}</code> ({inputMeanings[
            Math.max(0, inputs.length - MOST_INPUTS) + at
          ]})
        </p>
      {/each}
    {/if}
    {#if detail.moves.length > 0}
      <table aria-label="The parser, byte by byte">
        <tbody>
          {#each detail.moves as { offset, byte, from, to, role }, index (offset)}
            {const skipped = $derived(
              index === 0 ? 0 : offset - detail.moves[index - 1].offset - 1,
            )}
            {#if skipped > 0}<tr>
                <td colspan="4" class="muted">{formatCount(skipped)} bytes more</td>
              </tr>{/if}
            <tr>
              <td class="muted"><code>{hexByte(byte)}</code></td>
              <td><code>{glyph(byte)}</code></td>
              <td>{role}</td>
              <td class="muted">{from === to ? from : `${from} → ${to}`}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {:else}
    <p class="muted">The start: nothing has been sent yet.</p>
  {/if}
</div>

<style>
  .detail {
    flex: none;
    min-height: 45px;
    max-height: 45%;
    padding: var(--s2) var(--s4);
    overflow: auto;
    border-top: 1px solid var(--border);
    background: var(--bg);
    overflow-wrap: anywhere;
  }
  .meaning {
    white-space: pre-wrap;
  }
  .tall {
    height: 55%;
    max-height: none;
  }
  b,
  p:first-child button {
    font-weight: 600;
  }
  button {
    text-decoration: underline dotted;
    text-underline-offset: 2px;
  }
  table {
    margin-top: var(--s2);
  }
  td {
    padding: 0 var(--s4) 0 0;
    border: 0;
    white-space: nowrap;
  }
</style>
