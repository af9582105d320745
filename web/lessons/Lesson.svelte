<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Link from '@lucide/svelte/icons/link';
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import { attempt } from '../state/notices.svelte.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import { course } from './course.ts';
  import { copyLessonLink } from './link.ts';
  import Predict from './Predict.svelte';
  import { progressOf } from './progress.svelte.ts';
  import Prose from './Prose.svelte';
  import { session, type Taken } from './session.svelte.ts';
  import Solve from './Solve.svelte';

  const { lesson }: { lesson: Taken } = $props();

  const number = $derived(course.findIndex(({ id }) => id === lesson.id) + 1);
  const { stage } = $derived(session);
  const last = $derived(lesson.predictions.length);

  /** The part that the learner works in must stay in sight as it grows. */
  function keepInSight(work: HTMLElement): () => void {
    let untouched = stage === 0;
    const observer = new ResizeObserver(() => {
      if (!untouched) work.parentElement?.scrollTo({ top: work.offsetTop + work.offsetHeight });
      untouched = false;
    });
    observer.observe(work);
    return () => observer.disconnect();
  }
</script>

<header class="hstack">
  <h2>{number ? `${number}. ` : ''}{lesson.title}</h2>
  {#if progressOf(lesson.id).finished}<Badge tone="ok">done</Badge>{/if}
  <div class="tools">
    <Button
      iconOnly
      label="Previous part"
      short="Previous"
      icon={ChevronLeft}
      disabled={stage === 0}
      onclick={() => attempt(() => session.goTo(stage - 1))}
    />
    <span class="muted">{stage + 1} of {last + 1}</span>
    <Button
      iconOnly
      label="Next part"
      short="Next"
      icon={ChevronRight}
      disabled={stage === last}
      onclick={() => attempt(() => session.goTo(stage + 1))}
    />
    <Button
      iconOnly
      label="Copy a link to this lesson"
      short="Link"
      icon={Link}
      onclick={() => attempt(() => copyLessonLink(lesson.source))}
    />
    <Button
      iconOnly
      label="Edit this lesson"
      short="Edit"
      icon={Pencil}
      onclick={() => scripts.open(lesson.source, { label: 'the text of the lesson' })}
    />
    <Button
      iconOnly
      label="Leave the lesson"
      short="Leave"
      icon={X}
      onclick={() => session.leave()}
    />
  </div>
</header>
<div class="body">
  {#each lesson.teaching as paragraph, index (index)}
    <p><Prose text={paragraph} /></p>
  {/each}
  {#key stage}
    <div class="work" {@attach keepInSight}>
      {#if stage < last}
        <Predict
          lessonId={lesson.id}
          {stage}
          prediction={lesson.predictions[stage]}
          questions={lesson.questions[stage]}
        />
      {:else}
        <Solve id={lesson.id} task={lesson.task} next={number ? course[number] : undefined} />
      {/if}
    </div>
  {/key}
</div>

<style>
  header {
    flex: none;
    flex-wrap: wrap;
    gap: 0 var(--s3);
    min-height: var(--bar);
    padding: var(--s2) var(--s2) 0 var(--s4);
  }
  h2 {
    font-size: var(--text-l);
  }
  .tools {
    display: flex;
    align-items: center;
    margin-left: auto;
    font-size: var(--text-s);
    white-space: nowrap;
  }
  .body,
  .work {
    display: grid;
    gap: var(--s3);
  }
  .body {
    position: relative;
    padding: var(--s2) var(--s4) var(--s4);
    overflow: auto;
    line-height: 1.5;
  }
  .work {
    padding: var(--s3) var(--s4);
    border-left: 2px solid var(--accent);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--bg);
  }
</style>
