// What a key sends: as in xterm, by the modes that the program set, or by kitty's protocol.
import type { TerminalState } from '../types.ts';
import { type KeyEvent, type KeyEventType, parseKey } from './key-names.ts';
import { kittyKey } from './kitty-keys.ts';
import { xtermKey } from './xterm-keys.ts';

export type InputModes = Pick<TerminalState, 'modes' | 'keyboard' | 'level'>;

/** Empty if the key sends nothing. Throws for a name that is no key. */
export function encodeKey(
  name: string,
  input: InputModes,
  options: { type?: KeyEventType } = {},
): string {
  return encodeKeyEvent(parseKey(name, options.type), input);
}

export function encodeKeyEvent(event: KeyEvent, input: InputModes): string {
  const { kittyFlags, legacy } = input.keyboard;
  if (kittyFlags === 0 && legacy !== 'kitty') return xtermKey(event, input);
  return kittyKey(event, kittyFlags, input.modes['?1'] ?? false);
}

export function encodePaste(text: string, { modes }: Pick<InputModes, 'modes'>): string {
  const typed = text.replace(/\r?\n/g, '\r');
  // Without its ESC, pasted text cannot close the bracket and go on as keys.
  return modes['?2004'] ? `\x1b[200~${typed.replaceAll('\x1b', '')}\x1b[201~` : typed;
}

/** Empty unless the program asked for focus reports. */
export function encodeFocus(isFocused: boolean, { modes }: Pick<InputModes, 'modes'>): string {
  return modes['?1004'] ? `\x1b[${isFocused ? 'I' : 'O'}` : '';
}
