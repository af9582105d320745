<!-- A link as a small view for someone else's page: the screen, the current line, the timeline. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import ScreenPair from '../panels/ScreenPair.svelte';
  import { viewKeys } from '../share/view-keys.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { lineStart } from '../state/editor.svelte.ts';
  import { notices } from '../state/notices.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { linkEvidence, scripts } from '../state/scripts.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import { area } from '../state/worker.ts';
  import Feature from './Feature.svelte';
  import Logo from './Logo.svelte';
  import Notices from './Notices.svelte';

  const CONTEXT = 40;
  const api = area<typeof import('../../worker/evidence.area.ts')>('evidence');

  const sending = $derived.by(() => {
    const evidence = linkEvidence.value;
    if (evidence === undefined || !analysis.info || analysis.errors.length > 0) return null;
    return Promise.all([
      import('../compare/Sent.svelte'),
      api.sent(
        evidence,
        untrack(() => ui.cell),
      ),
    ]);
  });

  const inLab = $derived.by(() => {
    const keys = location.hash
      .slice(1)
      .split('&')
      .filter((key) => /^(v1|script|preset|evidence)=/.test(key));
    const { position } = playhead;
    if (position) keys.push(`at=${position.offset}`, `resizes=${position.resizes}`);
    for (const [key, value] of Object.entries(viewKeys()))
      keys.push(`${key}=${encodeURIComponent(value)}`);
    return `#${keys.join('&')}`;
  });

  const excerpt = $derived.by(() => {
    const range = playhead.frame?.step?.range;
    if (!range) return null;
    const start = lineStart(scripts.current.text, range.line);
    const line = scripts.current.text
      .slice(start, lineStart(scripts.current.text, 2, start))
      .replace(/\n$/, '');
    const [from, to] = [
      range.column - 1,
      range.endLine === range.line ? range.endColumn - 1 : line.length,
    ];
    return {
      before: line.slice(Math.max(0, from - CONTEXT), from),
      step: line.slice(from, Math.min(to, from + 2 * CONTEXT)),
      after: line.slice(to, to + CONTEXT),
    };
  });
</script>

{#snippet screen()}
  {#if playhead.frame}<ScreenPair frame={playhead.frame} />{/if}
{/snippet}

<div class="embed vstack">
  <header class="hstack">
    <Logo />
    <bdi hidden={notices.shown.length > 0}>{analysis.info?.title ?? ''}</bdi>
    <Notices />
    <a href={inLab} target="_blank" rel="noopener">Open in the lab ↗</a>
  </header>
  <main class="vstack fill">
    {#await sending then loaded}
      {#if loaded}
        {const [{ default: Sent }, sent] = $derived(loaded)}
        <Sent
          {sent}
          profile={analysis.info?.profile}
          cell={ui.cell}
          step={playhead.step}
          stepCount={playhead.stepCount}
          goTo={(step) => playhead.goTo(step)}
          children={screen}
        />
      {:else}
        {@render screen()}
      {/if}
    {:catch}
      {@render screen()}
    {/await}
    <section class="hstack" aria-label="Script">
      {#if analysis.errors[0]}
        Line {analysis.errors[0].range.line}: {analysis.errors[0].reason}
      {:else if excerpt}
        <code>{excerpt.before}<span class="changed">{excerpt.step}</span>{excerpt.after}</code>
        <span class="muted">{playhead.frame?.step?.meaning}</span>
      {:else}
        <span class="muted">Nothing is sent yet. Step forward below.</span>
      {/if}
    </section>
  </main>
  <footer><Feature name="timeline" /></footer>
</div>

<style>
  .embed {
    --note-radius: 0;
    flex: none;
    height: 100dvh;
    border: 1px solid var(--border);
  }
  header,
  section {
    flex: none;
    height: 36px;
    padding: 0 var(--s4);
    overflow: hidden;
    white-space: nowrap;
  }
  header {
    height: auto;
    min-height: 36px;
    border-bottom: 1px solid var(--border);
  }
  /* Notices take the title's place. */
  header :global(aside) {
    font-size: var(--text-s);
    white-space: normal;
  }
  a {
    margin-left: auto;
  }
  bdi,
  .muted {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  section,
  footer {
    border-top: 1px solid var(--border);
  }
  section {
    background: var(--surface);
  }
  code {
    white-space: pre;
  }
  footer {
    min-height: var(--timeline);
  }
</style>
