<!-- What a real xterm.js sends: the live program's, or one that has played the script up to this step. -->
<script lang="ts">
  import type { Terminal } from '@xterm/xterm';
  import { onDestroy } from 'svelte';
  import type { InputAction, Size } from '../../engine/terminal/index.ts';
  import type { Sends } from '../../worker/keys.area.ts';
  import { Replay } from '../peer/replay.ts';
  import { openXterm } from '../peer/xterm.ts';
  import { cellOfWidth } from '../screen/fit.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { live } from '../state/live.svelte.ts';
  import { messageOf } from '../state/notices.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { askXterm } from './ask-xterm.ts';
  import SentBytes from './SentBytes.svelte';

  const { action, pressed }: { action: InputAction; pressed?: KeyboardEventInit } = $props();

  const replay = new Replay();
  let host: HTMLElement;
  let own: Terminal | undefined;
  /** Our instance once it has caught up, or why there is none. */
  let played = $state.raw<Terminal | string>('catching up…');
  let answer = $state.raw<Sends | string>('');

  const revision = $derived(analysis.info?.revision);
  const offset = $derived(playhead.frame?.position?.offset);
  const resizes = $derived(playhead.frame?.position?.resizes ?? 0);

  $effect(() => {
    if (live.program || revision === undefined || offset === undefined) return;
    const stop = new AbortController();
    const create = (size: Size): Terminal => {
      own?.dispose();
      own = openXterm(size, cellOfWidth(playhead.frame!.state.cellPixels.width), host);
      own.element!.hidden = false;
      return own;
    };
    replay.to(revision, { offset, resizes }, stop.signal, create).then(
      ({ xterm }) => stop.signal.aborted || (played = xterm),
      (error) => stop.signal.aborted || (played = messageOf(error)),
    );
    return () => {
      stop.abort();
      played = 'catching up…';
    };
  });

  function ask(xterm: Terminal): Sends | string {
    const bytes = askXterm(xterm, action, pressed);
    if (bytes === null) return 'a browser has no such key';
    const isClick = action.kind === 'mouse' && action.event === 'press';
    const release = isClick && askXterm(xterm, { ...action, event: 'release' });
    return { bytes, then: release ? [['release', release]] : [] };
  }

  $effect(() => {
    const [{ program }, xterm] = [live, played];
    void [action, program?.frame];
    // Not within the effect, since the page's own listeners hear of the events too.
    queueMicrotask(() => {
      if (program) answer = program.withXterm(ask) ?? 'catching up…';
      else answer = typeof xterm === 'string' ? xterm : ask(xterm);
    });
  });

  onDestroy(() => {
    own?.dispose();
    replay.close();
  });
</script>

{#if typeof answer === 'string'}<span class="muted">{answer}</span>{:else}<SentBytes
    {...answer}
  />{/if}
<div bind:this={host} inert data-takes-all-keys></div>

<style>
  div {
    position: fixed;
    top: 0;
    left: 0;
    width: 1px;
    height: 1px;
    visibility: hidden;
    contain: strict;
  }
</style>
