<!-- Every session of the bridge, whoever started it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import type { SessionInfo } from '../../engine/protocol/index.ts';
  import { live } from '../state/live.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { closeSession, showSession } from './actions.ts';
  import { bridge } from './bridge.svelte.ts';
  import StateBadges from './StateBadges.svelte';
  import { STARTED_BY } from './words.ts';

  const { title }: { title: string } = $props();

  const REFRESH_MS = 1000;

  /** `null` while the bridge has not said. */
  let all = $state.raw<SessionInfo[] | null>(null);
  const sessions = $derived(all?.filter(({ sid }) => sid !== live.program?.info.sid));

  async function refresh(): Promise<void> {
    if (bridge.status !== 'connected') all = null;
    else all = (await bridge.call('list_sessions', {}).catch(() => null))?.sessions ?? null;
  }

  async function close(info: SessionInfo): Promise<void> {
    await closeSession(info);
    await refresh();
  }

  onMount(() => {
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="sessions vstack">
  <h3>{title}</h3>
  {#if !sessions}
    <p class="muted">Not known until the bridge answers.</p>
  {:else if sessions.length === 0}
    <p class="muted">
      None. What <code>vtlab session</code> or an agent over MCP starts appears here, to be watched.
    </p>
  {:else}
    <ul aria-label={title}>
      {#each sessions as info (info.sid)}
        <li class="hstack">
          <div class="what vstack fill">
            <code class="truncated" title={info.cmd}>{info.cmd}</code>
            <div class="facts cluster">
              <StateBadges {info} />
              <span class="muted">{info.sid}, {STARTED_BY[info.started_by]}</span>
            </div>
          </div>
          <Button
            label="Attach"
            aria-label="Attach to {info.sid}"
            onclick={() => attempt(() => showSession(info.sid))}
          />
          <Button
            label="Close {info.sid}"
            title="Ends the program, and keeps its run as a draft in this browser"
            icon={X}
            iconOnly
            onclick={() => attempt(() => close(info))}
          />
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .sessions {
    gap: var(--s2);
    padding-top: var(--s4);
    border-top: 1px solid var(--border);
  }
  h3 {
    font-size: var(--text-s);
  }
  li {
    padding: var(--s2) 0;
  }
  .what {
    gap: var(--s1);
    font-size: var(--text-s);
  }
  .facts {
    gap: var(--s1) var(--s2);
    overflow-wrap: anywhere;
  }
</style>
