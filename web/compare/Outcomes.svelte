<!-- The progress and the result of the search for a divergence, and of shrinking. -->
<script lang="ts">
  import { sentenceOf, wordOf } from '../../engine/light.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import { comparing } from './comparing.svelte.ts';

  const { shrinking, shrunk, search } = $derived(comparing);
  const current = $derived(
    comparing.surveying || analysis.errors.length > 0 ? null : comparing.survey,
  );
  const bytes = (count: number): string =>
    `${count.toLocaleString('en')} byte${count === 1 ? '' : 's'}`;
</script>

{#if shrinking}
  <Note>
    Shrinking {bytes(shrinking.from)}{#if shrinking.bytes === undefined}…{:else}: <b>
        {bytes(shrinking.bytes)}
      </b>
      after {shrinking.tries} tries, now cutting {shrinking.phase}. It keeps this: {shrinking.description}.{/if}
    {#snippet actions()}
      <Button label="Stop and keep the best" onclick={() => comparing.cancel('shrink')} />
    {/snippet}
  </Note>
{:else if shrunk}
  <Note tone={shrunk.lost ? 'error' : 'info'}>
    Shrunk from {bytes(shrunk.from)} to <b>{bytes(shrunk.to)}</b>. It kept this of the original: {shrunk.description}.
    {#if shrunk.lost}
      It stopped early, because {shrunk.lost}.
    {:else}
      {shrunk.complete ? 'No single step can go.' : 'It was stopped, so more may go.'}
    {/if}
    {#if shrunk.anyWindow === null}
      No script was found that shows it in a window of any size.
    {:else if shrunk.anyWindow?.text === shrunk.text}
      It shows in a window of any size.
    {:else if shrunk.anyWindow}
      {const forms = $derived({
        Smallest: shrunk.text,
        'For a window of any size': shrunk.anyWindow.text,
      })}
      <div class="forms cluster" role="group" aria-label="Form of the result">
        {#each Object.entries(forms) as [label, text] (label)}
          <Button
            {label}
            pressed={scripts.current.text === text}
            onclick={() => scripts.current.edit(text)}
          />
        {/each}
      </div>
    {/if}
    {#snippet actions()}
      <Button label="Share" onclick={() => ui.openDialog('share')} />
      <Button label="Back to the original" variant="ghost" onclick={() => history.back()} />
    {/snippet}
  </Note>
{/if}

{#if comparing.searching}
  <Note>
    Looking for the first step at which they part…
    {#snippet actions()}<Button
        label="Stop"
        onclick={() => comparing.cancel('divergence')}
      />{/snippet}
  </Note>
{:else if search?.found}
  {const {
    step,
    bytes: sent,
    name,
    what,
    between,
    values,
    quirks,
    certain,
    position,
  } = $derived(search.found)}
  <section aria-label="First divergence">
    <h3 class="hstack">
      <span>
        {certain ? 'First divergence' : 'Earliest divergence among the steps sampled'}: step {step},
        <code>{sent}</code>
        <span class="muted">{name}{search.isSent ? ", as the link's sender found it" : ''}</span>
      </span>
      {#if playhead.step !== step}
        <Button label="Go there" onclick={() => playhead.seek(position)} />
      {:else if step < playhead.stepCount}
        <Button label="Back to the end" onclick={() => playhead.seek(null)} />
      {/if}
    </h3>
    <dl>
      {#each between as backend, side (backend)}
        <dt class="muted">{backend}</dt>
        <dd>{what} is <code>{values[side]}</code></dd>
      {/each}
      {#each quirks as { name: quirk, values: own }, index (quirk)}
        <dt class="muted">{index > 0 ? 'with' : 'quirk'}</dt>
        <dd>
          <button type="button" onclick={() => ui.openView('reference', `quirk:${quirk}`)}>
            {quirk}
          </button>
          {#each between as backend, side (backend)}
            <br />{backend} behaves as with <b>{wordOf(own[side])}</b>: {sentenceOf(
              quirk,
              own[side],
            )}
          {/each}
        </dd>
      {:else}
        <dt class="muted">quirk</dt>
        <dd>No known quirk explains it.</dd>
      {/each}
    </dl>
  </section>
{:else if search}
  <Note>No step was found at which the backends part.</Note>
{:else if current?.firstDivergence && current.groups.length === 1}
  {const { between, step, bytes: sent } = $derived(current.firstDivergence)}
  <Note tone="warning">
    {between.join(' and ')} differed on the way, after step {step} (<code>{sent}</code>), and met
    again.
    {#snippet actions()}
      <Button label="Go there" onclick={() => attempt(() => comparing.findDivergence())} />
    {/snippet}
  </Note>
{/if}

{#if current?.evidence?.unused && current.evidence.at}
  {const at = $derived(current.evidence.at)}
  <Note>
    The screens that came with the link are those of another step.
    {#snippet actions()}<Button label="Go to them" onclick={() => playhead.seek(at)} />{/snippet}
  </Note>
{:else if current?.evidence?.unused}
  <Note tone="warning">{current.evidence.unused}</Note>
{/if}

{#if current?.lastFrame}
  {const lastFrame = $derived(current.lastFrame)}
  <Note>
    These are the screens after the program has cleared up.
    {#snippet actions()}
      <Button label="Compare its last frame" onclick={() => playhead.seek(lastFrame)} />
    {/snippet}
  </Note>
{/if}

<style>
  .forms {
    margin-top: var(--s2);
  }
  section {
    padding: var(--s3) var(--s4);
    border: 1px solid var(--border);
    border-left: 3px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  h3 {
    justify-content: space-between;
    min-height: var(--control);
  }
  h3 .muted {
    font-weight: 400;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: var(--s1) var(--s4);
    font-size: var(--text-s);
  }
  code {
    white-space: pre-wrap;
  }
  dd button {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
