// Formats with % and with braces: integers and strings, with a width and its padding.
import { excerpt } from '../../script/language.ts';
import { byteChar, joinTexts, repeat } from '../byte-text.ts';
import { rememberedByText } from '../remembered.ts';
import { refusal, type Language } from './syntax.ts';
import { characterOf, codeOf, integerOf, kindOf, show, type Value } from './values.ts';

const BASES: Record<string, number> = { x: 16, X: 16, o: 8, b: 2, u: 10 };

export const untilNul = (text: string): string =>
  text.includes('\0') ? text.split('\0', 1)[0] : text;

/** `spec` is written as in Python and Rust: `>5`, `*^5`, `02x`. */
export function formatField(value: Value, spec: string): string {
  if (spec === '' || (spec === '>d' && typeof value === 'number')) return show(value);
  const match = /^(?:([ -~])?([<>^])|(0))?([1-9]\d*)?([dxXobu]?)$/.exec(spec);
  if (!match) throw refusal(`the format ${excerpt(spec)}`);
  const [, fill = ' ', align = typeof value === 'number' ? '>' : '<', zero, width, letter] = match;
  let text = show(letter || zero ? integerOf(value) : value);
  if (letter in BASES) {
    if (integerOf(value) < 0) throw refusal(`a negative number in the format ${letter}`);
    text = integerOf(value).toString(BASES[letter]);
  }
  if (letter === 'X') text = text.toUpperCase();
  // The languages count bytes, UTF-16 units or characters.
  if (width && /[^\0-\x7f]/.test(text)) throw refusal('a width for text that is not ASCII');
  const room = Math.max(Number(width ?? 0) - text.length, 0);
  if (zero) return text.replace(/^-?/, (sign) => sign + repeat('0', room));
  const before = align === '>' ? room : align === '^' ? room >> 1 : 0;
  return repeat(fill, before) + text + repeat(fill, room - before);
}

/** What may follow the %. */
const CONVERSIONS: Partial<Record<Language, RegExp>> = {
  go: /^([-0]?\d*[dxXo]|-?([1-9]\d*)?[scv])$/,
  javascript: /^[ds]$/,
};
const C_CONVERSIONS = /^([-0]?\d*[diuxXo]|-?([1-9]\d*)?[sc])$/;

/** Text as it stands, or a conversion. */
type Piece = string | { written: string; letter: string; spec: string };

const piecesOf = rememberedByText((format) =>
  format.split(/(%[^a-z%]*[hl]*[a-z%]?)/i).map((piece, index): Piece => {
    if (index % 2 === 0 || piece === '%%') return index % 2 === 0 ? piece : '%';
    const letter = piece.slice(-1).replace('i', 'd');
    const width = piece.slice(1, -1).replace(/^-|^(?!0)/, (minus) => (minus ? '<' : '>'));
    return { written: piece.slice(1), letter, spec: /[scv]/.test(letter) ? width : width + letter };
  }),
);

export function formatPercent(format: string, args: Value[], language: Language): string {
  let used = 0;
  const pieces = piecesOf(format).map((piece) => {
    if (typeof piece === 'string') return piece;
    if (!(CONVERSIONS[language] ?? C_CONVERSIONS).test(piece.written))
      throw refusal(`the format ${excerpt(`%${piece.written}`)}`);
    return formatField(converted(args[used++], piece.letter, language), piece.spec);
  });
  if (used !== args.length) throw refusal('a format with more values than places');
  return joinTexts(pieces, '');
}

function converted(value: Value, letter: string, language: Language): Value {
  if (letter === 'c' && /^(c|perl)$/.test(language)) return byteChar(codeOf(value, 0xff));
  if (letter === 'c') return characterOf(value);
  if (letter !== 's' || !/^(c|go)$/.test(language)) return value;
  if (typeof value !== 'string') throw refusal(`%s with ${kindOf(value)}`);
  return language === 'c' ? untilNul(value) : value;
}

/** Python's and Rust's `{}`, `{0}` and `{name:spec}`. PowerShell has only `{0}`. */
export function formatBraces(
  format: string,
  args: Value[],
  named?: (name: string) => Value,
): string {
  let next = 0;
  let isNumbered = false;
  const pieces = format.split(/(\{\{|\}\}|\{[^{}]*\}|[{}])/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece === '{{' || piece === '}}') return piece[0];
    const [, key, spec = ''] = (named ? /^\{(\w*)(?::(.*))?\}$/ : /^\{(\d+)\}$/).exec(piece) ?? [];
    const value = key === '' ? args[next++] : /^\d/.test(key) ? args[Number(key)] : named?.(key);
    isNumbered ||= /^\d/.test(key);
    if (value === undefined || (isNumbered && next > 0))
      throw refusal(`the format ${excerpt(piece)}`);
    return formatField(value, spec);
  });
  return joinTexts(pieces, '');
}
