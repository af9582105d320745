// Bytes back to keys. The old encodings are read by running the encoders over every key.
import { quote } from '../words.ts';
import type { KeyInput, Meaning } from './events.ts';
import { CONTROLS, LETTERS, TILDES } from './key-forms.ts';
import {
  ALL_KEYS,
  ALT,
  eventOf,
  KEY_NUMBERS,
  KEYPAD,
  keyName,
  keyTyping,
  MIXES,
  SHIFT,
} from './key-names.ts';
import { encodeKeyEvent, type InputModes } from './keys.ts';
import { EVENT_NUMBERS } from './kitty-keys.ts';

const state = (modes: string[], keyboard: Partial<InputModes['keyboard']> = {}): InputModes => ({
  modes: Object.fromEntries(modes.map((id) => [id, true])),
  keyboard: { kittyFlags: 0, modifyOtherKeys: 0, ...keyboard },
  level: 4,
});

/** The commonest first. */
const STATES = [
  state([]),
  state(['?1', '?66']),
  state([], { modifyOtherKeys: 2 }),
  state([], { modifyOtherKeys: 1 }),
  state([], { legacy: 'kitty' }),
  state(['?67', '20']),
  state(['?67'], { modifyOtherKeys: 2 }),
];
/** How rxvt, tmux and the Linux console number these keys. */
const OTHER_TILDES = {
  1: 'Home',
  4: 'End',
  7: 'Home',
  8: 'End',
  11: 'F1',
  12: 'F2',
  13: 'F3',
  14: 'F4',
};
const NAMED_AT_MOST = 3;

let senders: Map<string, Set<string>> | undefined;

/** The keys that send these bytes without kitty's flags, the likeliest first. */
function sendersOf(bytes: string): string[] {
  if (!senders) {
    senders = new Map();
    // Control and a digit, or a key of the keypad, is the last that anyone means.
    const isRare = (key: string): boolean => key in KEYPAD || /^\d$/.test(key);
    const keys = [' ', ...ALL_KEYS].sort((a, b) => Number(isRare(a)) - Number(isRare(b)));
    for (const input of STATES) {
      for (const event of MIXES.flatMap((mix) => keys.map((key) => eventOf(key, mix)))) {
        const sent = encodeKeyEvent(event, input);
        senders.set(sent, (senders.get(sent) ?? new Set()).add(keyName(event)));
      }
    }
  }
  return [...(senders.get(bytes) ?? [])];
}

export function decodeText(text: string): Meaning {
  const isOne = [...text].length === 1;
  const alternatives = isOne ? [...new Set([keyName(keyTyping(text)), ...sendersOf(text)])] : [];
  return {
    kind: 'text',
    text,
    alternatives,
    ambiguous: false,
    description: `the text ${quote(text)}`,
  };
}

export function decodeKey(sequence: string): Meaning | undefined {
  const read = readNumbered(sequence) ?? readWithAlt(sequence);
  const known = sendersOf(sequence);
  const [key, ...alternatives] = new Set([
    ...(read && !known.includes(read.key) ? [read.key] : []),
    ...known,
  ]);
  if (key === undefined) return undefined;
  const found: KeyInput = { kind: 'key', type: 'press', ...read, key, alternatives };
  return { ...found, ambiguous: alternatives.length > 0, description: describeKey(found) };
}

function describeKey({ key, type, alternatives, text }: KeyInput): string {
  const more = alternatives.length - NAMED_AT_MOST;
  const others = [...alternatives.slice(0, NAMED_AT_MOST), ...(more > 0 ? [`${more} more`] : [])];
  return (
    `the key ${key}${{ press: '', repeat: ', held down', release: ', released' }[type]}` +
    (text ? `, which types ${quote(text)}` : '') +
    (others.length > 0 ? `, or ${others.join(', ')}` : '')
  );
}

type Read = Partial<KeyInput> & { key: string };

function readWithAlt(sequence: string): Read | undefined {
  const character = /^\x1b(\P{C})$/u.exec(sequence)?.[1];
  if (character === undefined) return undefined;
  const { key, modifiers } = keyTyping(character);
  return { key: keyName({ key, modifiers: modifiers | ALT }) };
}

const keyWith = (table: Record<string, unknown>, value: unknown): string | undefined =>
  Object.keys(table).find((key) => table[key] === value);

function characterOf(digits: string | undefined): string | undefined {
  const code = Number(digits);
  const character = digits && code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
  return character && !/\p{Cc}|\p{Cs}/u.test(character) ? character : undefined;
}

function keyNumbered(digits: string): string | undefined {
  const code = Number(digits);
  const named = [...KEY_NUMBERS].find(([, number]) => number === code)?.[0];
  return (
    named ??
    (code < 0x80 ? keyWith(CONTROLS, String.fromCharCode(code)) : undefined) ??
    characterOf(digits)
  );
}

/** `CSI key:shifted:base ; modifiers:type ; text final`, and xterm's `CSI 27 ; modifiers ; code ~`. */
function readNumbered(sequence: string): Read | undefined {
  const parts = /^\x1b\[([\d:]*)(?:;([\d:]*))?(?:;([\d:]*))?([A-Zu~])$/.exec(sequence);
  if (!parts) return undefined;
  const [, first, second = '', third = '', final] = parts;
  const [number, shifted, base] = first.split(':');
  const [held, kind] = second.split(':').map((digits) => Number(digits) || 1);
  const type = EVENT_NUMBERS.at((kind ?? 1) - 1);
  const modifiers = held - 1;
  let key: string | undefined;
  const isOther = number === '27' && final === '~';
  if (isOther) {
    const sent = keyNumbered(third);
    // Without Shift, a capital is typed with Caps Lock, which xterm does not report.
    key =
      sent?.length === 1 && (modifiers & SHIFT || /[A-Z]/.test(sent)) ? keyTyping(sent).key : sent;
  } else if (final === 'u') {
    key = keyNumbered(number);
  } else if (final === '~') {
    key =
      (OTHER_TILDES as Record<string, string>)[number] ??
      keyWith(TILDES, Number(number)) ??
      (Number(number) > 0xe000 ? keyNumbered(number) : undefined);
  } else if (number === '' || number === '1') {
    key = keyWith(LETTERS, final)?.replace('Begin', 'KPBegin');
  }
  if (key === undefined || type === undefined || modifiers > 0xff) return undefined;
  // Unless it has some of Shift, Alt and Control, this can only be a cursor report.
  if (final === 'R' && (modifiers === 0 || modifiers > 7)) return undefined;
  const text = isOther ? '' : third.split(':').map(characterOf).join('');
  const extras = Object.entries({ text, shifted: characterOf(shifted), base: characterOf(base) });
  return {
    key: keyName({ key, modifiers }),
    type,
    ...Object.fromEntries(extras.filter(([, value]) => value)),
  };
}
