<!-- The margins, and whatever differs from a fresh terminal or was just changed. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import type { TerminalState } from '../../engine/terminal/index.ts';
  import type { Frame } from '../../worker/frame.ts';
  import { live } from '../state/live.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Fact from './Fact.svelte';
  import FactPanel from './FactPanel.svelte';
  import { hasMargins } from './words.ts';

  const { frame }: { frame: Frame } = $props();
  const { state: now, initial } = $derived(frame);
  const { fields } = $derived(frame.changed);

  const READINGS: [field: string, name: string, read: (state: TerminalState) => string][] = [
    [
      'tabs',
      'tab stops',
      ({ tabs, cols }) =>
        isEveryEighth(tabs, cols) ? 'every 8 columns' : tabs.join(', ') || 'none',
    ],
    ['charsets', 'character sets', ({ charsets }) => charsetWords(charsets)],
    ['title', 'title', ({ title }) => title],
    ['title', 'icon name', ({ iconName, title }) => (iconName === title ? '' : iconName)],
    [
      'level',
      'level',
      ({ level, eightBitReplies }) =>
        `${level === 0 ? 'VT52' : `VT${level}00`}${eightBitReplies ? ', 8-bit replies' : ''}`,
    ],
    [
      'keyboard',
      'kitty keyboard',
      ({ keyboard }) => (keyboard.kittyFlags ? `flags ${keyboard.kittyFlags}` : ''),
    ],
    ['keyboard', 'modifyOtherKeys', ({ keyboard }) => String(keyboard.modifyOtherKeys || '')],
    ['clipboard', 'clipboard', ({ clipboard }) => clipboard && `${clipboard} (base64)`],
    ['directory', 'folder', ({ directory }) => directory],
  ];
  const LONGEST_VALUE = 240;
  const MOST_COLORS = 24;

  function isEveryEighth(tabs: number[], cols: number): boolean {
    const inner = tabs.filter((col) => col > 1);
    return inner.length === Math.floor((cols - 1) / 8) && inner.every((col) => col % 8 === 1);
  }

  function charsetWords({ sets, left, right }: TerminalState['charsets']): string {
    const halves = (index: number): string =>
      `${index === left ? ' (in use)' : ''}${index === right ? ' (right half)' : ''}`;
    return sets.map((set, index) => `G${index} ${set}${halves(index)}`).join(', ');
  }

  const facts = $derived(
    READINGS.map(([field, name, read]) => ({
      name,
      value: read(now),
      usual: read(initial),
      changed: fields.includes(field),
    })).filter(({ value, usual, changed }) => value !== usual || (changed && value !== '')),
  );
  const colors = $derived(Object.entries(now.colors));
</script>

<FactPanel title="Modes and margins">
  <Fact name="margins" changed={fields.includes('margins')}>
    {const { top, bottom, left, right } = $derived(now.margins)}
    <span class={{ muted: !hasMargins(now) }}>
      rows {top}–{bottom}, <span class="whole">columns {left}–{right}</span>
    </span>
  </Fact>
  {#each frame.modes as { id, name, on, effect } (id)}
    <Fact name="{id} {on ? 'set' : 'reset'}" changed={fields.includes(`mode:${id}`)}>
      <span title={effect}>{name}{on ? '' : ': off'}</span>
      {#if !live.program}
        <button
          aria-label="Who set mode {id}?"
          title="Who set mode {id}?"
          onclick={() => (ui.subject = { kind: 'mode', id })}
        >
          <History size={13} />
          {#if ui.touch}Who?{/if}
        </button>
      {/if}
    </Fact>
  {:else}
    <Fact name="modes"><span class="muted">all as they start</span></Fact>
  {/each}
  {#each facts as { name, value, changed } (name)}
    <Fact {name} {changed}>
      <bdi>{value.slice(0, LONGEST_VALUE)}{value.length > LONGEST_VALUE ? '…' : ''}</bdi>
    </Fact>
  {/each}
  {#if colors.length > 0}
    <Fact name="colours" changed={fields.includes('colors')}>
      {#each colors.slice(0, MOST_COLORS) as [name, color] (name)}
        <code><i style:background={color}></i>{name} {color}</code>
      {/each}
      {#if colors.length > MOST_COLORS}and {colors.length - MOST_COLORS} more{/if}
    </Fact>
  {/if}
</FactPanel>

<style>
  .whole {
    white-space: nowrap;
  }
  button {
    color: var(--muted);
    vertical-align: -2px;
  }
  button:hover {
    color: var(--accent);
  }
  code {
    display: inline-block;
    margin-right: var(--s3);
  }
  i {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: var(--s2);
    border-radius: 2px;
    box-shadow: 0 0 0 1px var(--border);
  }
</style>
