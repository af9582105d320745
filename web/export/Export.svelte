<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import type { Exported } from '../../engine/lab/export/index.ts';
  import { escapeBytes, LOCAL_REPORT_LINK } from '../../engine/light.ts';
  import { publicAddress } from '../share/link.ts';
  import PublicAddress from '../share/PublicAddress.svelte';
  import RecordingWarning from '../share/RecordingWarning.svelte';
  import { analysis } from '../state/analysis.svelte.ts';
  import { attempt, messageOf, notify } from '../state/notices.svelte.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import { latest } from '../state/worker.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Note from '../ui/Note.svelte';
  import { copyText, download, fileStem } from '../ui/save.ts';
  import { CHOICES, chosen, exportAs, type Choice } from './choices.svelte.ts';
  import { svgAddress, toPng } from './png.ts';

  /** A text field slows down with megabytes in it. Copying and saving take the whole. */
  const LONGEST_SHOWN = 50_000;
  const FORMATS = Object.keys(CHOICES) as Choice[];
  const GROUPS = [...new Set(FORMATS.map((format) => CHOICES[format].group))];
  const make = latest(exportAs);

  let result = $state.raw<Exported | null>(null);
  let withInput = $state(false);
  let picture = $state('');
  let failure = $state('');
  let asksAddress = $state(publicAddress.value !== '');

  const choice = $derived(CHOICES[chosen.format]);
  const isPicture = $derived(chosen.format === 'svg' || chosen.format === 'png');
  const preview = $derived.by(() => {
    const { data = '' } = result ?? {};
    const head = data.slice(0, LONGEST_SHOWN);
    return (
      (typeof head === 'string' ? head : escapeBytes(head)) +
      (data.length > LONGEST_SHOWN ? '…' : '')
    );
  });

  $effect(() => {
    result = null;
    failure = '';
    void publicAddress.value;
    make(chosen.format, { withInput }).then(
      (made) => {
        result = made;
        asksAddress ||= made.notes.includes(LOCAL_REPORT_LINK);
      },
      (error: unknown) => (failure = messageOf(error)),
    );
  });

  $effect(() => {
    if (!isPicture || typeof result?.data !== 'string') return;
    const address = (picture = svgAddress(result.data));
    return () => {
      picture = '';
      URL.revokeObjectURL(address);
    };
  });

  async function save({ data }: Exported): Promise<void> {
    const name = `${fileStem(analysis.info?.title)}.${choice.extension}`;
    download(name, chosen.format === 'png' ? await toPng(data as string) : data);
  }

  async function copy({ data }: Exported): Promise<void> {
    if (chosen.format !== 'png') return copyText(data as string, `it as ${choice.label}`);
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': toPng(data as string) })]);
    notify({ text: 'Copied the picture.' });
  }

  function finish(action: (made: Exported) => Promise<void>): void {
    const made = result;
    if (made) void attempt(() => action(made));
    ui.closeDialog();
  }
</script>

<Dialog title="Export" width={760} onclose={() => ui.closeDialog()}>
  <div class="formats cluster" role="radiogroup" aria-label="Format">
    {#each GROUPS as group (group)}
      <div class="group cluster">
        <span class="muted">{group}</span>
        {#each FORMATS.filter((format) => CHOICES[format].group === group) as format (format)}
          <label>
            <input
              type="radio"
              name="format"
              value={format}
              bind:group={chosen.format}
              {@attach (input) =>
                void (format === chosen.format && requestAnimationFrame(() => input.focus()))}
            />
            {CHOICES[format].label}
          </label>
        {/each}
      </div>
    {/each}
  </div>
  {#if isPicture}
    <div class="preview picture">
      {#if picture}<img src={picture} alt="The screen" />{/if}
    </div>
  {:else}
    <textarea
      class={['preview', { wraps: ['printf', 'raw', 'report'].includes(chosen.format) }]}
      aria-label="Exported"
      readonly
      placeholder={result || failure ? '' : 'Working…'}
      value={preview}></textarea>
  {/if}
  {#if failure}<Note tone="error">{failure}</Note>{/if}
  {#if choice.group === 'Report'}
    <RecordingWarning bind:withInput hasSwitch />
  {:else}
    <RecordingWarning withInput={chosen.format === 'cast'} hasSwitch={false} />
  {/if}
  {#each result?.notes ?? [] as note (note)}<Note>{note}</Note>{/each}
  {#if chosen.format === 'report' && asksAddress}<PublicAddress />{/if}
  {#snippet footer()}
    {#if playhead.position}
      <span class="muted step">
        {choice.group === 'Screen' ? `The screen at step ${playhead.step}` : 'The whole script'}
      </span>
    {/if}
    <Button label="Save" icon={Download} disabled={!result} onclick={() => finish(save)} />
    {#if chosen.format !== 'raw'}
      <Button
        label="Copy"
        icon={Copy}
        variant="primary"
        disabled={!result}
        onclick={() => finish(copy)}
      />
    {/if}
  {/snippet}
</Dialog>

<style>
  .formats {
    gap: var(--s3) var(--s5);
  }
  .group {
    align-items: center;
    gap: var(--s1);
  }
  .group span {
    margin-right: var(--s2);
    font-size: var(--text-s);
  }
  label {
    position: relative;
    padding: 3px var(--s3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  label:hover {
    background: var(--hover);
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .preview {
    flex: 0 1 300px;
    min-height: 120px;
    padding: var(--s3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--bg);
  }
  textarea {
    font: var(--text-s) / 1.5 var(--mono);
    white-space: pre;
    resize: none;
  }
  .wraps {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .picture {
    background: var(--hover);
    display: flex;
    justify-content: center;
  }
  img {
    min-width: 0;
    object-fit: scale-down;
  }
  .step {
    margin-right: auto;
  }
</style>
