// Anything that a person does at a terminal, and the bytes that it sends.
import type { KeyEvent } from './key-names.ts';
import { encodeFocus, encodeKeyEvent, encodePaste } from './keys.ts';
import { encodeMouse, type MouseAction } from './mouse.ts';

export type InputAction =
  | ({ kind: 'key' } & KeyEvent)
  | ({ kind: 'mouse' } & MouseAction)
  | { kind: 'paste'; text: string }
  /** What a dead key or an input method composed. It is sent as it is under every mode. */
  | { kind: 'text'; text: string }
  | { kind: 'focus'; focused: boolean };

/** Empty if the program is not told of it. */
export function encodeAction(
  action: InputAction,
  state: Parameters<typeof encodeMouse>[1],
): Uint8Array {
  const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
  switch (action.kind) {
    case 'key':
      return utf8(encodeKeyEvent(action, state));
    case 'paste':
      return utf8(encodePaste(action.text, state));
    case 'text':
      return utf8(action.text);
    case 'focus':
      return utf8(encodeFocus(action.focused, state));
    case 'mouse':
      try {
        return encodeMouse(action, state);
      } catch {
        // It refuses what the modes do not report, which a terminal drops in silence.
        return new Uint8Array();
      }
  }
}
