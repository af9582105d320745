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
  <Feature name="embed" />
{:else}
  <Toolbar />
  <Workbench />
  <DropZone />
  {#if ui.dialog}<Feature name={ui.dialog} />{/if}
{/if}
<Notices />
