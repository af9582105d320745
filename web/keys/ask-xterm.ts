// What a real xterm.js sends for an action. It gets the events that a browser would give it.
import type { Terminal } from '@xterm/xterm';
import {
  ALT,
  CTRL,
  escapeBytes,
  eventOf,
  KEYPAD,
  LOCKS,
  SHIFT,
  SUPER,
  toUtf8,
} from '../../engine/light.ts';
import type { InputAction, KeyEvent, MouseAction } from '../../engine/terminal/index.ts';
import { KEYPAD_CHARACTERS, NAMED_KEYS, US_KEYS } from './key-codes.ts';
import { BUTTONS } from './pointer.ts';

/** In script notation. Null for a key that browsers do not have. `pressed` is the real event. */
export function askXterm(
  xterm: Terminal,
  action: InputAction,
  pressed?: KeyboardEventInit,
): string | null {
  let sent = '';
  const listeners = [
    xterm.onData((data) => (sent += escapeBytes(toUtf8(data)))),
    xterm.onBinary(
      (data) => (sent += escapeBytes(Uint8Array.from(data, (each) => each.charCodeAt(0)))),
    ),
  ];
  const sentBy = (act: () => unknown): string => {
    sent = '';
    act();
    return sent;
  };
  const textarea = xterm.textarea!;
  const ask = (): string | null => {
    switch (action.kind) {
      case 'key': {
        const init = pressed ?? onUsKeyboard(action);
        return init && sentBy(() => pressKey(textarea, init, action));
      }
      case 'mouse':
        return useMouse(xterm, action, sentBy);
      case 'paste':
        return sentBy(() => xterm.paste(action.text));
      case 'text':
        return sentBy(() => xterm.input(action.text));
      case 'focus': {
        const tell = (type: string): boolean => textarea.dispatchEvent(new FocusEvent(type));
        const [gained, lost] = [sentBy(() => tell('focus')), sentBy(() => tell('blur'))];
        return action.focused ? gained : lost;
      }
    }
  };
  const answer = ask();
  for (const listener of listeners) listener.dispose();
  return answer;
}

/** What is needed to give xterm.js the same event. */
export function copyOf(event: KeyboardEvent): KeyboardEventInit {
  const { key, code, keyCode, location, shiftKey, ctrlKey, altKey, metaKey } = event;
  const modifierAltGraph = event.getModifierState('AltGraph');
  return { key, code, keyCode, location, shiftKey, ctrlKey, altKey, metaKey, modifierAltGraph };
}

function pressKey(target: HTMLElement, init: KeyboardEventInit, { type, text }: KeyEvent): void {
  const fire = (name: string, more?: KeyboardEventInit): boolean =>
    target.dispatchEvent(new KeyboardEvent(name, { ...init, cancelable: true, ...more }));
  const isLeftToBrowser = type !== 'release' && fire('keydown', { repeat: type === 'repeat' });
  if (isLeftToBrowser && text) fire('keypress', { charCode: text.charCodeAt(0) });
  fire('keyup');
}

function onUsKeyboard(event: KeyEvent): KeyboardEventInit | null {
  const { modifiers, base, shifted, text } = event;
  if (modifiers & ~(SHIFT | ALT | CTRL | SUPER | LOCKS)) return null;
  const [shiftKey, altKey, ctrlKey, metaKey] = [SHIFT, ALT, CTRL, SUPER].map(
    (bit) => (modifiers & bit) !== 0,
  );
  const held = { shiftKey, altKey, ctrlKey, metaKey };
  const name = KEYPAD[event.key] ?? event.key;
  const named = NAMED_KEYS.find(([each]) => each === name);
  if (named) return { ...held, key: named[1], code: named[1], keyCode: named[2] };
  if ([...name].length > 1) return null;
  if (name !== event.key && KEYPAD_CHARACTERS.includes(name))
    return { ...held, key: name, keyCode: 96 + KEYPAD_CHARACTERS.indexOf(name) };
  const [, code, keyCode] = US_KEYS.find(([each]) => each === (base ?? name)) ?? [];
  const key = text ?? (shiftKey ? (shifted ?? name) : eventOf(name, modifiers & LOCKS).text);
  return { ...held, key, code, keyCode };
}

function useMouse(
  xterm: Terminal,
  action: MouseAction,
  sentBy: (act: () => unknown) => string,
): string {
  const { event, row, col, button = 'left', modifiers = [] } = action;
  const element = xterm.element!;
  const screen = element.querySelector<HTMLElement>('.xterm-screen')!;
  // Under a view it has no box, but its style still has its size.
  const { left, top } = screen.getBoundingClientRect();
  const init = {
    clientX: left + ((col + 0.5) * parseFloat(screen.style.width)) / xterm.cols,
    clientY: top + ((row + 0.5) * parseFloat(screen.style.height)) / xterm.rows,
    button: BUTTONS.indexOf(button),
    view: window,
    ...Object.fromEntries(modifiers.map((name) => [`${name}Key`, true])),
  };
  if (event.startsWith('scroll')) {
    const delta = /up|left/.test(event) ? -1 : 1;
    const way = /up|down/.test(event) ? { deltaY: delta } : { deltaX: delta };
    const wheel = new WheelEvent('wheel', {
      ...init,
      ...way,
      deltaMode: WheelEvent.DOM_DELTA_LINE,
    });
    return sentBy(() => element.dispatchEvent(wheel));
  }
  const fire = (target: EventTarget, type: string, more?: MouseEventInit): string =>
    sentBy(() => target.dispatchEvent(new MouseEvent(type, { ...init, ...more })));
  // Always all four, in this order, so that xterm.js is left with no button held.
  const buttons = { left: 1, middle: 4, right: 2 }[button];
  const press = fire(element, 'mousedown', { buttons });
  const drag = fire(document, 'mousemove', { buttons });
  const release = fire(document, 'mouseup');
  const move = fire(element, 'mousemove');
  return { press, drag, release, move }[event as string] ?? press + release;
}
