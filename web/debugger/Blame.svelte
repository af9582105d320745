<script lang="ts">
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { actionWords } from '../../engine/light.ts';
  import type { Blame, BlameEntry } from '../../engine/lab/timeline/index.ts';
  import { attempt, sentenceOf } from '../state/notices.svelte.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { type Subject, ui } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { formatCount } from '../ui/count.ts';
  import { debug } from './api.ts';
  import { breakpoints } from './breakpoints.svelte.ts';
  import Bytes from './Bytes.svelte';
  import { Job } from './job.svelte.ts';
  import JobProgress from './JobProgress.svelte';
  import { focusWhenRequested } from './pending-focus.svelte.ts';

  const FIRST_HISTORY = 8;
  const job = new Job('blame');

  let answer = $state.raw<Blame | null>(null);
  let error = $state('');
  let asked: { subject: Subject; info: unknown } | null = null;
  let history = $state(FIRST_HISTORY);

  const entries = $derived<BlameEntry[]>(answer?.step ? [answer, ...answer.history] : []);

  function spell(subject: Subject | null): string {
    if (subject?.kind === 'cell') return `${subject.row},${subject.col}`;
    return subject?.kind === 'mode' ? subject.id : (subject?.kind ?? '');
  }

  /** Asks once for each length of history, so that the last write shows before a slow search. */
  async function ask(subject: Subject, at: number, lengths: number[]): Promise<void> {
    try {
      for (const length of lengths) {
        const found = await job.run(() => debug.blame(subject, { at, history: length }));
        if (!found) return;
        [answer, error, history] = [found, '', length];
        if (found.step === null) return;
      }
    } catch (fault) {
      [answer, error] = [null, sentenceOf(fault)];
    }
  }

  // Going to a listed step keeps the list. Any other move asks again from the new step.
  $effect(() => {
    const { subject } = ui;
    const [{ step }, { info }] = [playhead, analysis];
    untrack(() => {
      if (!subject) [answer, error] = [null, ''];
      if (!subject || !info) return;
      const same = asked?.subject === subject && asked.info === info;
      const listed = step === answer?.at || entries.some((entry) => entry.step === step);
      if (same && listed) return;
      asked = { subject, info };
      void ask(subject, step, [0, FIRST_HISTORY]);
    });
  });

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    try {
      const subject = await debug.parseSubject(
        String(new FormData(event.currentTarget).get('subject')),
      );
      ui.subject = subject.kind === 'cell' ? { ...subject, grid: 'active' } : subject;
    } catch (fault) {
      [answer, error] = [null, sentenceOf(fault)];
    }
  }

  function describeAction(entry: BlameEntry): string {
    const { place } = entry;
    const { subject } = ui;
    const moved =
      place && subject?.kind === 'cell' && (place.row !== subject.row || place.col !== subject.col);
    return `${actionWords(entry)}${moved ? ` at ${place.row},${place.col}` : ''}`;
  }
</script>

<div class="blame vstack">
  <form class="hstack" {onsubmit}>
    <label>
      Who set
      <input
        name="subject"
        value={spell(ui.subject)}
        placeholder="3,14 · pen · ?25"
        title="ROW,COL, cursor, pen, screen, or a mode such as ?25"
        spellcheck="false"
        autocomplete="off"
        {@attach focusWhenRequested('subject')}
      />
    </label>
    <span class="now truncated muted">
      {#if answer}<code>{answer.value}</code> at step {formatCount(answer.at)}{/if}
    </span>
    <JobProgress {job} label="Looking" />
    {#if ui.subject && !(ui.subject.kind === 'cell' && ui.subject.grid === 'scrollback')}
      {const subject = $derived(ui.subject)}
      <Button
        label="Break when it changes"
        short="Break"
        icon={CircleDot}
        iconOnly
        pressed={breakpoints.has(subject)}
        onclick={() => attempt(() => breakpoints.toggle(subject))}
      />
    {/if}
    <Button
      label="Close blame"
      short="Close"
      icon={X}
      iconOnly
      onclick={() => (ui.subject = null)}
    />
  </form>
  <div class="answer">
    {#if error}
      <p role="alert">{error}.</p>
    {:else if answer?.step === null}
      <p class="muted">No step has touched {answer.subject}: it is as the terminal started.</p>
    {:else if answer}
      <ol aria-label="Steps that set {answer.subject}, the latest first">
        {#each entries as entry, index (entry.step)}
          <li>
            <button
              type="button"
              class={['list-row', { culprit: index === 0 }]}
              aria-current={entry.step === playhead.step ? 'step' : undefined}
              onclick={() => playhead.goTo(entry.step)}
            >
              <span class="step">step {formatCount(entry.step)}</span>
              <Bytes bytes={entry.bytes} family={entry.family} />
              <span class="what truncated">{describeAction(entry)}</span>
              {#if index === 0}
                <span class="meaning muted">
                  {entry.mnemonic}
                  {entry.name}: {entry.meaning} · byte {formatCount(entry.offset)}
                </span>
              {/if}
            </button>
          </li>
        {/each}
      </ol>
      {#if history > 0 && answer.history.length === history && ui.subject}
        {const [subject, at] = $derived([ui.subject, answer.at])}
        <p><Button label="Earlier history" onclick={() => ask(subject, at, [history * 3])} /></p>
      {/if}
    {:else if !ui.subject}
      <p class="muted">Click a cell of the engine's screen to see which step wrote it.</p>
    {/if}
  </div>
</div>

<style>
  .blame {
    height: 100%;
    font-size: var(--text-s);
  }
  form {
    gap: var(--s2);
    padding: var(--s2) var(--s3) var(--s2) var(--s4);
    border-bottom: 1px solid var(--border);
  }
  label {
    flex: none;
  }
  input {
    width: 11ch;
    margin: 0 var(--s2);
    font-family: var(--mono);
  }
  .now {
    flex: 1;
  }
  .now code {
    color: var(--text);
  }
  .now,
  .what {
    white-space: pre;
  }
  .answer {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  p {
    padding: var(--s3) var(--s4);
  }
  ol {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) minmax(0, 1fr);
  }
  li,
  li button {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    column-gap: var(--s4);
  }
  li button {
    min-height: 24px;
    padding: 0 var(--s4);
  }
  li .culprit {
    padding-block: var(--s2);
    border-bottom: 1px solid var(--border);
    font-weight: 600;
  }
  .step {
    color: var(--accent);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .meaning {
    grid-column: 2 / -1;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
</style>
