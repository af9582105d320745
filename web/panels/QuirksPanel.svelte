<script lang="ts">
  import type { Differences, QuirkRow } from '../../worker/quirks.area.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { reportError } from '../state/notices.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { setQuirk } from '../state/settings.ts';
  import { ui } from '../state/ui.svelte.ts';
  import { area, latest } from '../state/worker.ts';
  import Badge from '../ui/Badge.svelte';
  import Panel from '../ui/Panel.svelte';
  import { counted } from '../ui/count.ts';

  const ask = latest(area<typeof import('../../worker/quirks.area.ts')>('quirks').differences);
  const REST_MS = 150;
  const MOST_WIDTHS = 5;
  /** With more quirks than this, the panel offers a filter. */
  const FEW_QUIRKS = 8;

  let met = $state.raw<Differences | null>(null);
  let filter = $state('');
  const hasFilter = $derived((met?.quirks.length ?? 0) > FEW_QUIRKS);
  const sought = $derived(hasFilter ? filter.toLowerCase().split(' ').filter(Boolean) : []);
  const quirks = $derived(met?.quirks.filter(matches));
  const widths = $derived(sought.length > 0 ? [] : (met?.widths ?? []));
  const isIdle = (quirk: QuirkRow): boolean =>
    quirk.mattered === false && quirk.word === quirk.byProfile;
  const idle = $derived(quirks?.filter(isIdle) ?? []);

  function matches({ name, sides }: QuirkRow): boolean {
    const text = [name, ...sides.flatMap(({ word, effect }) => [word, effect])].join(' ');
    return sought.every((word) => text.toLowerCase().includes(word));
  }

  $effect(() => {
    if (!analysis.info) return;
    const timer = setTimeout(() => ask().then((now) => (met = now ?? met), reportError), REST_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet entry({ name, word, byProfile, step, sides }: QuirkRow)}
  <fieldset>
    <legend class="cluster">
      <button
        class="name"
        title="Read about it in the reference"
        onclick={() => ui.openView('reference', `quirk:${name}`)}
      >
        {name}
      </button>
      {#if step !== null}<button class="link" onclick={() => playhead.goTo(step)}>
          decides step {step}
        </button>{/if}
      {#if word !== byProfile}<Badge tone="warn">flipped</Badge>{/if}
    </legend>
    {#each sides as { word: side, effect, terminals } (side)}
      <label class={{ muted: side !== word }}>
        <input
          type="radio"
          {name}
          checked={side === word}
          onchange={() => setQuirk(name, side === byProfile ? null : side)}
        />
        <span>
          {#if sides.length > 2}<code>{side}</code>:{/if}
          {effect}
          {#each terminals as terminal (terminal)}<Badge>{terminal}</Badge>{/each}
        </span>
      </label>
    {/each}
  </fieldset>
{/snippet}

{#snippet disputed({ character, widths, unmeasured, step, count }: Differences['widths'][number])}
  {#if character && widths}
    <fieldset>
      <legend class="cluster">
        <span class="name">width of <bdi>{character}</bdi></span>
        <button class="link" onclick={() => playhead.goTo(step)}>
          step {step}{count > 1 ? `, ${count} times` : ''}
        </button>
      </legend>
      {#each [...new Set(Object.values(widths))].sort((a, b) => a - b) as width (width)}
        <p class="side">
          <span>
            {counted(width, 'cell')}
            {#each Object.keys(widths).filter((name) => widths[name] === width) as name (name)}
              <Badge>{name}</Badge>
            {/each}
          </span>
        </p>
      {/each}
      {#if unmeasured}<p class="side muted">Not measured in {unmeasured.join(', ')}.</p>{/if}
    </fieldset>
  {:else}
    <p class="side muted">And {counted(count, 'more character')}, from step {step} on.</p>
  {/if}
{/snippet}

<Panel title="Quirks">
  <div>
    {#if hasFilter}
      <input
        type="search"
        aria-label="Filter the quirks"
        placeholder="Filter the quirks"
        spellcheck="false"
        bind:value={filter}
      />
    {/if}
    {#if quirks}
      {#each quirks.filter((quirk) => !isIdle(quirk)) as quirk (quirk.name)}
        {@render entry(quirk)}
      {:else}
        {#if sought.length > 0}
          {#if idle.length === 0}<p class="muted">The script meets no such quirk.</p>{/if}
        {:else if widths.length === 0}
          <p class="muted">
            No known difference between terminals changes {analysis.info?.complete === false
              ? 'the part that was read'
              : 'this screen'}.
          </p>
        {/if}
      {/each}
    {/if}
    {#each widths.slice(0, MOST_WIDTHS) as finding (finding.offset)}
      {@render disputed(finding)}
    {/each}
    {#if widths.length > MOST_WIDTHS}
      <details>
        <summary class="muted">More characters whose width differs</summary>
        {#each widths.slice(MOST_WIDTHS) as finding (finding.offset)}
          {@render disputed(finding)}
        {/each}
      </details>
    {/if}
    {#if idle.length > 0}
      <details open={sought.length > 0}>
        <summary class="muted">
          {counted(idle.length, 'quirk')} met, with the same screen either way
        </summary>
        {#each idle as quirk (quirk.name)}{@render entry(quirk)}{/each}
      </details>
    {/if}
  </div>
</Panel>

<style>
  div {
    padding: 0 var(--s4) var(--s3);
  }
  fieldset {
    min-width: 0;
    margin: 0 0 var(--s3);
    padding: 0;
    border: 0;
  }
  legend {
    align-items: baseline;
    gap: 0 var(--s3);
    padding: 0;
    font-size: var(--text-s);
  }
  .name {
    font-family: var(--mono);
    font-weight: 700;
  }
  button:hover {
    text-decoration: underline;
  }
  label,
  .side {
    display: flex;
    align-items: flex-start;
    gap: 6px;
    padding-top: var(--s2);
    font-size: var(--text-s);
  }
  label {
    cursor: pointer;
  }
  :is(label, .side) span > :global(span) {
    margin-right: var(--s1);
    line-height: 16px;
  }
  [type='search'] {
    width: 100%;
    margin-bottom: var(--s3);
  }
  [type='radio'] {
    flex: none;
    margin: var(--s1) 0 0;
  }
  summary {
    margin: var(--s2) 0;
    font-size: var(--text-s);
    cursor: pointer;
  }
</style>
