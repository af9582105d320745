<!-- Stands in the editor's place while a program drives the panels. -->
<script lang="ts">
  import FileCode from '@lucide/svelte/icons/file-code';
  import { untrack } from 'svelte';
  import { describeEnd, RECORDING_FULL } from '../../engine/light.ts';
  import { LEAVE_KEY } from '../keys/keyboard.ts';
  import { live } from '../state/live.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import Panel from '../ui/Panel.svelte';
  import { closeSession, leaveSession, openAsScript } from './actions.ts';
  import { bridge } from './bridge.svelte.ts';
  import KeyPad from './KeyPad.svelte';
  import type { Run } from './run.svelte.ts';
  import SessionList from './SessionList.svelte';
  import StateBadges from './StateBadges.svelte';
  import { amount, STARTED_BY } from './words.ts';

  const session = $derived(live.program);
  const script = scripts.current;
  let buttons = $state<HTMLElement>();
  let opening = $state(false);

  // Leave the session when the user opens a preset, a file or a link.
  $effect(() => {
    if (scripts.current !== script) untrack(leaveSession);
  });

  $effect(() => {
    if (session) session.onLeaveKey = () => buttons?.querySelector('button')?.focus();
  });

  async function open(run: Run): Promise<void> {
    opening = true;
    await attempt(() => openAsScript(run));
    opening = false;
  }
</script>

{#if session}
  {const { info, run, isReachable } = $derived(session)}
  <Panel title="Live program">
    {#snippet status()}
      {#if isReachable}<StateBadges {info} />{/if}
    {/snippet}
    <div class="pane vstack">
      {#if !isReachable}
        <Note tone="warning">
          {run.isGone ? 'The session was closed, or ended with its bridge.' : bridge.advice}
          {#if run.isStored}
            A draft in this browser has the run.
          {:else if run.isStored === false}
            Only this page has the run: open it as a script, and save that.
          {/if}
        </Note>
      {:else if !info.alive}
        <Note>
          The program {describeEnd(info)}. Open the run as a script to step through it and share it.
        </Note>
      {/if}
      {#if info.recording_full}<Note tone="warning">{RECORDING_FULL}</Note>{/if}
      {#if session.redrawn}
        <Note>
          There was too much output to replay, so both screens were redrawn from the bridge's,
          without scrollback.
        </Note>
      {/if}

      <div class="cluster" bind:this={buttons}>
        <Button
          label="Open as script"
          icon={FileCode}
          variant="primary"
          disabled={opening}
          onclick={() => open(run)}
        />
        {#if isReachable}
          <Button
            label="Detach"
            title="Back to the script; the session stays"
            onclick={leaveSession}
          />
          <Button
            label="Close session"
            title="Ends the program, and keeps its run as a draft in this browser"
            onclick={() => attempt(() => closeSession(info))}
          />
        {:else}
          <Button label="Back to the script" onclick={leaveSession} />
        {/if}
      </div>

      <pre class="well">{info.cmd}</pre>
      <dl>
        <dt class="muted">Folder</dt>
        <dd>{info.cwd}</dd>
        <dt class="muted">Session</dt>
        <dd>{info.sid}, started {STARTED_BY[info.started_by]}</dd>
        <dt class="muted">Recorded</dt>
        <dd>
          {amount(info.recorded_bytes)} of output, {info.record_input ? 'and' : 'but not'} what is typed
        </dd>
      </dl>

      {#if session.running}
        <p class="muted">
          The xterm.js screen takes your keys, paste and mouse; <kbd>{LEAVE_KEY}</kbd> leaves it. A change
          of size reaches the program.
        </p>
        <KeyPad {session} />
      {/if}
      <SessionList title="Other sessions" />
    </div>
  </Panel>
{/if}

<style>
  .pane {
    gap: var(--s4);
    padding: var(--s2) var(--s4) var(--s4);
    overflow: auto;
  }
  pre {
    flex: none;
    max-height: 8lh;
    padding: var(--s3) var(--s4);
    overflow: auto;
    font-size: var(--text-m);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--s1) var(--s4);
    font-size: var(--text-s);
  }
  dd {
    overflow-wrap: anywhere;
  }
</style>
