<script lang="ts">
  import type { Preset } from '../presets/preset.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { course } from './course.ts';
  import { forgetProgress, progressOf } from './progress.svelte.ts';
  import Prose from './Prose.svelte';
  import { openLesson } from './session.svelte.ts';
  import template from './template.vt?raw';
  import Verdict from './Verdict.svelte';

  const remaining = $derived(course.filter(({ id }) => !progressOf(id).finished));
  const done = $derived(course.length - remaining.length);

  function open(lesson: Preset): void {
    ui.closeDialog();
    openLesson(lesson);
  }

  function write(): void {
    ui.closeDialog();
    scripts.open(template, { label: 'a new lesson', link: '' });
  }
</script>

<Dialog title="Lessons" width={600} onclose={() => ui.closeDialog()}>
  <ol>
    {#each course as lesson, index (lesson.id)}
      <li>
        <button class="list-row" type="button" onclick={() => open(lesson)}>
          <Verdict is={progressOf(lesson.id).finished ? 'done' : 'not yet'} />
          <span>
            <strong>{index + 1}. {lesson.title}</strong>
            <span class="muted"><Prose text={lesson.summary.split(/(?<=\.) /)[0]} /></span>
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#snippet footer()}
    <span class="progress muted">{done} of {course.length} done</span>
    {#if done > 0}<Button
        label="Forget my progress"
        variant="ghost"
        onclick={forgetProgress}
      />{/if}
    <Button label="Write a lesson" onclick={write} />
    {#if remaining.length > 0}
      <Button
        label={done > 0 ? 'Continue' : 'Start'}
        variant="primary"
        onclick={() => open(remaining[0])}
      />
    {/if}
  {/snippet}
</Dialog>

<style>
  ol {
    margin: 0 calc(-1 * var(--s3));
  }
  button {
    display: flex;
    gap: var(--s4);
    width: 100%;
    padding: var(--s2) var(--s3);
    border-radius: var(--radius);
  }
  strong {
    display: block;
    font-weight: 600;
  }
  .progress {
    margin-right: auto;
  }
</style>
