// The palette, the special colours and the dynamic colours.
import { lists, NO_ANSWER, replyCsi, replyOsc } from '../actions/reply.ts';
import { parseColor } from '../colors/notation.ts';
import type { Machine } from '../machine.ts';
import { paletteColor } from '../palette.ts';
import type { Sequence } from '../parser/sequence.ts';
import type { Colors } from '../profiles/profile.ts';
import { XTERM } from '../sources.ts';
import { harmless } from '../words.ts';
import { type Control, csi, family, number } from './define.ts';
import { osc } from './osc.ts';

const PALETTE_SIZE = 256;
/** Bold, underline, blink, inverse and italic: they follow the palette in its numbering. */
const SPECIAL_COLORS = 5;
const MAX_FIELDS = 2 * (PALETTE_SIZE + SPECIAL_COLORS);
const STACK_DEPTH = 10;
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
  const initial = DYNAMIC_COLORS.find(([name]) => name === key)?.[2];
  if (initial) return profile.theme[device.dark ? 'dark' : 'light'][initial];
  return Number(key) < PALETTE_SIZE ? paletteColor(Number(key)) : '#000000';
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
function setColor(term: Machine, key: string, spec: string): boolean {
  const color = parseColor(spec);
  if (color) term.device.colors = { ...term.device.colors, [key]: color };
  else term.remark = `unknown colour ${harmless(spec)}`;
  return color !== null;
}

function forget(term: Machine, goes: (key: string) => boolean): void {
  const kept = Object.entries(term.device.colors).filter(([key]) => !goes(key));
  term.device.colors = Object.fromEntries(kept);
}

function pairs(data: string): [string, string][] {
  const fields = data.split(';', MAX_FIELDS);
  return fields.flatMap((field, n) =>
    n % 2 === 1 ? [[fields[n - 1], field] as [string, string]] : [],
  );
}

function requestWords(what: string, spec: string): string {
  if (spec === '?') return `ask for ${what}`;
  return parseColor(spec) ? `set ${what} to ${harmless(spec)}` : `leave ${what} as it is`;
}

/** The requests up to the first that is not understood, since that ends the list. */
function explainIndexed(data: string, first: number, noun: string): string {
  const words: string[] = [];
  for (const [field, spec] of pairs(data)) {
    const n = parseInt(field, 10) || 0;
    const exists = n >= 0 && first + n < PALETTE_SIZE + SPECIAL_COLORS;
    words.push(
      exists ? requestWords(`${noun} ${n}`, spec) : `do nothing: there is no ${noun} ${n}`,
    );
    if (!exists || (spec !== '?' && !parseColor(spec))) break;
  }
  const more = words.length > MOST_TOLD ? [`and ${words.length - MOST_TOLD} more`] : [];
  return [...words.slice(0, MOST_TOLD), ...more].join('; ') || 'do nothing';
}

function explainDynamic(first: number, data: string): string {
  const words = data
    .split(';', DYNAMIC_COLORS.length - first)
    .map((spec, n) => spec && requestWords(`the ${DYNAMIC_COLORS[first + n][1]}`, spec));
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
      explain: (_, data) => explainIndexed(data, first, noun),
      run(term, data, { endedByBell }) {
        for (const [field, spec] of pairs(data)) {
          const index = first + (parseInt(field, 10) || 0);
          if (index < first || index >= PALETTE_SIZE + SPECIAL_COLORS) return;
          if (spec === '?') reportColor(term, `${index}`, `${code};${index - first}`, endedByBell);
          else if (!setColor(term, `${index}`, spec)) return;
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
    else if (spec) setColor(term, key, spec);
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
      explain: (_, data) => explainDynamic(index, data),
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

const STACK_EXAMPLE = '\x1b[#P\x1b]4;1;blue\x07\x1b[#R\x1b[#Q\x1b[31mred again';

export const colorControls = family('osc', [
  ...indexed(4, 0, 'palette colour', 'Palette Colour'),
  ...indexed(5, PALETTE_SIZE, 'special colour', 'Special Colour'),
  specialSwitch(6),
  specialSwitch(106),
  ...DYNAMIC_COLORS.flatMap(dynamic),
  csi('#P', {
    mnemonic: 'XTPUSHCOLORS',
    name: 'Push Colours',
    summary: `Save all colours on a stack of ${STACK_DEPTH}, or in the slot given.`,
    source: XTERM,
    example: STACK_EXAMPLE,
    params: [number('slot', 0)],
    run(term, slot) {
      const { device } = term;
      const top = slot || device.colorStackTop + 1;
      if (top > STACK_DEPTH) return term.ignore(`the stack of colours has ${STACK_DEPTH} slots`);
      device.colorStack = Object.assign([...device.colorStack], { [top - 1]: device.colors });
      device.colorStackTop = top;
      if (!slot) device.colorStackPeak = Math.max(device.colorStackPeak, top);
    },
  }),
  csi('#Q', {
    mnemonic: 'XTPOPCOLORS',
    name: 'Pop Colours',
    summary: 'Restore the colours saved last, or those in the slot given.',
    source: XTERM,
    example: STACK_EXAMPLE,
    params: [number('slot', 0)],
    run(term, slot) {
      const index = (slot || term.device.colorStackTop) - 1;
      const colors = term.device.colorStack[index];
      if (colors) Object.assign(term.device, { colors, colorStackTop: index });
      else term.ignore('nothing was saved on the stack of colours');
    },
  }),
  csi('#R', {
    mnemonic: 'XTREPORTCOLORS',
    optional: 'XTREPORTCOLORS',
    name: 'Report Colour Stack',
    summary: 'Ask how deep the stack of colours is and has been.',
    source: XTERM,
    example: STACK_EXAMPLE,
    run: (term) => replyCsi(term, `?${term.device.colorStackTop};${term.device.colorStackPeak}#Q`),
  }),
]);
