<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** In pixels, where the window is wide enough. */
    width?: number;
    /** Leaves the content's padding and scrolling to the content. */
    flush?: boolean;
    children: Snippet;
    footer?: Snippet;
  }

  const { title, onclose, width = 560, flush, children, footer }: Props = $props();

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('.content :is(input, textarea, select)')?.focus();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }

  function closeOnBackdrop(event: PointerEvent): void {
    if (event.target === event.currentTarget) onclose();
  }
</script>

<dialog
  aria-label={title}
  style:width="{width}px"
  oncancel={onclose}
  onpointerdown={closeOnBackdrop}
  {@attach show}
>
  <header>
    <h2>{title}</h2>
    <Button label="Close" icon={X} iconOnly onclick={onclose} />
  </header>
  <div class={['vstack', 'content', { flush }]}>{@render children()}</div>
  {#if footer}<footer class="cluster">{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 2 * var(--s3));
    max-height: 82dvh;
    margin-top: 9dvh;
    padding: 0;
    border: 1px solid var(--border);
    border-radius: calc(2 * var(--radius));
    background: var(--surface);
    color: var(--text);
    box-shadow: var(--shadow);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog::backdrop {
    background: light-dark(#0a0c1066, #000000a0);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--s3) var(--s3) var(--s3) var(--s5);
  }
  h2 {
    font-size: var(--text-l);
  }
  .content {
    gap: var(--s4);
    min-height: 0;
    padding: var(--s2) var(--s5) var(--s5);
    overflow: auto;
  }
  .flush {
    gap: 0;
    padding: 0;
    overflow: hidden;
  }
  footer {
    align-items: center;
    justify-content: flex-end;
    padding: var(--s4) var(--s5);
    border-top: 1px solid var(--border);
  }
</style>
