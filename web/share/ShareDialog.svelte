<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { MadeLink } from '../../worker/share.area.ts';
  import { isLesson } from '../../engine/light.ts';
  import { commands } from '../state/commands.svelte.ts';
  import { attempt, messageOf } from '../state/notices.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import { latest } from '../state/worker.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Note from '../ui/Note.svelte';
  import { copyText } from '../ui/save.ts';
  import {
    errorWarning,
    hasScreensToShare,
    lessonToShare,
    lessonWarning,
    linkToLesson,
    linkToScript,
    publicAddress,
    type LinkForm,
  } from './link.ts';
  import PublicAddress from './PublicAddress.svelte';
  import RecordingWarning from './RecordingWarning.svelte';

  type Form = LinkForm | 'embed';

  const FORMS: Record<Form, { name: string; detail: string }> = {
    v1: { name: 'Compact', detail: 'the script, deflated' },
    script: { name: 'Readable', detail: 'the script as text, to edit by hand' },
    preset: { name: 'Preset', detail: 'its name alone, until it is edited' },
    embed: { name: 'Embed', detail: 'a small, steppable view for a web page' },
  };
  /** A text field slows down with megabytes in it. Copying takes the whole link. */
  const LONGEST_SHOWN = 100_000;
  const isTaking = scripts.current.lesson !== undefined;
  const isWriting = !isTaking && isLesson(scripts.current.text);

  let shares = $state<'lesson' | 'script'>(isTaking || isWriting ? 'lesson' : 'script');
  let form = $state<Form>('v1');
  let withView = $state(true);
  let withInput = $state(false);
  let withScreens = $state(hasScreensToShare());
  /** It stays once it is shown, so that it does not vanish under the user's typing. */
  let asksAddress = $state(publicAddress.value !== '');
  let link = $state.raw<MadeLink | null>(null);
  let failure = $state('');
  let lessonFault = $state('');
  let isInCourse = $state(false);

  const hasPreset = $derived(
    shares === 'lesson' ? isInCourse : scripts.current.preset !== undefined,
  );
  const warning = $derived(shares === 'lesson' ? lessonFault : errorWarning());

  const make = latest(
    async (
      what: typeof shares,
      as: Form,
      options: Record<'withView' | 'withInput' | 'withScreens', boolean>,
    ) => {
      const [linkForm, embed] = as === 'embed' ? (['v1', true] as const) : [as, false];
      const lesson = what === 'lesson' && (await lessonToShare());
      if (!lesson) return linkToScript(linkForm, { ...options, embed });
      isInCourse =
        (await import('../lessons/course.ts')).inCourse({ source: lesson, link: '' }) !== undefined;
      // A fault may quote an answer, so a learner is not told of it.
      if (isWriting) lessonFault = await lessonWarning(lesson);
      return linkToLesson(lesson, linkForm, { ...options, embed });
    },
  );

  const text = $derived.by(() => {
    if (!link || form !== 'embed') return link?.url ?? '';
    const source = link.url.replaceAll('&', '&amp;').replaceAll('"', '%22');
    return `<iframe src="${source}" title="vtlab" width="100%" height="530" style="border:0"></iframe>`;
  });

  $effect(() => {
    link = null;
    failure = '';
    if (form === 'preset' && !hasPreset) form = 'v1';
    void publicAddress.value;
    make(shares, form, { withView, withInput, withScreens }).then(
      (made) => {
        link = made;
        asksAddress ||= made.notes.some(({ kind }) => kind === 'local');
      },
      (error: unknown) => (failure = messageOf(error)),
    );
  });

  async function savePage(): Promise<void> {
    const switches = { withInput, withScreens };
    await (await import('../export/items.ts')).savePage(switches);
  }

  function thenClose(action: () => unknown): void {
    action();
    ui.closeDialog();
  }
</script>

<Dialog title="Share" onclose={() => ui.closeDialog()}>
  {#if isTaking}
    <div role="radiogroup" aria-label="What to share">
      <label class="hstack">
        <input type="radio" name="shares" value="lesson" bind:group={shares} />
        <span>Lesson</span>
        <span class="muted">all of it, with the answers hidden</span>
      </label>
      <label class="hstack">
        <input type="radio" name="shares" value="script" bind:group={shares} />
        <span>My script</span>
        <span class="muted">what is in the editor, without the lesson</span>
      </label>
    </div>
  {/if}
  <textarea
    aria-label="Link"
    rows="3"
    readonly
    placeholder={withScreens && !failure ? 'Running the script on each terminal…' : ''}
    value={text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text}
    onclick={(event) => event.currentTarget.select()}></textarea>
  <div class="forms" role="radiogroup" aria-label="Form">
    {#each Object.entries(FORMS) as [value, { name, detail }] (value)}
      <label class="hstack">
        <input
          type="radio"
          name="form"
          {value}
          disabled={value === 'preset' && !hasPreset}
          bind:group={form}
        />
        <span>{name}</span>
        <span class="muted">{detail}</span>
      </label>
    {/each}
  </div>
  {#if shares === 'script'}
    <label class="hstack">
      <input type="checkbox" bind:checked={withScreens} />
      Include what each terminal showed
    </label>
  {/if}
  {#if failure}<Note tone="error">{failure}</Note>{/if}
  {#if warning}<Note tone="error"><span class="keep-blanks">{warning}</span></Note>{/if}
  <RecordingWarning bind:withInput hasSwitch={form !== 'preset'} />
  {#each link?.notes ?? [] as { kind, message } (kind)}
    {#if kind === 'long'}
      <Note tone="warning">
        {message}
        {#snippet actions()}
          <Button
            label="Shrink"
            onclick={() => thenClose(() => ui.openView('compare', 'shrink'))}
          />
          <Button label="Save a file" onclick={() => thenClose(() => commands.run('save'))} />
        {/snippet}
      </Note>
    {:else}
      <Note>{message}</Note>
    {/if}
  {/each}
  {#if asksAddress}<PublicAddress />{/if}
  {#snippet footer()}
    {#if shares === 'script'}
      <label class="view hstack">
        <input type="checkbox" bind:checked={withView} />
        Keep the view{playhead.position ? `, at step ${playhead.step}` : ''}
      </label>
      <Button label="Save as a page" onclick={() => thenClose(() => attempt(savePage))} />
    {/if}
    <Button
      label="Copy"
      icon={Copy}
      variant="primary"
      disabled={!link}
      onclick={() => thenClose(() => copyText(text, form === 'embed' ? 'the HTML' : 'the link'))}
    />
  {/snippet}
</Dialog>

<style>
  textarea {
    flex: none;
    padding: var(--s3);
    background: var(--bg);
    font: var(--text-s) / 1.5 var(--mono);
    word-break: break-all;
    resize: none;
  }
  label {
    padding: 3px 0;
  }
  label:has(:disabled) {
    opacity: 0.55;
  }
  input {
    flex: none;
    margin: 0;
  }
  input + span {
    flex: 0 0 64px;
  }
  .view {
    margin-right: auto;
  }
</style>
