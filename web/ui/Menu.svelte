<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { tick, type ComponentProps } from 'svelte';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from './Button.svelte';
  import type { MenuItem } from './menu.ts';

  interface Props extends Pick<
    ComponentProps<typeof Button>,
    'icon' | 'iconOnly' | 'short' | 'variant' | 'disabled'
  > {
    label: string;
    /** A function is called each time that the menu opens, so it can load the items lazily. */
    items: MenuItem[] | (() => MenuItem[] | Promise<MenuItem[]>);
  }

  const { label, items, ...look }: Props = $props();
  const id = $props.id();
  const MARGIN = 8;

  let anchor: HTMLElement;
  let list: HTMLElement;
  let shown = $state.raw<MenuItem[]>([]);
  let place = $state({ left: 0, top: 0 });

  const entries = (): HTMLElement[] => [...list.querySelectorAll('button')];

  async function fill(): Promise<void> {
    shown = typeof items === 'function' ? await items() : items;
    await tick();
    const box = anchor.getBoundingClientRect();
    const fitsBelow = box.bottom + list.offsetHeight + MARGIN < innerHeight;
    place = {
      left: Math.max(MARGIN, Math.min(box.left, innerWidth - list.offsetWidth - MARGIN)),
      top: fitsBelow ? box.bottom + 4 : Math.max(MARGIN, box.top - list.offsetHeight - 4),
    };
    entries()[0]?.focus();
  }

  function ontoggle(event: ToggleEvent): void {
    if (event.newState === 'open') void attempt(fill);
    else shown = [];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Tab') return list.hidePopover();
    const all = entries();
    const at = all.indexOf(event.target as HTMLElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    all.at(next % all.length)?.focus();
  }

  function choose(item: MenuItem): void {
    list.hidePopover();
    void attempt(item.run);
  }
</script>

<span bind:this={anchor}>
  <Button {label} {...look} popovertarget={id} aria-haspopup="menu">
    {#if !look.iconOnly}<ChevronDown size={13} />{/if}
  </Button>
</span>
<div
  bind:this={list}
  {id}
  popover="auto"
  role="menu"
  aria-label={label}
  tabindex="-1"
  class={{ empty: shown.length === 0 }}
  style:left="{place.left}px"
  style:top="{place.top}px"
  {ontoggle}
  {onkeydown}
>
  {#each shown as item, index (index)}
    {#if item.group && item.group !== shown[index - 1]?.group}
      <p class="muted" aria-hidden="true">{item.group}</p>
    {/if}
    <button class="hstack" type="button" role="menuitem" onclick={() => choose(item)}>
      {item.label}
      {#if item.detail}<small class="muted">{item.detail}</small>{/if}
    </button>
  {/each}
</div>

<style>
  span {
    display: inline-flex;
  }
  div {
    inset: auto;
    min-width: 200px;
    max-width: calc(100vw - 2 * var(--s3));
    max-height: calc(100dvh - 64px);
    margin: 0;
    padding: var(--s2);
    border: 1px solid var(--border);
    border-radius: calc(var(--radius) + var(--s1));
    background: var(--raised);
    color: var(--text);
    font-size: var(--text-m);
    box-shadow: var(--shadow);
  }
  .empty {
    visibility: hidden;
  }
  p {
    padding: var(--s3) var(--s3) var(--s1);
    font-size: 11px;
    font-weight: 600;
  }
  button {
    justify-content: space-between;
    gap: var(--s6);
    width: 100%;
    padding: var(--s2) var(--s3);
    border-radius: var(--radius);
  }
  button:hover,
  button:focus-visible {
    outline: 0;
    background: var(--accent-soft);
  }
  small {
    font-size: var(--text-s);
    text-align: right;
  }
</style>
