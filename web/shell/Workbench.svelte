<!--
  The lab's layout: the screens across the top, over the script, the trace and the panels. It never
  depends on the screen's size, so typing and stepping move nothing. It is one grid, so a lesson or
  a view moves the parts without remounting the editor or a live terminal.
-->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import ScriptPane from '../editor/ScriptPane.svelte';
  import ScreenPair from '../panels/ScreenPair.svelte';
  import { analysis } from '../state/analysis.svelte.ts';
  import { live } from '../state/live.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Divider, { Share } from '../ui/Divider.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Panel from '../ui/Panel.svelte';
  import Feature from './Feature.svelte';
  import Inspector from './Inspector.svelte';
  import Notices from './Notices.svelte';

  const TITLES = { compare: 'Compare', reference: 'Reference', keys: 'Keys' };
  /** What 24 rows take at a font of 11 pixels, with their heading, rulers and legend. */
  const SCREENS_PX = 408;

  /** The height includes the notices and the lane of frames, so that neither takes room from the screens. */
  let height = $state(0);
  let width = $state(0);

  const inLesson = $derived(!live.program && (ui.lesson || (analysis.info?.goals.length ?? 0) > 0));
  const editor = $derived(new Share('Width of the editor', width < 1000 ? 50 : 36));
  const trace = new Share('Width of the trace', 53);
  const upper = $derived.by(() => {
    if (ui.view)
      return inLesson
        ? new Share('Height of the lesson', 82)
        : new Share('Height of the editor', 58);
    const roomy = Math.min(66, Math.max(56, (100 * SCREENS_PX) / height));
    return new Share('Height of the screens', inLesson ? 52 : roomy);
  });
</script>

<div class="bench" bind:clientWidth={width} bind:clientHeight={height}>
  <main
    class={{
      'in-lesson': inLesson,
      'in-view': ui.view,
      enlarged: ui.enlarged && !ui.narrow && !ui.view,
    }}
    style:--height="{height}px"
    style:--upper="{Math.round((height * upper.percent.value) / 100)}px"
    style:--editor="{editor.percent.value}%"
    style:--trace="{trace.percent.value}fr"
    style:--panels="{100 - trace.percent.value}fr"
  >
    <!-- Kept under a view, so that a live program keeps its terminal. -->
    <div class="part screens" hidden={ui.view !== null}>
      {#if playhead.frame}
        <ScreenPair frame={playhead.frame} />
      {:else}
        <p class="muted">Starting the engine…</p>
      {/if}
    </div>
    <Divider share={upper} area="upper" orientation="horizontal" />
    <div class="part script">
      {#if inLesson}<div class="part lesson"><Feature name="lesson" /></div>{/if}
      {#if live.program}<Feature name="live" />{:else}<ScriptPane />{/if}
    </div>
    <Divider share={editor} area="editor" orientation="vertical" />
    <div class="part inspector"><Inspector /></div>
    {#if ui.view}
      <div class="part view">
        <Panel title={TITLES[ui.view]}>
          {#snippet actions()}
            <Button label="Close" icon={X} variant="ghost" onclick={() => ui.closeView()} />
          {/snippet}
          <Feature name={ui.view} />
        </Panel>
      </div>
    {:else}
      <Divider share={trace} area="trace" orientation="vertical" from={editor.percent.value} />
    {/if}
    <div class="part panels" hidden={ui.view !== null}>
      {#if playhead.frame}
        <Lazy
          load={() => import('../panels/StatePanels.svelte')}
          props={{ frame: playhead.frame }}
        />
      {/if}
    </div>
  </main>
  <div class={['notices', { raised: !live.program }]}>
    <Notices />
    {#if !live.program}<Feature name="frames" />{/if}
  </div>
</div>
{#if !live.program}<footer><Feature name="timeline" /></footer>{/if}

<style>
  .bench,
  main,
  .part {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .bench {
    --below: var(--bar);
    position: relative;
  }
  .bench:has(> .notices > :global([data-lane])) {
    --below: calc(var(--bar) + var(--lane));
  }
  .part {
    background: var(--surface);
  }
  .part[hidden] {
    display: none;
  }
  /* The screens have the page's background, and not a panel's. */
  .screens {
    --surface: var(--bg);
    grid-area: screens;
  }
  .script {
    grid-area: script;
  }
  .inspector {
    grid-area: inspector;
  }
  .panels {
    grid-area: panels;
  }
  .view {
    grid-area: view;
  }
  .lesson {
    flex: 0 1 auto;
    max-height: 62%;
    border-bottom: 1px solid var(--border);
  }
  p {
    margin: auto;
    padding: var(--s6);
  }
  footer {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    min-height: var(--timeline);
    border-top: 1px solid var(--border);
    background: var(--bg);
  }

  @media (width >= 760px) {
    main {
      display: grid;
      grid-template:
        'screens screens screens screens screens' var(--upper)
        'upper upper upper upper upper' 1px
        'script editor inspector trace panels' minmax(0, 1fr)
        / var(--editor) 1px minmax(0, var(--trace)) 1px minmax(0, var(--panels));
    }
    .in-lesson {
      grid-template-areas:
        'script editor screens screens screens'
        'script editor upper upper upper'
        'script editor inspector trace panels';
    }
    .in-view {
      grid-template-areas:
        'script editor view view view'
        'upper editor view view view'
        'inspector editor view view view';
    }
    .enlarged {
      visibility: hidden;
    }
    /* It leaves a line for a notice, and the lane. */
    .enlarged .screens {
      position: absolute;
      inset: 0 0 var(--below);
      z-index: 10;
      visibility: visible;
    }
    .notices {
      z-index: 11;
    }
  }

  /* Three panes do not fit across, so the trace goes below, with its tabs in sight. */
  @media (760px <= width < 1000px) {
    main:not(.in-view, .enlarged) {
      grid-template:
        'screens screens screens' var(--upper)
        'upper upper upper' 1px
        'script editor panels' max(190px, var(--height) - var(--upper) - var(--below))
        'inspector inspector inspector' 260px
        / var(--editor) 1px minmax(0, 1fr);
      overflow: hidden auto;
    }
    main.in-lesson:not(.in-view, .enlarged) {
      grid-template-areas:
        'script editor screens'
        'script editor upper'
        'script editor panels'
        'inspector inspector inspector';
    }
    main:not(.in-view) .inspector {
      border-top: 1px solid var(--border);
    }
    main > :global([aria-label='Width of the trace']) {
      display: none;
    }
  }

  /* On a phone the screens come first: they are what a link was sent for. */
  @media (width < 760px) {
    .bench,
    main {
      flex: 1 0 auto;
    }
    .part {
      flex: none;
      max-height: none;
      border-bottom: 1px solid var(--border);
    }
    .in-lesson .script {
      --editor-height: 220px;
      order: -1;
    }
    .view {
      order: -2;
      height: 78dvh;
    }
    .inspector {
      order: 1;
    }
    .notices,
    footer {
      position: sticky;
      bottom: 0;
      z-index: 20;
    }
    .raised {
      bottom: var(--timeline);
    }
  }
</style>
