<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import { parseSize } from '../../engine/light.ts';
  import type { ProfileName } from '../../engine/terminal/index.ts';
  import { attempt, messageOf, reportError } from '../state/notices.svelte.ts';
  import { Setting } from '../state/setting.svelte.ts';
  import { bridgeToken } from '../state/token.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import { area } from '../state/worker.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Note from '../ui/Note.svelte';
  import { openAsScript, startSession } from './actions.ts';
  import { bridge } from './bridge.svelte.ts';
  import NoBridge from './NoBridge.svelte';
  import type { Run } from './run.svelte.ts';
  import { runs } from './runs.svelte.ts';
  import SessionList from './SessionList.svelte';

  const size = new Setting<string>('run-size', '80x24');
  const profile = new Setting<string>('run-profile', 'default');
  const api = area<typeof import('../../worker/quirks.area.ts')>('quirks');
  let profiles = $state.raw([{ name: profile.value, summary: '' }]);
  let cmd = $state('');
  let cwd = $state('');
  let recordInput = $state(false);
  let starting = $state(false);
  let failure = $state('');

  api.profiles().then((all) => (profiles = all), reportError);

  $effect(() => {
    if (bridgeToken()) void untrack(() => bridge.connect());
  });

  async function open(unstored: Run): Promise<void> {
    await openAsScript(unstored);
    ui.closeDialog();
  }

  async function run(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    [starting, failure] = [true, ''];
    try {
      await startSession({
        cmd,
        cwd: cwd.trim() || null,
        ...parseSize(size.value),
        profile: profile.value as ProfileName,
        record_input: recordInput,
      });
    } catch (error) {
      failure = messageOf(error);
    }
    starting = false;
  }
</script>

<Dialog title="Run a program" onclose={() => ui.closeDialog()}>
  {#each runs.all.filter(({ isStored }) => isStored === false) as unstored (unstored)}
    <Note tone="warning">
      This browser has no room to store {unstored.label}.
      {#snippet actions()}
        <Button label="Open it" onclick={() => attempt(() => open(unstored))} />
      {/snippet}
    </Note>
  {/each}
  {#if bridge.status === 'connected' || bridge.status === 'connecting'}
    <form class="vstack" onsubmit={run}>
      <div class="row hstack">
        <label class="wide vstack muted">
          Command
          <input
            bind:value={cmd}
            placeholder="less README.md, vim, htop; empty for your shell"
            autocapitalize="off"
            autocomplete="off"
            spellcheck="false"
          />
        </label>
        <Button type="submit" label="Run" icon={Play} variant="primary" disabled={starting} />
      </div>
      <div class="row hstack">
        <label class="wide vstack muted">
          Folder
          <input
            bind:value={cwd}
            placeholder="where vtlab was started"
            autocapitalize="off"
            spellcheck="false"
          />
        </label>
        <label class="vstack muted">
          Size <input bind:value={size.value} size="8" spellcheck="false" />
        </label>
        <label class="vstack muted">
          Run as
          <select
            bind:value={profile.value}
            title="The profile: the terminal whose rules the screen follows, and whose answers the program gets"
          >
            {#each profiles as { name, summary } (name)}<option title={summary}>
                {name}
              </option>{/each}
          </select>
        </label>
      </div>
      <label class="check hstack">
        <input type="checkbox" bind:checked={recordInput} />
        Keep what I type in the recording, passwords too
      </label>
      {#if failure}<Note tone="error">{failure}</Note>{/if}
    </form>
    {#if bridge.status === 'connected'}<SessionList title="Sessions" />{/if}
  {:else}
    <NoBridge status={bridge.status} />
  {/if}
</Dialog>

<style>
  form {
    gap: var(--s4);
  }
  .row {
    align-items: end;
  }
  .row label {
    gap: var(--s1);
    font-size: var(--text-s);
  }
  .row input {
    font-family: var(--mono);
  }
  .wide {
    flex: 1;
    min-width: 0;
  }
  .check {
    gap: var(--s2);
  }
</style>
