// The browser's key events as the engine's, for a live program and for the Keys view.
import { ALT, CAPS_LOCK, CTRL, eventOf, NUM_LOCK, SHIFT, SUPER } from '../../engine/light.ts';
import type { KeyEvent } from '../../engine/terminal/index.ts';
import { NAMED_KEYS, onKeypad, US_KEYS } from './key-codes.ts';

/** It moves the focus out of whatever takes every key. Few programs use it, and it has a name. */
export const LEAVE_KEY = 'Ctrl+.';

export type BrowserKey = Pick<
  KeyboardEvent,
  | 'type'
  | 'key'
  | 'code'
  | 'keyCode'
  | 'location'
  | 'repeat'
  | 'isComposing'
  | 'getModifierState'
  | `${'shift' | 'ctrl' | 'alt' | 'meta'}Key`
>;

const [RIGHT, NUMPAD] = [2, 3];
/** The `keyCode` of a key that an input method has taken. */
const COMPOSING = 229;
const isCharacter = (text: string): boolean => [...text].length === 1;

export function isLeaveKey({ key, ctrlKey, altKey }: BrowserKey): boolean {
  return key === '.' && ctrlKey && !altKey;
}

export class Keyboard {
  /** What the keys type without modifiers, by `code`. An event tells that only if none is held. */
  readonly #layout = new Map<string, string>();
  readonly #held = new Map<string, KeyEvent>();
  /** On Windows a dead key starts no composition: the next key types the result. */
  #isAfterDeadKey = false;

  constructor(private readonly isMac = /Mac|iPhone|iPad/.test(navigator.platform)) {}

  /** Chromium tells the layout. Elsewhere it is learnt from the keys that are pressed. */
  async askForLayout(): Promise<void> {
    type WithKeyboard = { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
    const layout = await (navigator as WithKeyboard).keyboard?.getLayoutMap().catch(() => null);
    for (const [code, key] of layout ?? [])
      if (isCharacter(key) && !this.#layout.has(code)) this.#layout.set(code, key);
  }

  /** Null for a key that is left to the browser, which then gives the text that it composes. */
  read(event: BrowserKey): KeyEvent | null {
    if (event.type === 'keyup') {
      const pressed = this.#held.get(event.code);
      this.#held.delete(event.code);
      return pressed ? released(pressed, this.#modifiers(event)) : null;
    }
    const isComposing = event.isComposing || event.keyCode === COMPOSING;
    const key = isComposing ? null : this.#keyOf(event);
    const endsDeadKey = this.#isAfterDeadKey && key?.text !== undefined;
    if (!/^(Shift|AltGraph|Alt|Control|CapsLock)$/.test(event.key))
      this.#isAfterDeadKey = event.key === 'Dead' && !isComposing && !key;
    if (!key || endsDeadKey) return null;
    this.#held.set(event.code, key);
    return key;
  }

  /** A composition has taken the dead key, so the next key is an ordinary one. */
  endComposition(): void {
    this.#isAfterDeadKey = false;
  }

  /** Takes back a press that was not passed on, so that its release is not either. */
  forget({ code }: BrowserKey): void {
    this.#held.delete(code);
  }

  /** The releases that the browser will not report, since the focus has gone. */
  releaseAll(): KeyEvent[] {
    const all = [...this.#held.values()].reverse();
    this.#held.clear();
    return all.map((key) => released(key, key.modifiers & (CAPS_LOCK | NUM_LOCK)));
  }

  #keyOf(event: BrowserKey): KeyEvent | null {
    const type = event.repeat ? 'repeat' : 'press';
    const modifiers = this.#modifiers(event);
    const names = NAMED_KEYS.filter(([, key]) => key === event.key);
    const name = names.at(event.location === RIGHT ? -1 : 0)?.[0];
    const ofKeypad =
      event.location === NUMPAD && onKeypad(event.key === 'Clear' ? 'Begin' : (name ?? event.key));
    if (ofKeypad || name) return eventOf(ofKeypad || name!, modifiers, type);
    if (!isCharacter(event.key)) return null;

    const typed = event.key;
    const onUs = US_KEYS.find(([, code]) => code === event.code)?.[0];
    const key = this.#unshifted(event, onUs);
    const upper = typed.toUpperCase();
    const withShift = typed.toLowerCase() === key && isCharacter(upper) ? upper : typed;
    const shifted = event.shiftKey ? withShift : eventOf(key, 0).shifted;
    return {
      key,
      modifiers,
      type,
      shifted: shifted === key ? undefined : shifted,
      base: onUs === key ? undefined : onUs,
      text: modifiers & (CTRL | ALT | SUPER) ? undefined : typed,
    };
  }

  /** What this key types with no modifier, as far as that can be known. */
  #unshifted(event: BrowserKey, onUs: string | undefined): string {
    const { key: typed, code, shiftKey } = event;
    const lower = isCharacter(typed.toLowerCase()) ? typed.toLowerCase() : typed;
    const known = this.#layout.get(code);
    if (event.getModifierState('AltGraph') || (this.isMac && event.altKey))
      return known ?? onUs ?? lower;
    if (!shiftKey) {
      if (code) this.#layout.set(code, lower);
      return lower;
    }
    if (typed.toUpperCase() !== lower) return lower;
    if (onUs && eventOf(onUs, 0).shifted === typed) return onUs;
    return known ?? (onUs && /\d/.test(onUs) ? onUs : typed);
  }

  #modifiers(event: BrowserKey): number {
    const { key, shiftKey, ctrlKey, altKey, metaKey } = event;
    // AltGr and a Mac's Option choose a character. Windows reports AltGr as Control with Alt.
    const choosesCharacter =
      isCharacter(key) &&
      (this.isMac ? altKey && !ctrlKey && !metaKey : event.getModifierState('AltGraph'));
    const isControl = ctrlKey && !(choosesCharacter && altKey);
    return (
      (shiftKey ? SHIFT : 0) |
      (altKey && !choosesCharacter ? ALT : 0) |
      (isControl ? CTRL : 0) |
      (metaKey ? SUPER : 0) |
      (event.getModifierState('CapsLock') ? CAPS_LOCK : 0) |
      (event.getModifierState('NumLock') ? NUM_LOCK : 0)
    );
  }
}

function released(pressed: KeyEvent, modifiers: number): KeyEvent {
  return { ...pressed, modifiers, type: 'release', text: undefined };
}

/** Whether a terminal keeps this key for the clipboard. Plain Ctrl+C and Ctrl+V are the program's. */
export function clipboardUse({ key, base, modifiers }: KeyEvent): 'copy' | 'paste' | null {
  const held = modifiers & (SHIFT | ALT | CTRL | SUPER);
  if (key === 'Insert') return held === CTRL ? 'copy' : held === SHIFT ? 'paste' : null;
  if (held !== SUPER && held !== (CTRL | SHIFT)) return null;
  const letter = key > '~' ? base : key;
  return letter === 'c' ? 'copy' : letter === 'v' ? 'paste' : null;
}
