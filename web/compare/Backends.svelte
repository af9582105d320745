<!-- A switch for each backend, with its version. -->
<script lang="ts">
  import { isEngine } from '../../engine/light.ts';
  import { choices } from './choice.svelte.ts';
  import { comparing } from './comparing.svelte.ts';

  const profiles = $derived(choices.offered.filter((name) => isEngine(name) && name !== 'vtlab'));
</script>

<div class="backends">
  <div role="group" aria-label="Terminals">
    {#each choices.terminals as name (name)}
      {const result = $derived(comparing.survey?.results[name])}
      <label>
        <input type="checkbox" checked={choices.has(name)} onchange={() => choices.toggle(name)} />
        {name}
        {#if choices.has(name)}
          <span class="muted">{result ? result.version?.split(' ')[0] : '…'}</span>
        {/if}
      </label>
    {/each}
  </div>
  <div role="group" aria-label="Profiles of the engine">
    <span class="muted">Engine as</span>
    {#each profiles as name (name)}
      <label>
        <input
          type="checkbox"
          aria-label={name}
          checked={choices.has(name)}
          onchange={() => choices.toggle(name)}
        />
        {name.split(':')[1]}
      </label>
    {/each}
  </div>
  {#each ['styles', 'scrollback'] as const as part (part)}
    <label>
      <input
        type="checkbox"
        bind:checked={() => choices.picks[part], (on) => choices.change({ [part]: on })}
      />
      Compare {part}
    </label>
  {/each}
</div>

<style>
  .backends,
  [role='group'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--s2) var(--s4);
  }
  .backends {
    column-gap: var(--s6);
    padding: 0 var(--s4) var(--s3);
    border-bottom: 1px solid var(--border);
    font-size: var(--text-s);
  }
  label {
    display: flex;
    align-items: center;
    gap: var(--s2);
    min-height: 24px;
    cursor: pointer;
  }
  input {
    margin: 0;
  }
</style>
