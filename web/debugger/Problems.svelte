<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { LINT_COVERS } from '../../engine/light.ts';
  import type { Problem } from '../../worker/debugger.area.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { editor, startOfLine } from '../state/editor.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { formatCount } from '../ui/count.ts';
  import JobProgress from './JobProgress.svelte';
  import { problems, severityOf } from './problems.svelte.ts';

  const MOST_LISTED = 100;

  const faults = $derived([
    ...analysis.steadyErrors.map(({ range, reason }) => ({ range, message: reason })),
    ...(analysis.info?.checks ?? [])
      .filter(({ passed }) => !passed)
      .map(({ line, message }) => ({ range: startOfLine(line), message })),
  ]);

  /** A second press goes on to the fault's next occurrence. */
  function visit({ steps }: Problem): void {
    playhead.goTo(steps[(steps.indexOf(playhead.step) + 1) % steps.length]);
  }
</script>

<div class="problems">
  <ul aria-label="Problems">
    {#each faults.slice(0, MOST_LISTED) as { range, message }, index (index)}
      <li class="list-row">
        <button type="button" class="entry" onclick={() => editor.reveal(range)}>
          <span class="icon error"><CircleX size={14} aria-label="Error" /></span>
          <span class="message">{message}</span>
          <span class="place muted">line {formatCount(range.line)}</span>
        </button>
      </li>
    {/each}
    {#each problems.all as problem, index (index)}
      {const severity = $derived(severityOf(problem))}
      <li
        class={[
          'list-row',
          { here: problem.steps.includes(playhead.step) && playhead.position !== null },
        ]}
      >
        <button type="button" class="entry" onclick={() => visit(problem)}>
          <span class={['icon', severity]}>
            {#if severity === 'info'}<Info size={14} aria-label="Note" />{:else}<TriangleAlert
                size={14}
                aria-label="Warning"
              />{/if}
          </span>
          <span>
            <span class="message">{problem.message}</span>
            <span class="mend muted">{problem.mend}</span>
          </span>
          <span class="place muted">
            step {formatCount(problem.step)}
            {#if problem.count > 1}<br />{formatCount(problem.count)} times{/if}
          </span>
        </button>
        {#if problem.quirk}
          <button
            type="button"
            class="more"
            onclick={() => ui.openView('reference', `quirk:${problem.quirk}`)}
          >
            Who does what
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if problems.job.progress !== null}
    <p><JobProgress job={problems.job} label="Checking" /></p>
  {:else if faults.length + problems.all.length === 0}
    <p class="muted">
      {#if problems.current && analysis.info?.complete === false}
        No problems in the part that was read. What the script leaves at its end was not checked.
      {:else if problems.current}
        No problems found. {LINT_COVERS}
      {:else}
        Not checked yet. <Button label="Check now" onclick={() => problems.check()} />
      {/if}
    </p>
  {/if}
</div>

<style>
  .problems {
    height: 100%;
    overflow: auto;
    font-size: var(--text-s);
  }
  li {
    border-bottom: 1px solid var(--border);
  }
  .entry {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: var(--s3);
    width: 100%;
    padding: var(--s2) var(--s4);
    overflow-wrap: anywhere;
  }
  .icon {
    display: flex;
    padding-top: var(--s1);
    color: var(--accent);
  }
  .error {
    color: var(--bad);
  }
  .warning {
    color: var(--warn);
  }
  .message {
    white-space: pre-wrap;
  }
  .mend {
    display: block;
  }
  .place {
    text-align: right;
    white-space: nowrap;
  }
  .more {
    min-height: 24px;
    margin-left: calc(var(--s4) + 14px + var(--s3));
    color: var(--accent);
    text-decoration: underline;
  }
  p {
    padding: var(--s4);
  }
</style>
