import {
  ALWAYS_BRITISH,
  ASCII,
  BRITISH,
  type Charset,
  CHARSETS,
  CONSOLE_LINE_DRAWING,
  LATIN_1,
  LINE_DRAWING,
  SHORT_LINE_DRAWING,
} from '../charsets.ts';
import type { Machine } from '../machine.ts';
import { DEC, ECMA, XTERM } from '../sources.ts';
import { c0, type Control, esc, escNaming, family } from './define.ts';

const ISO_2022 = 'ECMA-35';

/** The set that this terminal has by the name of xterm's `set`, or why it has none. */
function ownSet(term: Machine, slot: number, set: Charset | undefined): Charset | string {
  if (set === ASCII && slot < 2) return set;
  const only = term.quirk('only-line-drawing');
  if (only && slot < 2 && set === LINE_DRAWING) return only === true ? set : CONSOLE_LINE_DRAWING;
  if (only === 'and-british' && slot < 2 && set === BRITISH) return ALWAYS_BRITISH;
  if (only) return 'this terminal has few character sets, and only G0 and G1';
  if (term.quirk('national-sets-always')) {
    if (set?.designator === 'A') return ALWAYS_BRITISH;
    if (set === LINE_DRAWING) return SHORT_LINE_DRAWING;
    return set?.national && set.level === 2 ? set : ASCII;
  }
  if (!set) return 'unknown character set';
  if (set.level > term.device.level) return `that set needs conformance level ${set.level}`;
  const refused = set.national && !term.modes.national;
  if (refused) term.remark = 'national sets need mode 42, so ASCII is used';
  return refused || (set.glyphs === null && term.device.level > 1) ? ASCII : set;
}

function designate(term: Machine, slot: number, set: Charset | undefined): void {
  const chosen = ownSet(term, slot, set);
  if (typeof chosen === 'string') return term.ignore(chosen);
  const { sets } = term.charsets;
  if (sets[slot] !== chosen) term.charsets = term.charsets.with({ sets: sets.with(slot, chosen) });
}

function designation(intermediate: string, slot: number, sets: readonly Charset[]): Control {
  const find = (name: string): Charset | undefined => sets.find((set) => set.designator === name);
  const size = sets === CHARSETS ? 94 : 96;
  const listed = sets.map((set) => `${set.designator} ${set.name}`).join(', ');
  const invoke = ['', '\x0e', '\x1bn', '\x1bo'][slot];
  return escNaming(intermediate, 'set', {
    id: size === 94 ? `SCS-G${slot}` : `SCS96-G${slot}`,
    mnemonic: 'SCS',
    name: `Designate G${slot}${size === 96 ? ' (96 characters)' : ''}`,
    summary: `Put a character set into G${slot}. The sets: ${listed}.`,
    source: DEC,
    example: `\x1b${intermediate}${size === 94 ? '0' : 'A'}${invoke}lqqk`,
    quirks: ['only-line-drawing', 'national-sets-always'],
    explain: (term) => `G${slot} becomes ${term.charsets.sets[slot].name}`,
    run: (term, name) => designate(term, slot, find(name)),
  });
}

function lockingShift(final: string, slot: number, half: 'left' | 'right'): Control {
  const right = half === 'right';
  const entry = {
    mnemonic: slot < 2 && !right ? ['SI', 'SO'][slot] : `LS${slot}${right ? 'R' : ''}`,
    name:
      slot < 2 && !right
        ? ['Shift In', 'Shift Out'][slot]
        : `Locking Shift ${slot}${right ? ' Right' : ''}`,
    summary: right ? `Show the bytes above 0x7F from G${slot}.` : `Show text from G${slot}.`,
    source: ISO_2022,
    example: right
      ? `\x1b${final}abc`
      : `\x1b${'()*+'[slot]}0${final < ' ' ? '' : '\x1b'}${final}lqk`,
    run(term: Machine): void {
      const side = right && term.quirk('national-sets-always') ? 'left' : half;
      if (term.dialect === 'ansi') term.charsets = term.charsets.with({ [side]: slot });
      else term.ignore('a VT52 has no shifts');
    },
  };
  return final < ' '
    ? c0(final, entry)
    : esc(final, { ...entry, unknownUnder: 'only-line-drawing' });
}

function singleShift(final: string, slot: number): Control {
  return esc(final, {
    mnemonic: `SS${slot}`,
    name: `Single Shift ${slot}`,
    summary: `Show the next character alone from G${slot}.`,
    source: ECMA,
    unknownUnder: 'only-line-drawing',
    example: `\x1b${'()*+'[slot]}0q\x1b${final}qq`,
    run(term) {
      if (term.quirk('national-sets-always')) term.ignore('this terminal has no single shifts');
      else term.charsets = term.charsets.with({ singleShift: slot });
    },
  });
}

function announcer(final: string, level: number): Control {
  return esc(` ${final}`, {
    mnemonic: `ACS${level}`,
    name: `ANSI Conformance Level ${level}`,
    summary:
      level < 3
        ? 'Put ASCII into G0 and G1, and use them left and right.'
        : 'Put ASCII into G0 and use it.',
    source: ISO_2022,
    example: `\x1b(0q\x1b ${final}q`,
    level: 3,
    run(term) {
      const sets = term.charsets.sets.with(0, ASCII);
      const change = level < 3 ? { sets: sets.with(1, ASCII), right: 1 } : { sets };
      term.charsets = term.charsets.with({ ...change, left: 0 });
    },
  });
}

function encoding(final: string, name: string): Control {
  return esc(`%${final}`, {
    id: `DOCS-${name.replace(' ', '-')}`,
    mnemonic: 'DOCS',
    name: `Select ${name}`,
    summary: `Ask for input to be read as ${name}. An xterm that started in UTF-8 stays in it.`,
    source: XTERM,
    example: `\x1b%${final}é`,
    run(term) {
      if (final === '@') term.ignore('the encoding is fixed');
    },
  });
}

export const charsetControls = family('charsets', [
  ...[...'()*+'].map((intermediate, slot) => designation(intermediate, slot, CHARSETS)),
  ...[...'-./'].map((intermediate, n) => designation(intermediate, n + 1, [LATIN_1])),
  lockingShift('\x0f', 0, 'left'),
  lockingShift('\x0e', 1, 'left'),
  lockingShift('n', 2, 'left'),
  lockingShift('o', 3, 'left'),
  lockingShift('~', 1, 'right'),
  lockingShift('}', 2, 'right'),
  lockingShift('|', 3, 'right'),
  singleShift('N', 2),
  singleShift('O', 3),
  announcer('L', 1),
  announcer('M', 2),
  announcer('N', 3),
  encoding('G', 'UTF-8'),
  encoding('@', 'ISO 8859-1'),
]);
