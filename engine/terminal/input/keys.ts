// What a key sends: as in xterm, by the modes that the program set, or by kitty's protocol.
import type { TerminalState } from '../types.ts';

type InputModes = Pick<TerminalState, 'modes' | 'keyboard' | 'level'>;

const ESC = '\x1b';
const CSI = '\x1b[';
const SS3 = '\x1bO';

const SHIFT = 1;
const ALT = 2;
const CTRL = 4;
const MODIFIER_PREFIX = /^(?:(c|ctrl|control)|(m|a|alt|meta)|s|shift)[-+](?=.)|^(\^)(?=.)/is;

const KITTY_DISAMBIGUATE = 1;
const KITTY_ALL_KEYS = 8;

/** `letter` keys end in that letter, `tilde` keys are `CSI number ~`, and the rest type a character. */
type Key = { letter: string } | { tilde: number } | { char: string; keypad?: string };

const TILDE_FUNCTION_KEYS = [15, 17, 18, 19, 20, 21, 23, 24];

const NAMED_KEYS = new Map<string, Key>([
  ...Object.entries<Key>({
    enter: { char: '\r' },
    tab: { char: '\t' },
    escape: { char: ESC },
    space: { char: ' ' },
    backspace: { char: '\x7f' },
    up: { letter: 'A' },
    down: { letter: 'B' },
    right: { letter: 'C' },
    left: { letter: 'D' },
    home: { letter: 'H' },
    end: { letter: 'F' },
    insert: { tilde: 2 },
    delete: { tilde: 3 },
    pageup: { tilde: 5 },
    pagedown: { tilde: 6 },
    kpenter: { char: '\r', keypad: 'M' },
  }),
  ...[...'PQRS'].map((letter, i): [string, Key] => [`f${i + 1}`, { letter }]),
  ...TILDE_FUNCTION_KEYS.map((tilde, i): [string, Key] => [`f${i + 5}`, { tilde }]),
  ...[...'pqrstuvwxy'].map((keypad, i): [string, Key] => [`kp${i}`, { char: `${i}`, keypad }]),
]);

const ALIASES = new Map(
  Object.entries({
    return: 'Enter',
    esc: 'Escape',
    del: 'Delete',
    pgup: 'PageUp',
    pgdn: 'PageDown',
    backtab: 'S-Tab',
  }),
);

/** The control characters that are not simply a letter's low five bits. */
const CONTROL_OF = new Map(
  Object.entries({
    ' ': '\0',
    '2': '\0',
    '3': ESC,
    '4': '\x1c',
    '5': '\x1d',
    '6': '\x1e',
    '7': '\x1f',
    '8': '\x7f',
    '/': '\x1f',
    '?': '\x7f',
    '\x7f': '\b',
  }),
);

/** Throws for a name that is no key. */
export function encodeKey(name: string, input: InputModes): string {
  const { key, modifiers } = parseKey(name);
  const kitty = (input.keyboard.kittyFlags & (KITTY_DISAMBIGUATE | KITTY_ALL_KEYS)) !== 0;
  if ('tilde' in key) return sequence(key.tilde, modifiers, '~');
  if ('letter' in key) {
    // F3 would look like a cursor report, so kitty's protocol moves it.
    if (kitty && key.letter === 'R') return sequence(13, modifiers, '~');
    if (modifiers !== 0) return sequence(1, modifiers, key.letter);
    if (input.level === 0) return ESC + key.letter;
    const application = !kitty && (input.modes['?1'] || key.letter >= 'P');
    return (application ? SS3 : CSI) + key.letter;
  }
  if (key.keypad && input.modes['?66'] && modifiers === 0) return SS3 + key.keypad;
  const extended = kitty
    ? kittyKey(key.char, modifiers, input.keyboard.kittyFlags)
    : otherKey(key.char, modifiers, input.keyboard.modifyOtherKeys);
  return extended ?? legacyKey(key.char, modifiers, input);
}

function parseKey(name: string): { key: Key; modifiers: number } {
  let modifiers = 0;
  let rest = name;
  for (;;) {
    rest = ALIASES.get(rest.toLowerCase()) ?? rest;
    const prefix = MODIFIER_PREFIX.exec(rest);
    if (!prefix) break;
    modifiers |= prefix[1] || prefix[3] ? CTRL : prefix[2] ? ALT : SHIFT;
    rest = rest.slice(prefix[0].length);
  }
  const named = NAMED_KEYS.get(rest.toLowerCase());
  if (named) return { key: named, modifiers };
  if ([...rest].length !== 1) {
    throw new Error(
      `unknown key ${JSON.stringify(name)}: use one character, or Enter, Tab, Escape, Space, ` +
        'Backspace, Delete, Insert, Up, Down, Left, Right, Home, End, PageUp, PageDown or F1 to F12, ' +
        'after any of C-, M- and S-; send words as text',
    );
  }
  // ^C is the usual way to write C-c, but M-X holds Shift down.
  const lower = /[A-Z]/.test(rest) ? rest.toLowerCase() : rest;
  if (lower !== rest && !(modifiers & CTRL)) modifiers |= SHIFT;
  return { key: { char: lower }, modifiers };
}

function sequence(number: number, modifiers: number, final: string): string {
  return `${CSI}${number}${modifiers === 0 ? '' : `;${modifiers + 1}`}${final}`;
}

function isText(char: string): boolean {
  return char >= ' ' && char !== '\x7f';
}

function shifted(char: string, modifiers: number): string {
  return modifiers & SHIFT ? char.toUpperCase() : char;
}

function kittyKey(char: string, modifiers: number, flags: number): string | null {
  const plain = isText(char) ? modifiers <= SHIFT : modifiers === 0 && char !== ESC;
  if (plain && !(flags & KITTY_ALL_KEYS)) return null;
  return sequence(char.codePointAt(0) ?? 0, modifiers, 'u');
}

/** xterm's modifyOtherKeys: level 1 takes what has no other encoding, and level 2 all with a modifier. */
function otherKey(char: string, modifiers: number, level: number): string | null {
  if (level === 0 || modifiers === 0) return null;
  if (modifiers === SHIFT && (isText(char) || char === '\t')) return null;
  const wellKnown = modifiers === ALT || controlOf(char) !== undefined;
  if (level === 1 && wellKnown) return null;
  return `${CSI}27;${modifiers + 1};${shifted(char, modifiers).codePointAt(0)}~`;
}

function controlOf(char: string): string | undefined {
  return /[@-~]/.test(char) ? String.fromCharCode(char.charCodeAt(0) & 0x1f) : CONTROL_OF.get(char);
}

function legacyKey(char: string, modifiers: number, { modes }: InputModes): string {
  let text = shifted(char, modifiers);
  if (char === '\t' && modifiers & SHIFT) text = `${CSI}Z`;
  else if (char === '\r' && modes['20']) text = '\r\n';
  else if (char === '\x7f' && modes['?67']) text = modifiers & CTRL ? char : '\b';
  else if (modifiers & CTRL) text = controlOf(char) ?? text;
  return modifiers & ALT ? ESC + text : text;
}

export function encodePaste(text: string, { modes }: InputModes): string {
  const typed = text.replace(/\r?\n/g, '\r');
  // Without its ESC, pasted text cannot close the bracket and go on as keys.
  return modes['?2004'] ? `${CSI}200~${typed.replaceAll(ESC, '')}${CSI}201~` : typed;
}
