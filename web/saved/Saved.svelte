<!-- A saved page: the sender's comparison, the engine's screen at any other step, and the script. -->
<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { isLocalLink } from '../../engine/light.ts';
  import type { Opened, Shown } from '../../worker/saved.worker.ts';
  import Sent from '../compare/Sent.svelte';
  import { READABLE_WIDTH } from '../screen/fit.ts';
  import PlainScreen from '../screen/PlainScreen.svelte';
  import Logo from '../shell/Logo.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    opened: Opened;
    link: string;
    show: (step: number) => Promise<Shown>;
  }

  const { opened, link, show }: Props = $props();
  const { text, title, profile, stepCount, cell, sent } = $derived(opened);
  /** A text field slows down with megabytes in it. */
  const LONGEST_SHOWN = 100_000;

  let step = $derived(opened.step);
  let shown = $state.raw<Shown | null>(null);
  let showsScript = $state(false);

  $effect(() => {
    const asked = step;
    void show(asked).then((answer) => asked === step && (shown = answer));
  });

  function goTo(wanted: number): void {
    step = Math.max(0, Math.min(wanted, stepCount));
  }

  function onkeydown({ key, target }: KeyboardEvent): void {
    if (showsScript || target instanceof HTMLInputElement) return;
    if (key === 'ArrowLeft' || key === 'ArrowRight') goTo(step + (key === 'ArrowLeft' ? -1 : 1));
  }
</script>

<svelte:window {onkeydown} />

<div class="saved vstack">
  <header class="hstack">
    <Logo />
    <bdi class="fill truncated">{title ?? ''}</bdi>
    <Button label="Script" onclick={() => (showsScript = true)} />
    {#if !isLocalLink(link) && /^https?:/i.test(link)}
      <a href={link} target="_blank" rel="noopener">Open in the lab ↗</a>
    {/if}
  </header>
  <main class="vstack fill">
    <Sent {sent} {profile} {cell} {step} {stepCount} {goTo}>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <section class="fill" aria-label="Engine screen" tabindex="0">
        {#if shown}<PlainScreen dump={shown.dump} least={READABLE_WIDTH} tallest={Infinity} />{/if}
      </section>
    </Sent>
  </main>
  <footer>
    <p class="truncated" role="status" aria-label="Step">
      {#if shown?.last}
        <code class="changed">{shown.last.bytes}</code>
        <span class="muted">{shown.last.meaning}</span>
      {:else}
        <span class="muted">Nothing is sent yet.</span>
      {/if}
    </p>
    <div class="steps hstack" role="group" aria-label="Timeline">
      <Button
        label="Go to the start"
        short="Start"
        icon={ChevronFirst}
        iconOnly
        onclick={() => goTo(0)}
      />
      <Button
        label="Step back"
        short="Back"
        icon={ChevronLeft}
        iconOnly
        onclick={() => goTo(step - 1)}
      />
      <Button
        label="Step forward"
        short="Step"
        icon={ChevronRight}
        iconOnly
        onclick={() => goTo(step + 1)}
      />
      <Button
        label="Go to the end"
        short="End"
        icon={ChevronLast}
        iconOnly
        onclick={() => goTo(stepCount)}
      />
      <input
        class="fill"
        type="range"
        aria-label="Position"
        min="0"
        max={stepCount}
        bind:value={step}
      />
      <span class="muted">step {step} of {stepCount}</span>
    </div>
  </footer>
</div>
{#if showsScript}
  <Dialog title="Script" width={760} onclose={() => (showsScript = false)}>
    <pre class="well">{text.slice(0, LONGEST_SHOWN)}{text.length > LONGEST_SHOWN ? '…' : ''}</pre>
    <p class="muted">
      To edit it, or to run it on your own terminals, open this file in any vtlab, or give it to
      <code>vtlab compare</code>.
    </p>
  </Dialog>
{/if}

<style>
  .saved {
    --note-radius: 0;
    height: 100dvh;
  }
  header,
  footer {
    padding: var(--s2) var(--s4);
    white-space: nowrap;
  }
  header {
    border-bottom: 1px solid var(--border);
  }
  footer {
    border-top: 1px solid var(--border);
    background: var(--surface);
  }
  section {
    padding: var(--s4);
    overflow: auto;
  }
  footer p {
    padding: var(--s2) 0;
  }
  footer code {
    white-space: pre;
  }
  .steps {
    gap: var(--s2);
  }
  pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
