// Keys as xterm sends them, set up so that Alt sends ESC and Backspace sends DEL.
import { CONTROLS, controlOf, CSI, ESC, LETTERS, SS3, TILDES } from './key-forms.ts';
import {
  ALT,
  CTRL,
  eventOf,
  isCharacterKey,
  type KeyEvent,
  KEYPAD,
  LOCKS,
  NUM_LOCK,
  SHIFT,
} from './key-names.ts';
import type { InputModes } from './keys.ts';

/** The keypad's characters, each with its final byte in application mode. */
const APPLICATION_KEYS = '*j+k,l-m.n/o0p1q2r3s4t5u6v7w8x9y=X\rM';

export function xtermKey(event: KeyEvent, input: InputModes): string {
  if (event.type === 'release') return '';
  const modifiers = event.modifiers & (SHIFT | ALT | CTRL);
  const key = KEYPAD[event.key] ?? event.key;
  const isVt52 = input.level === 0;
  const parameter = modifiers === 0 || isVt52 ? '' : String(modifiers + 1);
  const [letter, tilde] = [LETTERS[key], TILDES[key]];
  if (tilde) return `${CSI}${tilde}${parameter && `;${parameter}`}~`;
  if (letter && isVt52) return ESC + letter;
  if (letter && parameter) return `${CSI}1;${parameter}${letter}`;
  if (letter) return (input.modes['?1'] || letter >= 'P' ? SS3 : CSI) + letter;

  const character = CONTROLS[key] ?? (isCharacterKey(key) ? typed(event, key) : undefined);
  if (character === undefined) return '';
  if (key === event.key)
    return otherKey(character, modifiers, input) ?? plainKey(character, modifiers, event, input);
  if (!input.modes['?66'] || event.modifiers & NUM_LOCK)
    return plainKey(character, 0, event, input);
  const final = APPLICATION_KEYS[APPLICATION_KEYS.indexOf(character) + 1];
  return `${isVt52 ? `${ESC}?` : SS3}${parameter}${final}`;
}

/** What the key would type without Alt, Control and the like. */
function typed({ modifiers, shifted, text }: KeyEvent, key: string): string {
  if (text !== undefined) return text;
  const onUs = eventOf(key, modifiers & (SHIFT | LOCKS));
  return onUs.shifted === shifted ? onUs.text! : (modifiers & SHIFT && shifted) || key;
}

function plainKey(
  character: string,
  modifiers: number,
  { base }: KeyEvent,
  { modes }: InputModes,
): string {
  if (character === '\t' && modifiers & SHIFT) return `${CSI}Z`;
  let text = character;
  if (character === '\x7f') text = backspace(modifiers, modes);
  else if (modifiers & CTRL)
    text = controlOf(character > '~' && base ? base : character) ?? character;
  if (text === '\r' && modes['20']) text = '\r\n';
  return modifiers & ALT ? ESC + text : text;
}

function backspace(modifiers: number, modes: InputModes['modes']): string {
  return Boolean(modes['?67']) === Boolean(modifiers & CTRL) ? '\x7f' : '\b';
}

/** modifyOtherKeys. Undefined for a key that keeps its plain bytes. */
function otherKey(character: string, modifiers: number, input: InputModes): string | undefined {
  const level = input.keyboard.modifyOtherKeys;
  if (
    level === 0 ||
    (character === '\t' && modifiers & SHIFT && (level === 1 || modifiers === SHIFT))
  )
    return undefined;
  const told =
    level === 1 ? toldAtLevel1(character, modifiers) : toldAtLevel2(character, modifiers);
  const code = character === '\x7f' ? backspace(modifiers, input.modes) : character;
  return told === 0 ? undefined : `${CSI}27;${told + 1};${code.codePointAt(0)}~`;
}

/** The modifiers that are reported. Level 1 leaves Alt out, and what has a well-known meaning. */
function toldAtLevel1(character: string, modifiers: number): number {
  const told = modifiers & ~ALT;
  const isAlt = told !== modifiers;
  if (character === '\x7f') return 0;
  if (character === '\r' || character === '\t') return isAlt && told & CTRL ? told & SHIFT : told;
  if (character === ESC || character === ' ') {
    const isTold = character === ESC ? isAlt : modifiers === (SHIFT | ALT | CTRL);
    return isTold ? told : 0;
  }
  const isKnown = controlOf(character) !== undefined && character !== '?';
  return told & CTRL && !isKnown ? told : 0;
}

function toldAtLevel2(character: string, modifiers: number): number {
  if (character === '\x7f' && modifiers === CTRL) return 0;
  const needsShift = character > ' ' && (character < '@' || character > '\x7f');
  return modifiers === SHIFT && needsShift ? 0 : modifiers;
}
