// The palette, the special colours and the dynamic colours.
import { lists, NO_ANSWER, replyOsc, UNKNOWN_HERE } from '../actions/reply.ts';
import { parseColor } from '../colors/notation.ts';
import type { Machine } from '../machine.ts';
import { paletteColor } from '../palette.ts';
import type { Sequence } from '../parser/sequence.ts';
import type { Colors } from '../profiles/profile.ts';
import { XTERM } from '../sources.ts';
import { harmless } from '../words.ts';
import { colorStackControls } from './color-stack.ts';
import { type Control, family } from './define.ts';
import { osc } from './osc.ts';

const PALETTE_SIZE = 256;
/** Bold, underline, blink, inverse and italic: they follow the palette in its numbering. */
const SPECIAL_COLORS = 5;
const MAX_FIELDS = 2 * (PALETTE_SIZE + SPECIAL_COLORS);
const MOST_TOLD = 4;
const FIRST_DYNAMIC = 10;

/** From OSC 10 on: the key in `state().colors`, the words, and the theme's colour that it starts as. */
export const DYNAMIC_COLORS: [key: string, words: string, initial: keyof Colors][] = [
  ['foreground', 'default text colour', 'foreground'],
  ['background', 'default background', 'background'],
  ['cursor', 'cursor’s colour', 'cursor'],
  ['pointerForeground', 'pointer’s colour', 'foreground'],
  ['pointerBackground', 'pointer’s background', 'background'],
  ['tektronixForeground', 'Tektronix text colour', 'foreground'],
  ['tektronixBackground', 'Tektronix background', 'background'],
  ['selectionBackground', 'selection’s background', 'foreground'],
  ['tektronixCursor', 'Tektronix cursor’s colour', 'foreground'],
  ['selectionForeground', 'selection’s text colour', 'background'],
];

/** The present value of a colour, by its key in `state().colors`. */
export function colorOf({ device, profile }: Machine, key: string): string | undefined {
  if (device.colors[key]) return device.colors[key];
  const theme = profile.theme[device.dark ? 'dark' : 'light'];
  const initial = DYNAMIC_COLORS.find(([name]) => name === key)?.[2];
  if (initial) return theme[key as keyof Colors] ?? theme[initial];
  const index = Number(key);
  return index < PALETTE_SIZE ? (profile.theme.ansi?.[index] ?? paletteColor(index)) : '#000000';
}

/** `head` is what the reply repeats before the colour, such as `10` or `4;1`. */
function reportColor(term: Machine, key: string, head: string, withBell: boolean): void {
  const color = lists(term, 'OSC', parseInt(head, 10)) && colorOf(term, key);
  if (!color) {
    term.remark = NO_ANSWER;
    return;
  }
  const channels = [1, 3, 5].map((at) => color.slice(at, at + 2).repeat(2));
  replyOsc(term, `${head};rgb:${channels.join('/')}`, withBell);
}

/** Returns whether `spec` was understood. */
export function setColor(term: Machine, key: string, spec: string): boolean {
  const color = parseColor(spec, term.quirk('color-parsing'));
  if (color) term.device.colors = { ...term.device.colors, [key]: color };
  else term.remark = `unknown colour ${harmless(spec)}`;
  return color !== null;
}

export function forget(term: Machine, goes: (key: string) => boolean): void {
  const kept = Object.entries(term.device.colors).filter(([key]) => !goes(key));
  term.device.colors = Object.fromEntries(kept);
}

function pairs(data: string): [string, string][] {
  const fields = data.split(';', MAX_FIELDS);
  return fields.flatMap((field, n) =>
    n % 2 === 1 ? [[fields[n - 1], field] as [string, string]] : [],
  );
}

function isColor(term: Machine, spec: string): boolean {
  return parseColor(spec, term.peek('color-parsing')) !== null;
}

function requestWords(term: Machine, what: string, spec: string): string {
  if (spec === '?') return `ask for ${what}`;
  return isColor(term, spec) ? `set ${what} to ${harmless(spec)}` : `leave ${what} as it is`;
}

/** The index that a field names, if the terminal has that colour. */
function indexIn(term: Machine, field: string, first: number): number | null {
  if (term.peek('color-parsing') && !/^\d+$/.test(field)) return null;
  const index = first + (parseInt(field, 10) || 0);
  const end = PALETTE_SIZE + (lists(term, 'OSC', 5) ? SPECIAL_COLORS : 0);
  return index >= first && index < end ? index : null;
}

/** In xterm, the first request that is not understood ends the list. */
function explainIndexed(term: Machine, data: string, first: number, noun: string): string {
  const words: string[] = [];
  for (const [field, spec] of pairs(data)) {
    const index = indexIn(term, field, first);
    words.push(
      index === null
        ? `do nothing: there is no ${noun} ${harmless(field)}`
        : requestWords(term, `${noun} ${index - first}`, spec),
    );
    const isUnderstood = index !== null && (spec === '?' || isColor(term, spec));
    if (!isUnderstood && !term.peek('color-parsing')) break;
  }
  const more = words.length > MOST_TOLD ? [`and ${words.length - MOST_TOLD} more`] : [];
  return [...words.slice(0, MOST_TOLD), ...more].join('; ') || 'do nothing';
}

