<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { STEP_KINDS } from '../../engine/light.ts';
  import type { PageBreakpoint } from '../../worker/debugger.area.ts';
  import { attempt, sentenceOf } from '../state/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Note from '../ui/Note.svelte';
  import { debug } from './api.ts';
  import { breakpoints, describeBreakpoint } from './breakpoints.svelte.ts';

  const KINDS = {
    sequence: { label: 'A sequence', hint: 'erase, CUP or \\033[31m' },
    text: { label: 'Text appears', hint: 'error' },
    cell: { label: 'A cell changes', hint: 'row,column: 3,14' },
    mode: { label: 'A mode changes', hint: '?25 or DECAWM' },
    screen: { label: 'The screen switches', hint: '' },
    pen: { label: 'The pen changes', hint: '' },
    cursor: { label: 'The cursor changes', hint: '' },
    line: { label: 'A line of the script', hint: '12' },
  };

  const id = $props.id();
  let kind = $state<keyof typeof KINDS>('sequence');
  let value = $state('');
  let error = $state('');
  /** Whether a kind was chosen since the last breakpoint was added. */
  let isChosen = false;
  let adding: Promise<unknown> | undefined;

  async function read(kind: keyof typeof KINDS, value: string): Promise<PageBreakpoint> {
    if (kind === 'screen' || kind === 'pen' || kind === 'cursor') return { kind };
    if (value.trim() === '') throw new Error(`Say which, such as ${KINDS[kind].hint}`);
    if (kind === 'sequence') return { kind, query: value.trim() };
    if (kind === 'text') return { kind, text: value };
    if (kind === 'line') {
      if (/^\s*\d+\s*$/.test(value)) return { kind, line: Number(value) };
      throw new Error(`"${value}" is not a line's number: they are whole, and count from 1`);
    }
    const subject = await debug.parseSubject(value);
    if (subject.kind === kind) return subject;
    throw new Error(`"${value}" is not a ${kind}, such as ${KINDS[kind].hint}`);
  }

  /** Clears the field at once, and puts its value back if the worker refuses the breakpoint. */
  async function add(): Promise<boolean> {
    const [asked, typed] = [kind, value];
    value = error = '';
    isChosen = false;
    try {
      await breakpoints.add(await read(asked, typed));
      return true;
    } catch (fault) {
      if (kind === asked && value === '') [value, isChosen] = [typed, true];
      error = `${sentenceOf(fault)}.`;
      return false;
    }
  }

  async function run(direction: 'forward' | 'backward'): Promise<void> {
    await adding;
    const unsaved = isChosen || value !== '' || breakpoints.count === 0;
    if (!unsaved || (await add())) await attempt(() => breakpoints.run(direction));
  }

  function onchange(): void {
    value = error = '';
    isChosen = true;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    adding = add();
  }
</script>

<Dialog title="Breakpoints" width={480} onclose={() => (breakpoints.editing = false)}>
  <form {onsubmit}>
    <select bind:value={kind} aria-label="Stop at" {onchange}>
      {#each Object.entries(KINDS) as [name, { label }] (name)}
        <option value={name}>{label}</option>
      {/each}
    </select>
    <input
      bind:value
      aria-label="Which"
      placeholder={KINDS[kind].hint}
      disabled={KINDS[kind].hint === ''}
      list={kind === 'sequence' ? id : undefined}
      spellcheck="false"
      autocomplete="off"
    />
    <datalist {id}>
      {#each STEP_KINDS as name (name)}<option value={name}></option>{/each}
    </datalist>
    <Button label="Add" type="submit" />
  </form>
  {#if error}<Note tone="error">{error}</Note>{/if}
  {#if breakpoints.count > 0}
    <ul aria-label="Breakpoints that are set">
      {#each breakpoints.all as breakpoint (describeBreakpoint(breakpoint))}
        {const words = $derived(describeBreakpoint(breakpoint))}
        <li class="hstack">
          <span>{words}</span><Button
            label="Remove: {words}"
            short="Remove"
            icon={X}
            iconOnly
            onclick={() => breakpoints.remove(breakpoint)}
          />
        </li>
      {/each}
    </ul>
  {:else}
    <p class="muted">None yet. A click in the editor's margin sets one on a line.</p>
  {/if}
  {#snippet footer()}
    <Button label="Run backward" onclick={() => run('backward')} />
    <Button label="Run forward" variant="primary" onclick={() => run('forward')} />
  {/snippet}
</Dialog>

<style>
  form {
    display: flex;
    gap: var(--s3);
  }
  input {
    flex: 1;
  }
  input:disabled {
    opacity: 0.45;
  }
  li::before {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--bad);
    content: '';
  }
  li span {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
