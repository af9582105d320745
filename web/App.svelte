<script lang="ts">
  import { openChangedAddress } from './share/open.ts';
  import DropZone from './shell/DropZone.svelte';
  import Feature from './shell/Feature.svelte';
  import Notices from './shell/Notices.svelte';
  import Toolbar from './shell/Toolbar.svelte';
  import Workbench from './shell/Workbench.svelte';
  import { commands } from './state/commands.svelte.ts';
  import { markFirstPaint } from './state/first-paint.ts';
  import { lab } from './state/lab.svelte.ts';
  import { ui } from './state/ui.svelte.ts';
  import Lazy from './ui/Lazy.svelte';

  const DIALOGS = {
    presets: () => import('./presets/PresetPicker.svelte'),
    share: () => import('./share/ShareDialog.svelte'),
    palette: () => import('./shell/Palette.svelte'),
    shortcuts: () => import('./shell/Shortcuts.svelte'),
  };
  const FEATURES = {
    run: 'live/RunDialog',
    lessons: 'lessons/LessonsDialog',
    export: 'export/Export',
  };

  const hasFrame = $derived(lab.frame !== null);

  $effect(() => {
    if (hasFrame || lab.failed) markFirstPaint();
  });
  $effect.pre(() => {
    document.documentElement.dataset.theme = ui.theme.value;
  });
  $effect(() => {
    document.title = lab.info?.title ? `${lab.info.title} · vtlab` : 'vtlab';
  });
</script>

<svelte:window
  onkeydowncapture={(event) => commands.handleKey(event)}
  onhashchange={openChangedAddress}
/>

{#if ui.embed}
  <Lazy load={() => import('./shell/Embed.svelte')} />
{:else}
  <Toolbar />
  <Workbench />
  <DropZone />
  {#key ui.dialog}
    {#if ui.dialog && ui.dialog in DIALOGS}<Lazy load={DIALOGS[ui.dialog as 'share']} />
    {:else if ui.dialog}<Feature path={FEATURES[ui.dialog as 'run']} />{/if}
  {/key}
{/if}
<Notices />
