<!-- A component that is fetched once the first screen is painted. If it fails, the page goes on. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component, type Snippet } from 'svelte';
  import { firstPaint } from '../state/first-paint.ts';
  import { messageOf } from '../state/notices.svelte.ts';
  import Button from './Button.svelte';
  import Note from './Note.svelte';

  interface Options {
    load: () => Promise<{ default: Component<Props> }>;
    props?: Props;
    /** Stands in its place meanwhile. */
    children?: Snippet;
  }

  const { load, props = {} as Props, children }: Options = $props();
  const loading = firstPaint.then(untrack(() => load));
</script>

{#snippet failure(error: unknown, label: string, mend: () => void)}
  <Note tone="error">
    This part of the page failed: {messageOf(error)}
    {#snippet actions()}<Button {label} onclick={mend} />{/snippet}
  </Note>
{/snippet}

{#await loading}
  {@render children?.()}
{:then { default: Loaded }}
  <svelte:boundary onerror={(error) => globalThis.reportError(error)}>
    <Loaded {...props} />
    {#snippet failed(error, reset)}{@render failure(error, 'Try again', reset)}{/snippet}
  </svelte:boundary>
{:catch error}
  {@render failure(error, 'Reload', () => location.reload())}
  {@render children?.()}
{/await}