function explainDynamic(term: Machine, first: number, data: string): string {
  const words = data.split(';', DYNAMIC_COLORS.length - first).map((spec, n) => {
    const what = `the ${DYNAMIC_COLORS[first + n][1]}`;
    const resets = term.peek('color-parsing') === 'css' && spec !== '?' && !isColor(term, spec);
    return resets ? `reset ${what}` : spec && requestWords(term, what, spec);
  });
  return words.filter(Boolean).join('; ') || 'do nothing';
}

function indexed(code: number, first: number, noun: string, name: string): Control[] {
  return [
    osc(code, {
      name: `Set ${name}`,
      summary: `Set ${noun}s by number, as rgb:rr/gg/bb, #rrggbb or an X11 name, or with ? ask for them.`,
      source: XTERM,
      example: `\x1b]${code};1;rgb:ff/80/00\x07\x1b[31mtext\x1b]${code};1;?\x07`,
      data: 'number;colour',
      quirks: ['color-parsing'],
      explain: (term, data) => explainIndexed(term, data, first, noun),
      run(term, data, { endedByBell }) {
        if (!lists(term, 'OSC', code)) return term.ignore(UNKNOWN_HERE);
        if (data.split(';', MAX_FIELDS).length % 2 === 1 && term.quirk('color-parsing') === 'css')
          return term.ignore('a number has no colour after it');
        for (const [field, spec] of pairs(data)) {
          const index = indexIn(term, field, first);
          if (index !== null && spec === '?')
            reportColor(term, `${index}`, `${code};${index - first}`, endedByBell);
          else if (index !== null && setColor(term, `${index}`, spec)) continue;
          else if (!term.quirk('color-parsing')) return;
        }
      },
    }),
    osc(code + 100, {
      name: `Reset ${name}`,
      summary: `Reset the ${noun}s with these numbers, or all of them.`,
      source: XTERM,
      example: `\x1b]${code};1;blue\x07\x1b]${code + 100};1\x07\x1b[31mtext`,
      data: 'numbers',
      explain: (_, data) => (data ? `reset ${noun} ${harmless(data)}` : `reset all ${noun}s`),
      run(term, data) {
        const chosen = data.split(';', MAX_FIELDS).map((field) => first + parseInt(field, 10));
        forget(term, (key) => (data ? chosen.includes(Number(key)) : Number(key) >= first));
      },
    }),
  ];
}

/** Further fields go to the colours that follow. */
function setDynamic(term: Machine, first: number, data: string, { endedByBell }: Sequence): void {
  data.split(';', DYNAMIC_COLORS.length - first).forEach((spec, n) => {
    const [key] = DYNAMIC_COLORS[first + n];
    if (spec === '?') reportColor(term, key, `${FIRST_DYNAMIC + first + n}`, endedByBell);
    else if (!lists(term, 'OSC', FIRST_DYNAMIC + first + n)) {
      if (n === 0) term.ignore(UNKNOWN_HERE);
    } else if (!(spec && setColor(term, key, spec)) && term.quirk('color-parsing') === 'css')
      forget(term, (other) => other === key);
  });
}

function dynamic([key, words]: string[], index: number): Control[] {
  const code = FIRST_DYNAMIC + index;
  const name = key.replace(/[A-Z]/, ' $&').replace(/^./, (first) => first.toUpperCase());
  return [
    osc(code, {
      name: `Set ${name} Colour`,
      summary: `Set the ${words}, or with ? ask for it.`,
      source: XTERM,
      example: `\x1b]${code};#2060a0\x07text\x1b]${code};?\x07`,
      data: 'colour',
      quirks: ['color-parsing'],
      explain: (term, data) => explainDynamic(term, index, data),
      run: (term, data, sequence) => setDynamic(term, index, data, sequence),
    }),
    osc(code + 100, {
      name: `Reset ${name} Colour`,
      summary: `Reset the ${words}.`,
      source: XTERM,
      example: `\x1b]${code};#2060a0\x07\x1b]${code + 100}\x07text`,
      run: (term) => forget(term, (other) => other === key),
    }),
  ];
}

function specialSwitch(code: number): Control {
  return osc(code, {
    name: 'Enable Special Colour',
    summary: 'Choose whether an attribute is drawn in its special colour. The model skips it.',
    source: XTERM,
    example: `\x1b]${code};0;1\x07`,
    data: 'number;flag',
  });
}

export const colorControls = family('osc', [
  ...indexed(4, 0, 'palette colour', 'Palette Colour'),
  ...indexed(5, PALETTE_SIZE, 'special colour', 'Special Colour'),
  specialSwitch(6),
  specialSwitch(106),
  ...DYNAMIC_COLORS.flatMap(dynamic),
  ...colorStackControls,
]);
