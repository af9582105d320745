// The conversions of bash's printf.
import { excerpt } from '../../script/language.ts';
import { bytewise, characters, checkLength, repeat } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import { integerOf } from './arithmetic.ts';

interface Conversion {
  flags: string;
  width: number;
  precision?: number;
  letter: string;
}

/** Groups: flags, width, precision, letter. */
export const CONVERSION = /%([-+ #0']*)(\*|\d+)?(?:\.(\*|\d*))?(?:hh|ll|[hlLjz])?(.?)/gs;

/** Builds a conversion from a match; `next` gives the number for each `*`. */
export function conversionOf(match: readonly string[], next: () => number): Conversion {
  const width = match[2] === '*' ? next() : Number(match[2] ?? 0);
  const precision = match[3] === '*' ? next() : match[3] === undefined ? -1 : Number(match[3]);
  return {
    flags: width < 0 ? `${match[1]}-` : match[1],
    width: Math.abs(width),
    precision: precision < 0 ? undefined : precision,
    letter: match[4],
  };
}

function pad(text: string, { flags, width }: Conversion): string {
  const fill = repeat(' ', width - text.length);
  return flags.includes('-') ? text + fill : fill + text;
}

function padNumber(prefix: string, digits: string, conversion: Conversion, zeros: boolean): string {
  const { flags, width } = conversion;
  if (!zeros || !flags.includes('0') || flags.includes('-'))
    return pad(prefix + digits, conversion);
  return prefix + repeat('0', width - prefix.length - digits.length) + digits;
}

function signOf(negative: boolean, flags: string): string {
  return negative ? '-' : flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
}

const BASES: Record<string, number> = { o: 8, x: 16, X: 16 };

function formatInteger(value: bigint, conversion: Conversion): string {
  const { flags, precision, letter } = conversion;
  let digits = (value < 0n ? -value : value).toString(BASES[letter] ?? 10);
  if (precision === 0 && value === 0n) digits = '';
  digits = repeat('0', (precision ?? 0) - digits.length) + digits;
  let prefix = signOf(value < 0n, letter === 'd' || letter === 'i' ? flags : '');
  if (flags.includes('#') && letter === 'o' && digits[0] !== '0') digits = `0${digits}`;
  if (flags.includes('#') && /x/i.test(letter) && value !== 0n) prefix += `0${letter}`;
  if (letter === 'X') digits = digits.toUpperCase();
  return padNumber(prefix, digits, conversion, precision === undefined);
}

export const DECIMAL = /^([-+]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?$/i;

type Fraction = [top: bigint, bottom: bigint];

/** `top / bottom * base ** power`, with a tie going to the even number. */
function rounded([top, bottom]: Fraction, base: bigint, power: number): bigint {
  if (power >= 0) top *= base ** BigInt(power);
  else bottom *= base ** BigInt(-power);
  const whole = top / bottom;
  const twice = (top % bottom) * 2n;
  return twice > bottom || (twice === bottom && whole % 2n === 1n) ? whole + 1n : whole;
}

/** The binary fraction of 64 bits that is nearest to a decimal: what a long double would hold. */
function held(digits: string, exponent: number): Fraction {
  const scale = 10n ** BigInt(Math.abs(exponent));
  const exact: Fraction = exponent < 0 ? [BigInt(digits), scale] : [BigInt(digits) * scale, 1n];
  let shift = 64 - exact[0].toString(2).length + exact[1].toString(2).length;
  if (rounded(exact, 2n, shift) >> 64n > 0n) shift--;
  const top = rounded(exact, 2n, shift);
  return shift < 0 ? [top << BigInt(-shift), 1n] : [top, 1n << BigInt(shift)];
}

function withPoint(digits: bigint, places: number): string {
  const text = digits.toString().padStart(places + 1, '0');
  return places === 0 ? text : `${text.slice(0, -places)}.${text.slice(-places)}`;
}

/** `%f`, `%e` and `%g` of a DECIMAL, exactly. */
function formatFloat(decimal: string, conversion: Conversion): string {
  const [, sign, whole, fraction, exponent = '0'] = DECIMAL.exec(decimal) ?? [];
  const { flags, letter, precision = 6 } = conversion;
  checkLength(precision * 10_000);
  const value = held(whole + fraction, Number(exponent) - fraction.length);
  const general = letter.toLowerCase() === 'g';
  const places = general ? Math.max(precision - 1, 0) : precision;
  let power = value[0] === 0n ? 0 : String(value[0]).length - String(value[1]).length - 1;
  while (String(rounded(value, 10n, places - power)).length > places + 1) power++;
  const scientific = general ? power < -4 || power > places : letter.toLowerCase() === 'e';
  const shown = general && !scientific ? places - power : places;
  let digits = withPoint(rounded(value, 10n, scientific ? places - power : shown), shown);
  if (flags.includes('#')) digits += shown === 0 ? '.' : '';
  else if (general && shown > 0) digits = digits.replace(/\.?0*$/, '');
  if (scientific) digits += `e${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;
  if (letter < 'a') digits = digits.toUpperCase();
  return padNumber(signOf(sign === '-', flags), digits, conversion, true);
}

export function convert(argument: string, conversion: Conversion, written: string): string {
  const { letter, precision, width } = conversion;
  switch (letter) {
    case 's':
    case 'b':
    case 'q': {
      const text = letter === 'q' ? quoted(argument) : argument;
      if (width === 0 && precision === undefined) return text;
      return pad(bytewise(text).slice(0, precision), conversion);
    }
    case 'c':
      return pad(bytewise(argument)[0] ?? '\0', conversion);
    case 'd':
    case 'i':
      if (
        width === 0 &&
        precision === undefined &&
        conversion.flags === '' &&
        /^[1-9]\d{0,14}$/.test(argument)
      )
        return argument;
      return formatInteger(wholeNumber(argument), conversion);
  }
  if (/^[uoxX]$/.test(letter))
    return formatInteger(BigInt.asUintN(64, wholeNumber(argument)), conversion);
  if (!/^[efg]$/i.test(letter))
    throw new Unreadable(`printf cannot read the format ${excerpt(written)}`);
  const decimal = DECIMAL.test(argument.trim()) ? argument.trim() : String(wholeNumber(argument));
  return formatFloat(decimal, conversion);
}

export function wholeNumber(text: string): bigint {
  if (/^['"]/.test(text)) {
    const code = characters(text)[1]?.codePointAt(0) ?? 0;
    return BigInt(code >= 0xdc80 && code <= 0xdcff ? code & 0xff : code);
  }
  const value = text === '' ? 0n : integerOf(text);
  if (value === null) throw new Unreadable(`printf needs a number, but has "${excerpt(text)}"`);
  return value;
}

function quoted(argument: string): string {
  const text = characters(argument).join('');
  if (text === '') return "''";
  if (!/[\0-\x1f\x7f\p{Cs}]/u.test(text))
    return text.replace(/[ !"$&'()*,;<>?[\\\]^`{|}]|^[#~]|(?<=[:=])~/g, '\\$&');
  const spelled = (char: string): string =>
    "abEfnrtv\\'"["\x07\b\x1b\f\n\r\t\v\\'".indexOf(char)] ??
    (char.charCodeAt(0) & 0xff).toString(8).padStart(3, '0');
  return `$'${text.replace(/[\0-\x1f\x7f\p{Cs}\\']/gu, (char) => `\\${spelled(char)}`)}'`;
}
