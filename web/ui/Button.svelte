<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { ui } from '../state/ui.svelte.ts';

  interface Props extends HTMLButtonAttributes {
    label?: string;
    icon?: Component<{ size?: number }>;
    /** `ghost` by default for a lone icon, and otherwise `plain`. */
    variant?: 'plain' | 'primary' | 'ghost';
    pressed?: boolean;
    /** Shows the icon alone; the label stays as its name and tooltip. */
    iconOnly?: boolean;
    /** The caption under a lone icon on a phone, which has no tooltips. The label by default. */
    short?: string;
    children?: Snippet;
  }

  const {
    label,
    icon: Icon,
    iconOnly,
    variant = iconOnly ? 'ghost' : 'plain',
    pressed,
    short = label,
    children,
    ...rest
  }: Props = $props();
</script>

<button
  type="button"
  aria-label={iconOnly ? label : undefined}
  aria-pressed={pressed}
  title={iconOnly ? label : undefined}
  {...rest}
  class={['button', variant, iconOnly && (ui.touch ? 'captioned' : 'square'), rest.class]}
>
  {#if Icon}<Icon size={15} />{/if}
  {#if label && !iconOnly}<span class="label">
      {label}
    </span>{:else if iconOnly && ui.touch}{short}{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--control);
    padding: 0 var(--s3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
    white-space: nowrap;
  }
  .square {
    width: var(--control);
    padding: 0;
  }
  .captioned {
    flex-direction: column;
    gap: var(--s1);
    padding: 0 var(--s2);
    font-size: 11px;
    line-height: 1.2;
  }
  .ghost {
    border-color: transparent;
    background: none;
  }
  .ghost :global(svg) {
    color: var(--muted);
  }
  button:hover:enabled {
    background: var(--hover);
  }
  button[aria-pressed='true'],
  button[aria-pressed='true']:hover:enabled {
    border-color: color-mix(in srgb, var(--accent) 25%, transparent);
    background: var(--accent-soft);
    color: var(--accent);
  }
  button[aria-pressed='true'] :global(svg) {
    color: inherit;
  }
  .primary,
  button.primary:hover:enabled {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 500;
  }
  .primary:hover:enabled {
    filter: brightness(1.08);
  }
  .primary:focus-visible {
    outline-offset: 1px;
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
</style>
