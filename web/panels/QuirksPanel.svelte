<script lang="ts">
  import type { QuirkRow } from '../../worker/quirks.area.ts';
  import { lab } from '../state/lab.svelte.ts';
  import { reportError } from '../state/notices.svelte.ts';
  import { setQuirk } from '../state/settings.ts';
  import { ui } from '../state/ui.svelte.ts';
  import { area, latest } from '../state/worker.ts';
  import Badge from '../ui/Badge.svelte';
  import Panel from '../ui/Panel.svelte';
  import { counted } from './words.ts';

  const ask = latest(area<typeof import('../../worker/quirks.area.ts')>('quirks').quirksMet);
  const REST_MS = 150;

  let quirks = $state.raw<QuirkRow[] | null>(null);
  const isIdle = (quirk: QuirkRow): boolean =>
    quirk.mattered === false && quirk.on === quirk.byProfile;
  const idle = $derived(quirks?.filter(isIdle) ?? []);

  $effect(() => {
    if (!lab.info) return;
    const timer = setTimeout(() => ask().then((met) => (quirks = met), reportError), REST_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet entry({ name, on, byProfile, step, sides }: QuirkRow)}
  <fieldset>
    <legend>
      <button
        class="name"
        title="Read about it in the reference"
        onclick={() => ui.openView('reference', `quirk:${name}`)}
      >
        {name}
      </button>
      {#if step !== null}<button class="step" onclick={() => lab.goTo(step)}>
          decides step {step}
        </button>{/if}
      {#if on !== byProfile}<Badge tone="warn">flipped</Badge>{/if}
    </legend>
    {#each [false, true] as side (side)}
      {const { effect, terminals } = $derived(sides[side ? 'on' : 'off'])}
      <label class={{ muted: side !== on }}>
        <input
          type="radio"
          {name}
          checked={side === on}
          onchange={() => setQuirk(name, side === byProfile ? null : side)}
        />
        <span>
          {effect}
          {#each terminals as terminal (terminal)}<Badge>{terminal}</Badge>{/each}
        </span>
      </label>
    {/each}
  </fieldset>
{/snippet}

<Panel title="Quirks">
  <div>
    {#if quirks}
      {#each quirks.filter((quirk) => !isIdle(quirk)) as quirk (quirk.name)}
        {@render entry(quirk)}
      {:else}
        <p class="muted">No known difference between terminals changes this screen.</p>
      {/each}
    {/if}
    {#if idle.length > 0}
      <details>
        <summary>{counted(idle.length, 'quirk')} met, with the same screen either way</summary>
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
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--s3);
    padding: 0;
    font-size: var(--text-s);
  }
  .name {
    font-family: var(--mono);
    font-weight: 700;
  }
  .step {
    color: var(--accent);
  }
  button:hover {
    text-decoration: underline;
  }
  label {
    display: flex;
    align-items: flex-start;
    gap: 6px;
    padding-top: var(--s2);
    font-size: var(--text-s);
    cursor: pointer;
  }
  label span > :global(span) {
    margin-right: var(--s1);
    line-height: 16px;
  }
  input {
    flex: none;
    margin: var(--s1) 0 0;
  }
  summary {
    margin: var(--s2) 0;
    color: var(--muted);
    font-size: var(--text-s);
    cursor: pointer;
  }
</style>
