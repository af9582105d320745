// What a browser calls the keys that the engine names.
import { KEYPAD } from '../../engine/light.ts';

/** The engine's name, `KeyboardEvent.key`, and the `keyCode` that xterm.js goes by. */
type Named = [name: string, key: string, keyCode: number];

const SAME = {
  ...{ Backspace: 8, Tab: 9, Enter: 13, Pause: 19, CapsLock: 20, Escape: 27, PageUp: 33 },
  ...{ PageDown: 34, End: 35, Home: 36, PrintScreen: 44, Insert: 45, Delete: 46, NumLock: 144 },
  ...{ ScrollLock: 145, MediaTrackNext: 176, MediaTrackPrevious: 177, MediaStop: 178 },
  ...{ MediaPlayPause: 179, MediaPlay: 0, MediaPause: 0, MediaFastForward: 0, MediaRewind: 0 },
  MediaRecord: 0,
};

export const NAMED_KEYS: Named[] = [
  ...Object.entries(SAME).map(([name, keyCode]): Named => [name, name, keyCode]),
  ...['Left', 'Up', 'Right', 'Down'].map((name, at): Named => [name, `Arrow${name}`, 37 + at]),
  ...Array.from({ length: 24 }, (_, at): Named => [`F${at + 1}`, `F${at + 1}`, 112 + at]),
  ...['Left', 'Right'].flatMap((side): Named[] => [
    [`${side}Shift`, 'Shift', 16],
    [`${side}Control`, 'Control', 17],
    [`${side}Alt`, 'Alt', 18],
    [`${side}Super`, 'Meta', 91],
  ]),
  ['IsoLevel3Shift', 'AltGraph', 225],
  ['Menu', 'ContextMenu', 93],
  ['MuteVolume', 'AudioVolumeMute', 173],
  ['LowerVolume', 'AudioVolumeDown', 174],
  ['RaiseVolume', 'AudioVolumeUp', 175],
];

/** The character, `KeyboardEvent.code` and `keyCode` of each key that types on a US keyboard. */
export const US_KEYS: [character: string, code: string, keyCode: number][] = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'].map((each): Named => [
    each.toLowerCase(),
    (each < 'A' ? 'Digit' : 'Key') + each,
    each.charCodeAt(0),
  ]),
  ...'Semicolon Equal Comma Minus Period Slash Backquote'
    .split(' ')
    .map((code, at): Named => [';=,-./`'[at], code, 186 + at]),
  ...'BracketLeft Backslash BracketRight Quote'
    .split(' ')
    .map((code, at): Named => ["[\\]'"[at], code, 219 + at]),
  [' ', 'Space', 32],
];

/** The keypad's characters, by `keyCode` from 96. */
export const KEYPAD_CHARACTERS = '0123456789*+,-./';

/** The keypad's twin of a key of the main block. */
export function onKeypad(key: string): string | undefined {
  return Object.keys(KEYPAD).find((name) => KEYPAD[name] === key);
}
