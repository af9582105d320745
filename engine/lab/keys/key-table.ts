// What one key sends under each keyboard mode, and which other keys send the same.
import {
  ALL_KEYS,
  eventOf,
  type KeyEvent,
  keyName,
  KEYPAD,
  MIXES,
} from '../../terminal/input/key-names.ts';
import { encodeKeyEvent, type InputModes } from '../../terminal/input/keys.ts';
import { Terminal } from '../../terminal/terminal.ts';

export interface KeyboardMode {
  id: string;
  name: string;
  /** What a program sends to turn it on, and off again. */
  enable: string;
  disable: string;
}

export interface Sent {
  /** Empty if the key sends nothing. */
  bytes: string;
  /** The other keys of the main block that send these bytes too, the simplest first. */
  collisions: string[];
}

const kitty = (flags: number, name: string): KeyboardMode => ({
  id: `kitty-${flags}`,
  name: `kitty, ${name}`,
  enable: `\x1b[>${flags}u`,
  disable: '\x1b[<u',
});
const otherKeys = (level: number): KeyboardMode => ({
  id: `modify-other-keys-${level}`,
  name: `modifyOtherKeys ${level}`,
  enable: `\x1b[>4;${level}m`,
  disable: '\x1b[>4m',
});

export const KEYBOARD_MODES: readonly KeyboardMode[] = [
  { id: 'legacy', name: 'legacy', enable: '', disable: '' },
  {
    id: 'application',
    name: 'application keys',
    enable: '\x1b[?1h\x1b=',
    disable: '\x1b[?1l\x1b>',
  },
  otherKeys(1),
  otherKeys(2),
  kitty(1, 'unambiguous'),
  kitty(3, 'with releases'),
  kitty(31, 'all flags'),
];

/** The state of an xterm that knows kitty's protocol too, once this mode is on. */
export function stateUnder({ enable }: KeyboardMode): InputModes {
  const terminal = new Terminal({ cols: 1, rows: 1 });
  terminal.write(enable);
  return terminal.state();
}

export function sentBy(event: KeyEvent, state: InputModes): Sent {
  const bytes = encodeKeyEvent(event, state);
  const keys = bytes === '' ? [] : ALL_KEYS.filter((key) => !(key in KEYPAD));
  // A key of another layout can collide with itself under other modifiers.
  if (bytes !== '' && !ALL_KEYS.includes(event.key)) keys.push(event.key);
  const collisions = MIXES.flatMap((mix) => keys.map((key) => eventOf(key, mix, event.type)))
    .filter((other) => encodeKeyEvent(other, state) === bytes)
    .map(keyName)
    .filter((name) => name !== keyName(event));
  return { bytes, collisions };
}

export function keyTable(event: KeyEvent): (KeyboardMode & Sent)[] {
  return KEYBOARD_MODES.map((mode) => ({ ...mode, ...sentBy(event, stateUnder(mode)) }));
}
