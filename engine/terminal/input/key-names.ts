// The keys and their names, such as `C-S-a` or `Super-F5`. The names are those of a US layout.

/** The modifiers, with the bits that kitty's protocol gives them. */
export const SHIFT = 1;
export const ALT = 2;
export const CTRL = 4;
export const SUPER = 8;
export const CAPS_LOCK = 64;
export const NUM_LOCK = 128;
export const LOCKS = CAPS_LOCK | NUM_LOCK;
/** The eight mixes of Shift, Alt and Control, the simplest first. */
export const MIXES = [0, 1, 4, 2, 5, 3, 6, 7];

/** In the order in which a name has them: the prefix, its bit, and its other spellings. */
const MODIFIERS: [prefix: string, bit: number, ...others: string[]][] = [
  ['C', CTRL, 'ctrl', 'control'],
  ['M', ALT, 'a', 'alt', 'meta'],
  ['S', SHIFT, 'shift'],
  ['Super', SUPER, 'cmd'],
  ['Hyper', 16],
  // Meta is the usual name of Alt, so the modifier that kitty calls so needs another.
  ['KittyMeta', 32],
  ['CapsLock', CAPS_LOCK],
  ['NumLock', NUM_LOCK],
];

export type KeyEventType = 'press' | 'repeat' | 'release';

export interface KeyEvent {
  /** The name of a key that types nothing, or the character that it types without Shift. */
  key: string;
  modifiers: number;
  type: KeyEventType;
  /** What the key types with Shift, if that is something else. */
  shifted?: string;
  /** The key at this place in a US layout, if that is another. */
  base?: string;
  /** What it types now. A shortcut and a release type nothing. */
  text?: string;
}

const numbered = (name: string, first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, n) => `${name}${first + n}`);
const sided = (side: string): string[] =>
  ['Shift', 'Control', 'Alt', 'Super', 'Hyper', 'Meta'].map((name) => side + name);

export const MODIFIER_KEYS = [
  ...sided('Left'),
  ...sided('Right'),
  'IsoLevel3Shift',
  'IsoLevel5Shift',
];
export const LOCK_KEYS = ['CapsLock', 'ScrollLock', 'NumLock'];

/** The key of the main block that each of the keypad's stands for. */
export const KEYPAD: Readonly<Record<string, string>> = {
  ...Object.fromEntries(numbered('KP', 0, 9).map((name) => [name, name[2]])),
  ...{ KPDecimal: '.', KPDivide: '/', KPMultiply: '*', KPSubtract: '-', KPAdd: '+' },
  ...{ KPEnter: 'Enter', KPEqual: '=', KPSeparator: ',' },
  ...Object.fromEntries(
    'Left Right Up Down PageUp PageDown Home End Insert Delete Begin'
      .split(' ')
      .map((name) => [`KP${name}`, name]),
  ),
};

const MEDIA = 'Play Pause PlayPause Reverse Stop FastForward Rewind TrackNext TrackPrevious Record';

/** The keys that type nothing, with kitty's numbers for them, which run without a gap. */
export const KEY_NUMBERS: ReadonlyMap<string, number> = new Map(
  [
    ...'Escape Enter Tab Backspace Insert Delete Left Right Up Down PageUp PageDown Home End'.split(
      ' ',
    ),
    ...LOCK_KEYS,
    ...['PrintScreen', 'Pause', 'Menu'],
    ...numbered('F', 1, 35),
    ...Object.keys(KEYPAD),
    ...MEDIA.split(' ').map((name) => `Media${name}`),
    ...['LowerVolume', 'RaiseVolume', 'MuteVolume'],
    ...MODIFIER_KEYS,
  ].map((name, at) => [name, 0xe000 + at]),
);

const UNSHIFTED = "`1234567890-=[]\\;',./";
const SHIFTED = '~!@#$%^&*()_+{}|:"<>?';

/** Every key of a US keyboard that has a name here. */
export const ALL_KEYS = [...'abcdefghijklmnopqrstuvwxyz', ...UNSHIFTED, ' ', ...KEY_NUMBERS.keys()];

