<!-- The tabs beside the editor. -->
<script lang="ts">
  import Replies from '../panels/Replies.svelte';
  import { analysis } from '../state/analysis.svelte.ts';
  import { editor } from '../state/editor.svelte.ts';
  import { live } from '../state/live.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { ui, type TabName } from '../state/ui.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Feature from './Feature.svelte';

  const id = $props.id();
  const NAMES: Record<TabName, string> = {
    trace: 'Trace',
    problems: 'Problems',
    replies: 'Replies',
    blame: 'Blame',
  };

  const tabs = $derived(
    (Object.keys(NAMES) as TabName[]).filter((tab) =>
      tab === 'blame' ? ui.subject : tab !== 'problems' || !live.program,
    ),
  );
  const problems = $derived(analysis.steadyErrors.length || editor.findings.length);
  const replies = $derived(playhead.frame?.replies ?? []);

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    ui.tab = tabs.at((tabs.indexOf(ui.tab) + by) % tabs.length)!;
    document.getElementById(`${id}-${ui.tab}`)?.focus();
  }
</script>

<section class="vstack fill" aria-label="Trace">
  <div role="tablist" aria-label="Lists">
    {#each tabs as tab (tab)}
      <button
        class="hstack"
        id="{id}-{tab}"
        role="tab"
        aria-selected={tab === ui.tab}
        tabindex={tab === ui.tab ? 0 : -1}
        onclick={() => (ui.tab = tab)}
        {onkeydown}
      >
        {NAMES[tab]}
        {#if tab === 'problems' && problems > 0}
          <Badge tone={analysis.steadyErrors.length > 0 ? 'bad' : 'warn'}>{problems}</Badge>
        {:else if tab === 'replies' && replies.length > 0}
          <Badge tone={replies.at(-1)?.step === playhead.step ? 'warn' : 'plain'}>
            {replies.length}
          </Badge>
        {/if}
      </button>
    {/each}
  </div>
  <div class="vstack fill" role="tabpanel" aria-labelledby="{id}-{ui.tab}">
    {#if ui.tab === 'replies'}
      <Replies />
    {:else}
      <Feature name={ui.tab} />
    {/if}
  </div>
</section>

<style>
  section,
  [role='tabpanel'] {
    flex: 1 1 0;
    background: var(--surface);
  }
  [role='tablist'] {
    display: flex;
    flex: none;
    height: var(--bar);
    padding: 0 var(--s2);
    box-shadow: inset 0 -1px 0 var(--border);
  }
  button {
    gap: var(--s2);
    padding: 0 var(--s3);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 600;
  }
  button:hover,
  [aria-selected='true'] {
    color: var(--text);
  }
  [aria-selected='true'] {
    box-shadow: inset 0 -2px 0 var(--accent);
  }
  @media (width < 760px) {
    section {
      flex: 0 0 400px;
    }
  }
</style>
