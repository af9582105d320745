// What `decodeInput` finds in the bytes that a terminal sends to a program.
import type { KeyEventType } from './key-names.ts';

export interface KeyInput {
  kind: 'key';
  /** The likeliest key, by a name that `encodeKey` takes. */
  key: string;
  type: KeyEventType;
  /** The other keys that send these bytes under some mode. */
  alternatives: string[];
  /** What kitty's protocol may add: the text, the key with Shift, and the key in a US layout. */
  text?: string;
  shifted?: string;
  base?: string;
}

export interface TextInput {
  kind: 'text';
  text: string;
  /** For one character, the keys that send it. */
  alternatives: string[];
}

export interface MouseInput {
  kind: 'mouse';
  event: 'press' | 'release' | 'drag' | 'move' | `scroll_${'up' | 'down' | 'left' | 'right'}`;
  /** Null if none is held, or if the encoding does not say which was released. Further ones count from 8. */
  button: 'left' | 'middle' | 'right' | number | null;
  modifiers: ('shift' | 'alt' | 'ctrl')[];
  /** From 1. Under mode 1016 they are pixels, which the bytes do not tell. */
  row: number;
  col: number;
  encoding: 'x10' | 'utf-8' | 'sgr' | 'urxvt';
}

export interface PasteInput {
  kind: 'paste';
  text: string;
}

export interface FocusInput {
  kind: 'focus';
  focused: boolean;
}

export interface ReplyInput {
  kind: 'reply';
  /** The mnemonic of the query that it answers, or the mode that makes the terminal send it. */
  query: string;
}

export type Meaning = (
  KeyInput | TextInput | MouseInput | PasteInput | FocusInput | ReplyInput | { kind: 'unknown' }
) & {
  /** Whether the bytes could mean something else too. The description then says what. */
  ambiguous: boolean;
  description: string;
};

export type InputEvent = Meaning & {
  /** In bytes, with a string counted as UTF-8. */
  offset: number;
  length: number;
};
