// Format strings: printf's, Python's and Rust's braces, .NET's, and console.log's.
import { excerpt } from '../../script/language.ts';
import { byteChar, bytewise, character, characters, checkLength, repeat } from '../byte-text.ts';
import {
  CONVERSION,
  conversionOf,
  formatFloat,
  formatInteger,
  pad,
  type Conversion,
} from '../conversions.ts';
import { Unreadable } from '../errors.ts';
import {
  codeOf,
  Float,
  joined,
  numberOf,
  show,
  type Host,
  type Named,
  type Value,
} from './values.ts';

const unknown = (format: string): Unreadable =>
  new Unreadable(`cannot read the format ${excerpt(format)}`);

function argumentAt(args: Value[], index: number): Value {
  if (index >= args.length)
    throw new Unreadable('the format has more fields than there are values');
  return args[index];
}

/** Replaces each field, and stops at the size limit. */
function fill(format: string, field: RegExp, replace: (match: string[]) => string): string {
  let length = 0;
  return format.replace(field, (...match: string[]) => {
    const text = replace(match);
    checkLength((length += text.length));
    return text;
  });
}

function convertNumber(value: Value, conversion: Conversion, host: Host): string {
  if (/[efg]/i.test(conversion.letter)) return formatFloat(String(numberOf(value)), conversion, 53);
  const number = Math.trunc(codeOf(value));
  if (!Number.isSafeInteger(number)) throw new Unreadable(`${number} is too large to read exactly`);
  const isUnsigned = host.language === 'c' && !/[di]/.test(conversion.letter) && number < 0;
  return formatInteger(
    isUnsigned ? BigInt.asUintN(32, BigInt(number)) : BigInt(number),
    conversion,
  );
}

export function formatPercent(format: string, args: Value[], host: Host): string {
  const isC = host.language === 'c';
  let used = 0;
  const next = (): Value => argumentAt(args, used++);
  return fill(format, CONVERSION, (match) => {
    if (match[4] === '%') return '%';
    const conversion = conversionOf(match, () => numberOf(next()));
    const value = next();
    const letter = conversion.letter === 'v' && typeof value === 'number' ? 'd' : conversion.letter;
    const isTextInHex = host.language === 'go' && typeof value === 'string' && value.length !== 1;
    if (/^[diuoxXbeEfFgG]$/.test(letter) && !isTextInHex)
      return convertNumber(value, { ...conversion, letter }, host);
    if (!/^[scvt]$/.test(letter)) throw unknown(match[0]);
    const text = letter === 'c' ? (isC ? byteChar : character)(codeOf(value)) : show(value, host);
    if (conversion.width === 0 && conversion.precision === undefined && !isC) return text;
    const units = isC ? [...bytewise(letter === 'c' ? text : untilNul(text))] : characters(text);
    const kept = units.slice(0, conversion.precision);
    return pad(kept.join(''), conversion, kept.length);
  });
}

export function untilNul(text: string): string {
  return text.split('\0', 1)[0];
}

/** What follows the colon in Python's and Rust's braces. */
export function formatSpec(value: Value, spec: string, host: Host): string {
  const match = /^(?:(.)?([<>^]))?([-+ ]?#?0?)(\d*)(?:\.(\d+))?([sdxXobcefgEFG]?)$/su.exec(spec);
  if (!match) throw unknown(`{:${spec}}`);
  const [, filler, align, flags, width, places, type] = match;
  const isNumber = typeof value === 'number' || value instanceof Float;
  const precision = places === undefined ? undefined : Number(places);
  const fallback =
    precision === undefined
      ? value instanceof Float
        ? ''
        : 'd'
      : host.language === 'rust'
        ? 'f'
        : 'g';
  const letter = type || (isNumber ? fallback : '');
  let text: string;
  if (letter === 'c') text = character(numberOf(value));
  else if (letter === '' || letter === 's')
    text = characters(show(value, host)).slice(0, precision).join('');
  else {
    const zeroWidth = flags.includes('0') && !align ? Number(width) : 0;
    text = convertNumber(
      value,
      { flags: flags.replace('-', ''), width: zeroWidth, precision, letter },
      host,
    );
  }
  return aligned(
    text,
    Number(width),
    align ?? (isNumber ? '>' : '<'),
    filler ?? (flags.includes('0') ? '0' : ' '),
  );
}

export function aligned(text: string, width: number, align: string, filler: string): string {
  const gap = Math.max(width - characters(text).length, 0);
  const before = align === '>' ? gap : align === '^' ? gap >> 1 : 0;
  return repeat(filler, before) + text + repeat(filler, gap - before);
}

export function formatBraces(format: string, args: Value[], named: Named, host: Host): string {
  let used = 0;
  const valueOf = (key: string): Value => {
    if (/^\d*$/.test(key)) return argumentAt(args, key === '' ? used++ : Number(key));
    return named.get(key) ?? host.lookUp(key);
  };
  const whole = characters(format).join('');
  return fill(
    whole,
    /\{\{|\}\}|\{([^{}:]*)(?::((?:[^{}]|\{\w*\})*))?\}/g,
    ([field, key, spec = '']) => {
      if (key === undefined) return field[0];
      if (host.language === 'powershell') return formatDotNet(field, args, host);
      if (!/^\w*$/.test(key)) throw unknown(field);
      const value = valueOf(key);
      const filled = spec.replace(/\{(\w*)\}|([a-z_]\w*|[1-9]\d*)\$/gi, (_, inner, dollar) =>
        show(valueOf(inner ?? dollar), host),
      );
      return filled === '' ? show(value, host) : formatSpec(value, filled, host);
    },
  );
}

function formatDotNet(field: string, args: Value[], host: Host): string {
  const match = /^\{(\d+)(?:,\s*(-?)(\d+))?(?::([dxf])(\d*))?\}$/i.exec(field);
  if (!match) throw unknown(field);
  const [, index, left, width = '0', type, digits] = match;
  const value = argumentAt(args, Number(index));
  const letter = type === 'X' ? type : type?.toLowerCase();
  const precision = Number(digits || (letter === 'f' ? 2 : 1));
  const text = letter
    ? convertNumber(value, { flags: '', width: 0, precision, letter }, host)
    : show(value, host);
  return aligned(text, Number(width), left ? '<' : '>', ' ');
}

export function formatConsole([first, ...rest]: Value[], host: Host): string {
  if (first === undefined) return '';
  if (typeof first !== 'string' || rest.length === 0) return joined([first, ...rest], ' ', host);
  const text = fill(first, /%[sdifjoOc%]/g, ([field]) => {
    if (field === '%%') return '%';
    if (rest.length === 0) return field;
    const [value] = rest.splice(0, 1);
    if (/[joO]/.test(field)) throw unknown(field);
    if (field === '%s' || field === '%c') return field === '%s' ? show(value, host) : '';
    const number = Number(show(value, host));
    return String(field === '%i' ? Math.trunc(number) : number);
  });
  return joined([text, ...rest], ' ', host);
}
