<script lang="ts">
  import { formatCount } from '../ui/count.ts';
  import { traceCursor } from './api.ts';
  import Bytes from './Bytes.svelte';
  import type { Layout, Line } from './trace-lines.ts';

  interface Props {
    line: Line;
    id: string;
    count: number;
    layout: Layout;
  }

  const { line, id, count, layout }: Props = $props();
  const ASIDES = { reply: 'reply', input: 'typed', unanswered: 'no reply' };
  const step = $derived(line.type === 'step' ? line.row.step : line.step);
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list takes the keys) -->
<div
  {id}
  class={['line list-row', line.type, layout, { ahead: step > traceCursor().step }]}
  role="option"
  aria-selected={line.type === 'step' && step === traceCursor().step}
  aria-posinset={line.index + 1 || undefined}
  aria-setsize={count}
  onclick={() => traceCursor().goTo(step)}
>
  {#if line.type === 'step'}
    {const { bytes, family, mnemonic, name, meaning, changes, unchanged, remark } = $derived(
      line.row,
    )}
    <!-- A remark is in the meaning already. -->
    {const effect = $derived(
      unchanged && remark ? 'no change' : (unchanged ?? changes.join(' · ')),
    )}
    <span class="number">{formatCount(step)}</span>
    <Bytes {bytes} {family} />
    <span class="meaning" title="{name}: {meaning}"><b>{mnemonic || name}</b> {meaning}</span>
    <span class={['effect', { idle: unchanged }]} title={effect}>{effect}</span>
  {:else}
    <span class="number">{line.type === 'input' ? '⌨' : '←'}</span>
    <span class="aside" title={line.meaning || undefined}>
      {ASIDES[line.type]} <code>{line.bytes}</code>
      {line.meaning}
    </span>
  {/if}
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: max(var(--digits), 2ch) minmax(0, 2fr) minmax(0, 4fr) minmax(0, 3.5fr);
    gap: var(--s3);
    height: var(--line);
    padding: 0 var(--s3);
    line-height: var(--line);
    cursor: pointer;
  }
  .line > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }
  .line > .number {
    overflow: visible;
    color: var(--muted);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  b {
    font-weight: 600;
  }
  .ahead,
  .effect,
  .aside {
    color: var(--muted);
  }
  .idle {
    font-style: italic;
  }
  .line > .aside {
    grid-column: 2 / -1;
    white-space: nowrap;
  }
  .aside code {
    margin-inline: var(--s1);
    white-space: pre;
  }
  .unanswered .aside {
    color: var(--warn);
  }
  .reply code {
    color: var(--family-reports);
  }
  .input code {
    color: var(--text);
  }
  .brief {
    grid-template-columns: max(var(--digits), 2ch) minmax(0, 1fr) minmax(0, 3fr);
  }
  .brief .effect {
    display: none;
  }
  .folded {
    grid-template-columns: max(var(--digits), 2ch) fit-content(50%) minmax(0, 1fr);
    align-content: center;
    row-gap: 0;
    border-bottom: 1px solid color-mix(in srgb, var(--border) 50%, transparent);
    line-height: 16px;
  }
  .folded .effect {
    grid-area: 1 / 3;
    text-align: right;
  }
  .folded .meaning {
    grid-area: 2 / 2 / 3 / -1;
  }
</style>
