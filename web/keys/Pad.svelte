<!-- Takes whatever the user does. It is a text field, so that dead keys, paste and a phone's keyboard work. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MODIFIER_KEYS, parseKey } from '../../engine/light.ts';
  import type { InputAction, KeyEvent, MouseAction } from '../../engine/terminal/index.ts';
  import { playhead } from '../state/playhead.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import { copyOf } from './ask-xterm.ts';
  import { clipboardUse, isLeaveKey, Keyboard, LEAVE_KEY } from './keyboard.ts';
  import { watchPointer } from './pointer.ts';

  interface Props {
    onaction: (action: InputAction, pressed?: KeyboardEventInit) => void;
  }

  const { onaction }: Props = $props();
  /** A row is only a few pixels high here, so a shaky click would pass for a drag. */
  const DRAG_PX = 8;
  const id = $props.id();
  const keyboard = new Keyboard();
  void keyboard.askForLayout();

  let pad: HTMLTextAreaElement;
  let focusSwitch: HTMLElement;
  let pressedAt = [0, 0];
  let showsFocus = $state(false);
  /** A modifier is shown only if it is let go before another key goes down. */
  let loneModifier: [KeyEvent, KeyboardEventInit] | null = null;

  function onkeydown(event: KeyboardEvent): void {
    loneModifier = null;
    if (isLeaveKey(event)) return focusSwitch.focus();
    const key = keyboard.read(event);
    if (!key || clipboardUse(key) === 'paste') return;
    // Tab is shown, and still moves on.
    if (key.key !== 'Tab') event.preventDefault();
    if (MODIFIER_KEYS.includes(key.key)) loneModifier = [key, copyOf(event)];
    else if (key.type === 'press') onaction({ kind: 'key', ...key }, copyOf(event));
  }

  function onkeyup(event: KeyboardEvent): void {
    keyboard.read(event);
    if (loneModifier) onaction({ kind: 'key', ...loneModifier[0], type: 'press' }, loneModifier[1]);
    loneModifier = null;
  }

  /** A phone's keyboard reports no keys, only text. */
  function takeText(): void {
    const text = pad.value;
    pad.value = '';
    keyboard.endComposition();
    if (/^[ -~]$/.test(text)) onaction({ kind: 'key', ...parseKey(text) });
    else if (text !== '') onaction({ kind: 'text', text });
  }

  function onpaste(event: ClipboardEvent): void {
    event.preventDefault();
    onaction({ kind: 'paste', text: event.clipboardData?.getData('text/plain') ?? '' });
  }

  function onMouse(action: MouseAction, { clientX, clientY }: MouseEvent): void {
    if (action.event === 'press') pressedAt = [clientX, clientY];
    const distance = Math.hypot(clientX - pressedAt[0], clientY - pressedAt[1]);
    if (action.event === 'drag' && distance < DRAG_PX) return;
    // The row of a press has its release. A page that scrolls past the pad has not used it.
    const isMeant = action.event === 'press' || document.activeElement === pad;
    if (!isMeant || action.event === 'move' || action.event === 'release') return;
    loneModifier = null;
    onaction({ kind: 'mouse', ...action });
  }

  function onFocusChange(focused: boolean): void {
    loneModifier = null;
    if (showsFocus) onaction({ kind: 'focus', focused });
  }

  function watch(element: HTMLElement): () => void {
    const stop = new AbortController();
    watchPointer(element, () => playhead.frame?.state, onMouse, stop.signal);
    // A stray key should not replace the one that a link was sent for.
    if (untrack(() => !ui.touch && !ui.viewArgument)) element.focus();
    return () => stop.abort();
  }
</script>

<textarea
  bind:this={pad}
  aria-label="Press a key, click, scroll or paste here"
  aria-describedby={id}
  placeholder={ui.touch ? 'Tap, type or paste here' : 'Press a key, click, scroll or paste here'}
  autocapitalize="off"
  autocomplete="off"
  spellcheck="false"
  data-takes-all-keys
  {onkeydown}
  {onkeyup}
  {onpaste}
  oninput={(event) => (event as unknown as InputEvent).isComposing || takeText()}
  oncompositionend={takeText}
  onwheel={(event) => document.activeElement === pad && event.preventDefault()}
  oncontextmenu={(event) => ui.touch || event.preventDefault()}
  onfocus={() => onFocusChange(true)}
  onblur={() => onFocusChange(false)}
  {@attach watch}></textarea>
<div class="cluster muted">
  <p {id} hidden={ui.touch}>
    <kbd>Tab</kbd> is shown and moves on. <kbd>{LEAVE_KEY}</kbd> leaves without being shown.
    <kbd>Ctrl+Shift+V</kbd> or <kbd>⌘V</kbd> pastes.
  </p>
  <label class="hstack">
    <input type="checkbox" bind:this={focusSwitch} bind:checked={showsFocus} /> Show changes of focus
  </label>
</div>

<style>
  textarea {
    flex: none;
    height: 56px;
    padding-top: 17px;
    overflow: hidden;
    border: 1px dashed var(--muted);
    background: var(--bg);
    caret-color: transparent;
    cursor: crosshair;
    text-align: center;
    resize: none;
  }
  textarea:focus {
    background: var(--accent-soft);
  }
  div {
    justify-content: space-between;
    margin-top: calc(-1 * var(--s2));
    font-size: var(--text-s);
  }
  label {
    gap: var(--s2);
  }
</style>
