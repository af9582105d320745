// Keys as kitty sends them, under any flags of its keyboard protocol, or none.
import { CONTROLS, controlOf, CSI, ESC, LETTERS, SS3, TILDES } from './key-forms.ts';
import {
  ALT,
  CTRL,
  isCharacterKey,
  KEY_NUMBERS,
  type KeyEvent,
  KEYPAD,
  LOCK_KEYS,
  LOCKS,
  MODIFIER_KEYS,
  SHIFT,
} from './key-names.ts';

const DISAMBIGUATE = 1;
const EVENT_TYPES = 2;
const ALTERNATES = 4;
const ALL_KEYS = 8;
const TEXT = 16;

export const EVENT_NUMBERS = ['press', 'repeat', 'release'] as const;

export function kittyKey(given: KeyEvent, flags: number, cursorKeys: boolean): string {
  const { type, text } = given;
  if (!(flags & ALL_KEYS)) {
    if (MODIFIER_KEYS.includes(given.key) || LOCK_KEYS.includes(given.key)) return '';
    if (text && type !== 'release') return text;
  }
  if (type === 'release' && !(flags & EVENT_TYPES)) return '';
  const isExact = (flags & (DISAMBIGUATE | ALL_KEYS)) !== 0;
  // Otherwise kitty takes a key of the keypad for its twin in the main block, but misses these.
  const standsFor =
    isExact || /^KP([1-8]|Separator|Begin)$/.test(given.key) ? undefined : KEYPAD[given.key];
  const modifiers = flags === 0 ? given.modifiers & ~LOCKS : given.modifiers;
  const event = { ...given, key: standsFor ?? given.key, modifiers };
  if (!isCharacterKey(event.key)) return functionKey(event, flags, cursorKeys);
  const isPlain = !isExact && !hasType(event, flags) && alternatesOf(event, flags) === '';
  return (
    (isPlain && legacyCharacter(event)) || sequence(event.key.codePointAt(0)!, 'u', event, flags)
  );
}

function functionKey(event: KeyEvent, flags: number, cursorKeys: boolean): string {
  const { key, modifiers, type } = event;
  const isLegacy = (flags & (DISAMBIGUATE | EVENT_TYPES | ALL_KEYS)) === 0;
  const letter = LETTERS[key === 'KPBegin' ? 'Begin' : key];
  const control = CONTROLS[key];
  if (isLegacy && modifiers === 0 && letter && (cursorKeys || letter >= 'P')) return SS3 + letter;
  if (isLegacy && control) return legacyControl(control, modifiers);
  if (key === 'Escape' && modifiers === 0 && !(flags & (DISAMBIGUATE | ALL_KEYS))) return ESC;
  // These three stay as they are, so that a user can type `reset` after a program has crashed.
  if (control && key !== 'Escape' && (modifiers & ~LOCKS) === 0 && !(flags & ALL_KEYS)) {
    return type === 'release' ? '' : control;
  }
  const plain = { ...event, shifted: undefined, base: undefined };
  // F3 would look like a cursor report.
  if (key === 'F3') return sequence(13, '~', plain, flags);
  if (letter) return sequence(1, letter, plain, flags);
  const tilde = TILDES[key] ?? Infinity;
  if (tilde <= 24 || (isLegacy && key === 'Menu')) return sequence(tilde, '~', plain, flags);
  return sequence(control?.charCodeAt(0) ?? KEY_NUMBERS.get(key)!, 'u', plain, flags);
}

function legacyControl(control: string, modifiers: number): string {
  const prefix = modifiers & ALT ? ESC : '';
  if (control === '\t' && modifiers & SHIFT) return `${prefix}${CSI}Z`;
  return prefix + (control === '\x7f' && modifiers & CTRL ? '\b' : control);
}

/** Undefined where the old encoding has no bytes for the key. */
function legacyCharacter({ key, modifiers, shifted, base }: KeyEvent): string | undefined {
  if (modifiers === 0) return key;
  const isOnBase = key > '~' && base !== undefined && (modifiers & ~(CTRL | ALT)) === 0;
  const plain = isOnBase ? base : key;
  if (plain > '~') return undefined;
  const isShiftedLetter = modifiers & CTRL && plain >= 'a' && plain <= 'z';
  const takesShift =
    modifiers & SHIFT &&
    !isShiftedLetter &&
    (shifted !== undefined || (plain === ' ' && modifiers !== (SHIFT | ALT | CTRL)));
  const character = takesShift ? (shifted ?? plain) : plain;
  const rest = takesShift ? modifiers & ~SHIFT : modifiers;
  if (rest & ~(CTRL | ALT)) return undefined;
  const hasControl = rest & CTRL && !'`{|}'.includes(character);
  return (rest & ALT ? ESC : '') + ((hasControl && controlOf(character)) || character);
}

function hasType({ type }: KeyEvent, flags: number): boolean {
  return type !== 'press' && (flags & EVENT_TYPES) !== 0;
}

function alternatesOf({ modifiers, shifted, base }: KeyEvent, flags: number): string {
  if (!(flags & ALTERNATES)) return '';
  const [upper, onBase] = [modifiers & SHIFT ? shifted : undefined, base].map((key) =>
    key?.codePointAt(0),
  );
  return onBase ? `:${upper ?? ''}:${onBase}` : upper ? `:${upper}` : '';
}

/** `CSI number:alternates ; modifiers:type ; text final`, without the parts that say nothing. */
function sequence(number: number, final: string, event: KeyEvent, flags: number): string {
  const type = hasType(event, flags) ? `:${EVENT_NUMBERS.indexOf(event.type) + 1}` : '';
  const modifiers = event.modifiers !== 0 || type ? `${event.modifiers + 1}${type}` : '';
  const text =
    flags & TEXT ? [...(event.text ?? '')].map((each) => each.codePointAt(0)).join(':') : '';
  const fields = `${number}${alternatesOf(event, flags)};${modifiers};${text}`.replace(/;+$/, '');
  return `${CSI}${fields === '1' ? '' : fields}${final}`;
}
