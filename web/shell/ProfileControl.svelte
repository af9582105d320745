<script lang="ts">
  import { analysis } from '../state/analysis.svelte.ts';
  import { firstPaint } from '../state/first-paint.ts';
  import { live } from '../state/live.svelte.ts';
  import { reportError } from '../state/notices.svelte.ts';
  import { setProfile } from '../state/settings.ts';
  import { area } from '../state/worker.ts';

  const api = area<typeof import('../../worker/quirks.area.ts')>('quirks');

  const current = $derived(live.program?.profile ?? analysis.info?.profile ?? 'default');
  let known = $state.raw<{ name: string; summary: string }[] | null>(null);
  const profiles = $derived(known ?? [{ name: current, summary: '' }]);

  firstPaint.then(() => api.profiles()).then((all) => (known = all), reportError);
</script>

<label class="hstack" title={profiles.find(({ name }) => name === current)?.summary}>
  <span class="muted">Profile</span>
  <select
    aria-label="Profile"
    value={current}
    disabled={live.program !== null}
    onchange={(event) => setProfile(event.currentTarget.value)}
  >
    {#each profiles as { name, summary } (name)}<option title={summary}>{name}</option>{/each}
  </select>
</label>

<style>
  label {
    gap: 6px;
    margin-left: var(--s3);
  }
  select {
    width: 88px;
    height: var(--control);
    padding: 0 var(--s2);
    background: var(--raised);
  }
  @media (width < 1400px) {
    label {
      margin: 0;
    }
    span {
      display: none;
    }
  }
</style>
