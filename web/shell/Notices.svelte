<!-- Messages, and the progress of reading a long script. They take room, and cover nothing. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { analysis } from '../state/analysis.svelte.ts';
  import { labWorker } from '../state/lab-worker.ts';
  import { attempt, notices, type Notice } from '../state/notices.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import { formatCount } from '../ui/count.ts';

  function act(notice: Notice, run: () => unknown): void {
    notices.dismiss(notice);
    void attempt(run);
  }
</script>

<aside aria-label="Notices">
  {#if analysis.progress !== null}
    <Note>
      <label>Reading the script <progress value={analysis.progress}></progress></label>
      {#snippet actions()}<Button label="Cancel" onclick={() => labWorker.cancel()} />{/snippet}
    </Note>
  {:else if analysis.info?.complete === false}
    <Note tone="warning">
      Reading was cancelled, so the script ends early, at step {formatCount(playhead.stepCount)}.
      {#snippet actions()}<Button
          label="Read the rest"
          onclick={() => labWorker.sendText()}
        />{/snippet}
    </Note>
  {/if}
  {#each notices.shown as notice (notice)}
    <Note tone={notice.tone}>
      <span class="keep-blanks">{notice.text}</span>
      {#snippet actions()}
        {#each notice.actions ?? [] as { label, run } (label)}
          <Button {label} onclick={() => act(notice, run)} />
        {/each}
        <Button label="Dismiss" icon={X} iconOnly onclick={() => notices.dismiss(notice)} />
      {/snippet}
    </Note>
  {/each}
</aside>

<style>
  aside {
    --note-radius: 0;
    display: flex;
    flex-wrap: wrap;
    max-height: 30dvh;
    overflow: auto;
  }
  aside > :global(div.note) {
    flex: 1 1 auto;
    min-height: var(--bar);
    padding: var(--s1) var(--s2) var(--s1) var(--s4);
    border-top: 1px solid var(--border);
  }
  progress {
    margin-left: var(--s3);
    vertical-align: middle;
  }
</style>
