<!-- A button that shows a dump as large as the window allows, and never too small to read. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import type { ComponentProps } from 'svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { FRAME, READABLE_WIDTH, roomForCell } from './fit.ts';
  import PlainScreen from './PlainScreen.svelte';

  const { title, ...screen }: { title: string } & ComponentProps<typeof PlainScreen> = $props();
  const WIDEST = 14;
  const PADDING_PX = 56;

  let isOpen = $state(false);
  const tallest = $derived(isOpen ? innerHeight * 0.7 : 0);
  const room = $derived(roomForCell({ width: Infinity, height: tallest }, screen.dump, FRAME.bare));
  const cellWidth = $derived(Math.max(READABLE_WIDTH, Math.min(room, WIDEST)));
</script>

<Button
  label="Enlarge {title}"
  short="Enlarge"
  icon={Maximize}
  iconOnly
  onclick={() => (isOpen = true)}
/>
{#if isOpen}
  <Dialog
    {title}
    width={Math.max(360, screen.dump.cols * cellWidth + PADDING_PX)}
    onclose={() => (isOpen = false)}
  >
    <div>
      <PlainScreen {...screen} widest={WIDEST} least={READABLE_WIDTH} {tallest} />
    </div>
  </Dialog>
{/if}
