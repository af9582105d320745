<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Link from '@lucide/svelte/icons/link';
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import type { OpenLesson } from '../../worker/lessons.area.ts';
  import { lab } from '../state/lab.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import { course, placeInCourse } from './course.ts';
  import { copyLessonLink } from './link.ts';
  import Predict from './Predict.svelte';
  import { isFinished } from './progress.svelte.ts';
  import Prose from './Prose.svelte';
  import { session } from './session.svelte.ts';
  import Solve from './Solve.svelte';

  const { lesson }: { lesson: OpenLesson } = $props();

  const number = $derived(placeInCourse(session.source) + 1);
  const { stage } = $derived(session);
  const last = $derived(lesson.predictions.length);
  const tool = { variant: 'ghost', iconOnly: true } as const;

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

<header>
  <h2>{number ? `${number}. ` : ''}{lesson.title}</h2>
  {#if isFinished(lesson.title)}<Badge tone="ok">done</Badge>{/if}
  <div class="tools">
    <Button
      {...tool}
      label="Previous part"
      icon={ChevronLeft}
      disabled={stage === 0}
      onclick={() => session.goTo(stage - 1)}
    />
    <span class="muted">{stage + 1} of {last + 1}</span>
    <Button
      {...tool}
      label="Next part"
      icon={ChevronRight}
      disabled={stage === last}
      onclick={() => session.goTo(stage + 1)}
    />
    <Button
      {...tool}
      label="Copy a link to this lesson"
      icon={Link}
      onclick={() => attempt(() => copyLessonLink(session.source))}
    />
    <Button
      {...tool}
      label="Edit this lesson"
      icon={Pencil}
      onclick={() => session.leave(session.source)}
    />
    <Button {...tool} label="Leave the lesson" icon={X} onclick={() => session.leave(lab.text)} />
  </div>
</header>
<div class="body">
  {#each lesson.teaching as paragraph, index (index)}
    <p><Prose text={paragraph} /></p>
  {/each}
  {#key stage}
    <div class="work" {@attach keepInSight}>
      {#if stage < last}
        <Predict prediction={lesson.predictions[stage]} questions={lesson.questions[stage]} />
      {:else}
        <Solve title={lesson.title} task={lesson.task} next={number ? course[number] : undefined} />
      {/if}
    </div>
  {/key}
</div>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--s3);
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
