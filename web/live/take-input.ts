// Takes the user's keys, mouse, paste and focus from xterm.js, so that the engine encodes them.
// xterm.js keeps what it is good at: composing text, selecting and scrolling back.
import type { Terminal } from '@xterm/xterm';
import { ALT, CTRL, MODIFIER_KEYS, SHIFT, SUPER } from '../../engine/light.ts';
import type {
  InputAction,
  KeyEvent,
  MouseAction,
  TerminalState,
} from '../../engine/terminal/index.ts';
import { clipboardUse, isLeaveKey, Keyboard } from '../keys/keyboard.ts';
import { watchPointer } from '../keys/pointer.ts';
import { attempt } from '../state/notices.svelte.ts';

export interface Program {
  /** It may lag behind the program's, so it decides only who gets an event, never its bytes. */
  state(): TerminalState | undefined;
  send(action: InputAction): void;
  /** Moves the focus out of the terminal. */
  leave(): void;
}

export function takeInput(
  xterm: Terminal,
  { state, send: sendNow, leave }: Program,
  isMuted: () => boolean,
  signal: AbortSignal,
): void {
  const [textarea, element] = [xterm.textarea!, xterm.element!];
  const keyboard = new Keyboard();
  void keyboard.askForLayout();
  /** xterm.js gives composed text a moment late. Whatever follows it waits here meanwhile. */
  let waiting: InputAction[] | null = null;
  const send = (action: InputAction): void => {
    if (isMuted()) return;
    if (waiting && action.kind !== 'text') waiting.push(action);
    else sendNow(action);
  };
  const isTracking = (): boolean => xterm.modes.mouseTrackingMode !== 'none';
  /** Makes xterm.js scroll to the bottom and drop its selection. */
  const noteTyping = (): void => xterm.input('');

  /** Returns whether xterm.js should handle the event too. */
  function onKey(event: KeyboardEvent): boolean {
    if (isMuted() || event.type === 'keypress') return true;
    if (event.type === 'keydown' && isLeaveKey(event)) {
      leave();
      return false;
    }
    const key = keyboard.read(event);
    if (!key) return true;
    if (key.type === 'release') {
      send({ kind: 'key', ...key });
      return true;
    }
    const keeper = keeperOf(key);
    if (keeper) keyboard.forget(event);
    if (keeper === 'xterm.js' || keeper === 'browser') return keeper === 'xterm.js';
    event.preventDefault();
    if (keeper === 'copy') void attempt(() => navigator.clipboard.writeText(xterm.getSelection()));
    else press(key);
    return false;
  }

  function keeperOf(key: KeyEvent): 'copy' | 'browser' | 'xterm.js' | null {
    const use = clipboardUse(key);
    if (use === 'paste') return 'browser';
    if (use && xterm.hasSelection()) return key.modifiers & SHIFT ? 'copy' : 'browser';
    // Only kitty's protocol can report Super, so without it the browser keeps its shortcuts.
    if (key.modifiers & SUPER && !state()?.keyboard.kittyFlags)
      return key.key === 'a' ? 'xterm.js' : 'browser';
    const scrolls = /^Page/.test(key.key) && (key.modifiers & (SHIFT | ALT | CTRL)) === SHIFT;
    return scrolls && xterm.buffer.active.type === 'normal' ? 'xterm.js' : null;
  }

  function press(key: KeyEvent): void {
    if (!MODIFIER_KEYS.includes(key.key)) noteTyping();
    // Composed text piles up there, where a screen reader would read it.
    if (key.key === 'Enter' && !waiting) textarea.value = '';
    send({ kind: 'key', ...key });
  }

  let isSelecting = false;
  function onMouse(action: MouseAction): void {
    const { event, modifiers } = action;
    // As in other terminals, Shift takes the mouse from the program, to select text.
    if (event === 'press') isSelecting = modifiers!.includes('shift');
    if (isSelecting && /press|drag|release/.test(event)) return;
    if (event !== 'move' || state()?.modes['?1003']) send({ kind: 'mouse', ...action });
  }

  function onPaste(event: ClipboardEvent): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    const text = event.clipboardData?.getData('text/plain');
    noteTyping();
    if (text) send({ kind: 'paste', text });
  }

  /** It runs after xterm.js's listener, and so does its timer. */
  function onComposed(): void {
    keyboard.endComposition();
    const later: InputAction[] = (waiting = []);
    setTimeout(() => {
      if (waiting === later) waiting = null;
      for (const action of later) sendNow(action);
    });
  }

  function onBlur(): void {
    for (const key of keyboard.releaseAll()) send({ kind: 'key', ...key });
    send({ kind: 'focus', focused: false });
  }

  xterm.attachCustomKeyEventHandler(onKey);
  // All that begins with ESC is xterm.js's own reply or report, and the engine has made one already.
  const composed = xterm.onData((text) => {
    if (text !== '' && !text.startsWith('\x1b')) send({ kind: 'text', text });
  });
  signal.addEventListener('abort', () => composed.dispose());
  watchPointer(element.querySelector('.xterm-screen')!, state, onMouse, signal);
  const options = { signal, capture: true };
  element.addEventListener('paste', onPaste, options);
  element.addEventListener(
    'contextmenu',
    (event) => isTracking() && !event.shiftKey && event.preventDefault(),
    options,
  );
  textarea.addEventListener('compositionend', onComposed, { signal });
  textarea.addEventListener('focus', () => send({ kind: 'focus', focused: true }), options);
  textarea.addEventListener('blur', onBlur, options);
}
