<script lang="ts">
  import Binary from '@lucide/svelte/icons/binary';
  import { untrack } from 'svelte';
  import { STEP_KINDS } from '../../engine/light.ts';
  import type { StepKind } from '../../engine/lab/timeline/index.ts';
  import { live } from '../state/live.svelte.ts';
  import { messageOf } from '../state/notices.svelte.ts';
  import { PerScript } from '../state/scripts.svelte.ts';
  import { Setting } from '../state/setting.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import { formatCount } from '../ui/count.ts';
  import { traceCursor, traced, traceVersion } from './api.ts';
  import { Job } from './job.svelte.ts';
  import JobProgress from './JobProgress.svelte';
  import StepDetail from './StepDetail.svelte';
  import TraceList from './TraceList.svelte';
  import { focusWhenRequested } from './pending-focus.svelte.ts';

  const showParser = new Setting<boolean>('show-parser', false);
  const job = new Job('search', traced);

  type Kind = StepKind | 'all' | 'sequences' | 'exchanges';
  const ofScript = {
    search: new PerScript('search', ''),
    chosenKind: new PerScript<Kind>('search-kind', 'all'),
  };
  const ofProgram = $state({ search: { value: '' }, chosenKind: { value: 'all' as Kind } });
  const { search, chosenKind } = $derived(live.program ? ofProgram : ofScript);
  const text = $derived(search.value);
  const kind = $derived(chosenKind.value);
  /** A shorter pane would have room for only two folded rows. */
  const SHORT_PX = 220;
  let height = $state(0);
  let refusal = $state('');
  /** A new object whenever the worker's list of steps changes. */
  let listing = $state.raw({ count: 0, filtered: false });
  let list = $state<TraceList>();

  const kinds = $derived(
    kind === 'all' || kind === 'exchanges'
      ? undefined
      : kind === 'sequences'
        ? STEP_KINDS.filter((each) => each !== 'text')
        : [kind],
  );

  $effect(() => {
    if (!traceVersion()) return;
    const filter =
      text === '' && kind === 'all' ? null : { text, kinds, exchanges: kind === 'exchanges' };
    untrack(() => job.run(() => traced.filterTrace(filter))).then(
      (count) => {
        if (count !== undefined) [listing, refusal] = [{ count, filtered: filter !== null }, ''];
      },
      (error) => ([listing, refusal] = [{ count: 0, filtered: true }, messageOf(error)]),
    );
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') list?.cycle(event.shiftKey ? -1 : 1);
  }
</script>

<div class="trace vstack" bind:clientHeight={height}>
  <div class="tools hstack">
    <input
      type="search"
      aria-label="Search the trace"
      placeholder="Search: bytes, name or meaning"
      spellcheck="false"
      bind:value={search.value}
      {onkeydown}
      {@attach focusWhenRequested('search')}
    />
    <JobProgress {job} label="Searching" />
    {#if listing.filtered && job.progress === null}
      <span class="muted" role="status">
        {formatCount(listing.count)} of {formatCount(traceCursor().stepCount)}
      </span>
    {/if}
    <select aria-label="Kind of step" bind:value={chosenKind.value}>
      <option value="all">all kinds</option>
      <option value="sequences">all but text</option>
      <option value="exchanges">queries, input</option>
      {#each STEP_KINDS as name (name)}<option value={name}>{name}</option>{/each}
    </select>
    <Button
      label="Show the parser, byte by byte"
      short="Parser"
      icon={Binary}
      iconOnly
      pressed={showParser.value}
      onclick={() => (showParser.value = !showParser.value)}
    />
  </div>
  {#if refusal}<Note tone="error">{refusal}</Note>{/if}
  {#if live.program?.trace.start === 'cut'}
    <p class="muted">Only the latest steps. Open as script has the start.</p>
  {:else if live.program?.trace.start === 'redrawn'}
    <p class="muted">It begins with a redraw. Open as script has the start.</p>
  {/if}
  <!-- Start afresh for each program, since requests to an earlier one are never answered. -->
  {#key live.program}
    <TraceList bind:this={list} {listing} isShort={height < SHORT_PX} />
    <StepDetail withParser={showParser.value} />
  {/key}
</div>

<style>
  .trace {
    height: 100%;
    min-height: 0;
    font-size: var(--text-s);
  }
  .tools {
    flex: none;
    padding: var(--s2) var(--s3);
    border-bottom: 1px solid var(--border);
    white-space: nowrap;
  }
  p {
    padding: var(--s1) var(--s3);
    border-bottom: 1px solid var(--border);
  }
  input {
    flex: 1;
  }
</style>
