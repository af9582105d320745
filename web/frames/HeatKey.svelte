<!-- The key to the heat map, in the line under the screens. -->
<script lang="ts">
  import { SCREEN_THEME } from '../screen/colors.ts';
  import { formatCount } from '../ui/count.ts';
  import { heat } from './heat.svelte.ts';

  const range = (from: number, to: number): string =>
    from === to ? formatCount(to) : `${formatCount(from)}–${formatCount(to)}`;
</script>

{#if heat.map}
  {const { frames, last, bands } = $derived(heat.map)}
  {const span = $derived(`${frames === 1 ? 'frame' : 'frames'} ${range(last - frames + 1, last)}`)}
  <span class="key" data-heat-key>
    {#if bands.some(({ cells }) => cells.length > 0)}
      redrawn for nothing in {span}:
      {#each bands as { level, least, most } (level)}
        <span>
          <i
            style:--tint="var(--screen-heat-{level})"
            style:background-color={SCREEN_THEME.background}
          ></i>
          {range(least, most)}×
        </span>
      {/each}
    {:else}
      no cell is redrawn for nothing in {span}
    {/if}
  </span>
{/if}

<style>
  .key {
    margin-right: var(--s5);
    color: var(--text);
  }
  .key span {
    margin-left: 6px;
    white-space: nowrap;
  }
  i {
    display: inline-block;
    width: 13px;
    height: 13px;
    background-image: linear-gradient(var(--tint) 0 0);
    vertical-align: -2px;
  }
</style>
