<!-- xterm.js itself: it follows the script, or a live program drives it. -->
<script lang="ts">
  import type { Terminal } from '@xterm/xterm';
  import { onDestroy, untrack } from 'svelte';
  import type { Position } from '../../engine/lab/script/index.ts';
  import type { Size } from '../../engine/terminal/index.ts';
  import type { PeerAnswer } from '../../worker/peer-answer.ts';
  import type { Picture } from '../../worker/peer-picture.ts';
  import type { CellSize } from '../screen/fit.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { live } from '../state/live.svelte.ts';
  import { messageOf } from '../state/notices.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { peer } from './peer.svelte.ts';
  import { measurePicture } from './picture.ts';
  import { replay } from './replay.ts';
  import { drawHeldUpdate, openXterm, setCell, watchOnly } from './xterm.ts';

  const { size, cell }: { size: Size; cell: CellSize } = $props();

  /** The next key of a held one or of quick typing comes first. A large screen is dear to draw, and waits longer. */
  const restMs = (): number => (shown ? 150 + Math.min(600, (size.cols * size.rows) / 25) : 0);

  let host: HTMLElement;
  let shown = $state.raw<Terminal | null>(null);

  const revision = $derived(analysis.info?.revision);
  const offset = $derived(playhead.frame?.position?.offset);
  const resizes = $derived(playhead.frame?.position?.resizes ?? 0);

  function show(xterm: Terminal | null): void {
    if (xterm === shown) return;
    shown?.dispose();
    if (xterm) xterm.element!.hidden = false;
    else replay.forget();
    shown = xterm;
  }

  /** The picture comes a frame after the bytes, and changes with the font. */
  function followPicture(
    xterm: Terminal,
    signal: AbortSignal,
    answerFor: (picture: Picture | null) => Promise<PeerAnswer>,
  ): void {
    let known = 'null';
    const look = async (): Promise<void> => {
      const picture = measurePicture(xterm);
      if (known === (known = JSON.stringify(picture))) return;
      const answer = await answerFor(picture);
      if (!signal.aborted) peer.status = { is: 'compared', answer };
    };
    const listener = xterm.onRender(() => void look().catch(reportError));
    signal.addEventListener('abort', () => listener.dispose());
    xterm.refresh(0, xterm.rows - 1);
  }

  async function catchUp(revision: number, position: Position, signal: AbortSignal): Promise<void> {
    const create = (first: Size): Terminal => watchOnly(openXterm(first, cell, host));
    try {
      const { xterm, answer } = await replay.to(revision, position, signal, create);
      show(xterm);
      drawHeldUpdate(xterm);
      peer.status = { is: 'compared', answer };
      followPicture(xterm, signal, (picture) => replay.redrawn(picture));
    } catch (error) {
      if (signal.aborted) return;
      show(null);
      peer.status = { is: 'failed', reason: messageOf(error) };
    }
  }

  $effect(() => {
    if (live.program || revision === undefined || offset === undefined) return;
    const [current, position, stop] = [revision, { offset, resizes }, new AbortController()];
    const timer = setTimeout(() => catchUp(current, position, stop.signal), untrack(restMs));
    return () => {
      clearTimeout(timer);
      stop.abort();
      peer.status = { is: 'catching-up' };
    };
  });

  $effect(() => {
    const { program } = live;
    if (!program) return;
    return untrack(() => {
      const xterm = openXterm(size, cell, host);
      show(null);
      show(xterm);
      peer.status = { is: 'live' };
      const detach = program.attach(xterm);
      return () => {
        detach();
        xterm.dispose();
        peer.status = { is: 'catching-up' };
      };
    });
  });

  $effect(() => {
    const { program } = live;
    if (!program || !shown) return;
    const [{ answer }, stop] = [program, new AbortController()];
    peer.status = answer ? { is: 'compared', answer } : { is: 'live' };
    if (answer) followPicture(shown, stop.signal, (picture) => program.answerFor(picture));
    return () => stop.abort();
  });

  $effect(() => {
    if (shown) setCell(shown, cell);
  });

  onDestroy(() => show(null));
</script>

<div
  bind:this={host}
  data-takes-all-keys={live.program ? '' : undefined}
  data-takes-no-keys={live.program ? undefined : ''}
></div>

<style>
  div {
    position: absolute;
    inset: 0;
    contain: strict;
    /* A layer of its own: else every frame of the page goes through its thousands of spans. */
    will-change: transform;
  }
  div :global(.xterm-viewport) {
    overflow: hidden;
    background: none;
  }
  /* It would flash over the last column after each replay. The wheel still scrolls. */
  div:not([data-takes-all-keys]) :global(.scrollbar) {
    display: none;
  }
  [data-takes-all-keys]:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: 4px;
    border-radius: 1px;
  }
</style>