const SPELLINGS = new Map([
  ...[...KEY_NUMBERS.keys()].map((name): [string, string] => [name.toLowerCase(), name]),
  ...Object.entries({ space: ' ', return: 'Enter', esc: 'Escape', del: 'Delete' }),
  ...Object.entries({ pgup: 'PageUp', pgdn: 'PageDown', '\r': 'Enter', '\t': 'Tab' }),
  ...Object.entries({ '\x1b': 'Escape', '\x7f': 'Backspace' }),
]);

const BITS = new Map(
  MODIFIERS.flatMap(([prefix, bit, ...others]) =>
    [prefix.toLowerCase(), ...others].map((word) => [word, bit] as const),
  ),
);

/** Whether the key types a character of its own. */
export function isCharacterKey(key: string): boolean {
  return !KEY_NUMBERS.has(key);
}

/** The key and the modifiers with which a US keyboard types this character. */
export function keyTyping(character: string): Pick<KeyEvent, 'key' | 'modifiers'> {
  const lower = character.toLowerCase();
  const isCapital = lower.toUpperCase() === character && lower.length === character.length;
  const key = UNSHIFTED[SHIFTED.indexOf(character)] ?? (isCapital ? lower : character);
  return { key, modifiers: key === character ? 0 : SHIFT };
}

/** What a US keyboard reports for this key with these modifiers. */
export function eventOf(key: string, modifiers: number, type: KeyEventType = 'press'): KeyEvent {
  const character = isCharacterKey(key) ? key : KEYPAD[key]?.length === 1 ? KEYPAD[key] : undefined;
  if (character === undefined) return { key, modifiers, type };
  const upper = key.toUpperCase();
  const isLetter = key === character && upper !== key && upper.length === key.length;
  const shifted = isLetter
    ? upper
    : key === character
      ? SHIFTED[UNSHIFTED.indexOf(key)]
      : undefined;
  const isUpper = Boolean(modifiers & SHIFT) !== (isLetter && Boolean(modifiers & CAPS_LOCK));
  const types = type !== 'release' && (modifiers & ~(SHIFT | LOCKS)) === 0;
  const text = types ? (isUpper && shifted) || character : undefined;
  return { key, modifiers, type, shifted, text };
}

/** Throws for a name that is no key. */
export function parseKey(name: string, type: KeyEventType = 'press'): KeyEvent {
  let modifiers = 0;
  let rest = name;
  for (;;) {
    const [prefix, word = 'c'] = /^(?:([a-z]+)[-+]|\^)(?=.)/is.exec(rest) ?? [];
    if (prefix === undefined || !BITS.has(word.toLowerCase())) break;
    modifiers |= BITS.get(word.toLowerCase())!;
    rest = rest.slice(prefix.length);
  }
  if (rest.toLowerCase() === 'backtab') return eventOf('Tab', modifiers | SHIFT, type);
  const named = SPELLINGS.get(rest.toLowerCase());
  if (named) return eventOf(named, modifiers, type);
  if ([...rest].length !== 1) {
    throw new Error(
      `unknown key ${JSON.stringify(name)}: use one character, or Enter, Tab, Escape, Space, ` +
        'Backspace, Delete, Insert, Up, Down, Left, Right, Home, End, PageUp, PageDown, F1 to F35 ' +
        'or KP0 to KP9, after any of C-, M-, S- and Super-; send words as text',
    );
  }
  const typed = keyTyping(rest);
  // ^C is the usual way to write C-c, but M-X holds Shift down.
  const isCaret = modifiers & CTRL && /[A-Z]/.test(rest);
  return eventOf(typed.key, modifiers | (isCaret ? 0 : typed.modifiers), type);
}

/** The name that `parseKey` reads back. */
export function keyName({ key, modifiers }: Pick<KeyEvent, 'key' | 'modifiers'>): string {
  const prefixes = MODIFIERS.filter(([, bit]) => modifiers & bit).map(([prefix]) => `${prefix}-`);
  return prefixes.join('') + (key === ' ' ? 'Space' : key);
}
