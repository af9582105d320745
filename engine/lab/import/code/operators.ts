import { byteChar, character, checkLength, repeat } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import { formatBraces, formatPercent } from './format.ts';
import {
  codeOf,
  dataOf,
  Float,
  float,
  isTrue,
  itemsOf,
  joined,
  numberOf,
  Outside,
  range,
  show,
  stringOf,
  wrong,
  type Host,
  type Value,
} from './values.ts';

const listOf = (value: Value): Value[] => (Array.isArray(value) ? value : [value]);

export function unary(operator: string, value: Value, host: Host): Value {
  if (operator === '!') return !isTrue(value, host);
  const number = numberOf(value);
  const result = operator === '-' ? 0 - number : operator === '~' ? -number - 1 : number;
  return value instanceof Float ? new Float(result) : result;
}

export function binary(operator: string, left: Value, right: Value, host: Host): Value {
  const { language } = host;
  if (operator === '<<' && left instanceof Outside && /\bc(out|err)$/.test(left.path)) {
    const word = right instanceof Outside ? /\b(endl|flush)$/.exec(right.path)?.[1] : undefined;
    host.print(word === undefined ? show(right, host) : word === 'endl' ? '\n' : '');
    return left;
  }
  for (const side of [left, right]) if (side instanceof Outside) throw wrong(side, '');
  if (operator === '-f') return formatBraces(stringOf(left), listOf(right), new Map(), host);
  if (operator === '-join') return joined(listOf(left), stringOf(right), host);
  if (operator === 'in')
    return typeof right === 'string'
      ? right.includes(stringOf(left))
      : itemsOf(right, host).includes(left);
  if (operator.startsWith('..')) return span(operator, left, right, host);
  if (operator === '%' && typeof left === 'string' && language === 'python')
    return formatPercent(left, listOf(right), host);
  if (operator === '*' && language === 'python' && typeof left === 'number')
    [left, right] = [right, left];
  if (operator === '*' && typeof left === 'string' && /^(python|powershell)$/.test(language))
    return repeat(left, numberOf(right));
  if (Array.isArray(left) && (operator === '*' || operator === '+')) {
    const list = left;
    host.sink.spend(operator === '*' ? list.length * numberOf(right) : list.length / 32);
    return operator === '+'
      ? list.concat(right)
      : range(0, numberOf(right), 1, host).flatMap(() => list);
  }
  const strings = [left, right].filter((side) => typeof side === 'string').length;
  if (
    operator === '+' &&
    (strings === 2 || (strings === 1 && /^(javascript|powershell)$/.test(language)))
  ) {
    const [first, second] = [show(left, host), show(right, host)];
    checkLength(first.length + second.length);
    return first + second;
  }
  if (operator === '==' || operator === '!=')
    return areEqual(left, right, host) === (operator === '==');
  // In C, Go and Rust a character is a number.
  const asNumber = /^(c|go|rust)$/.test(language) || strings === 2 ? codeOf : numberOf;
  const isFloat = left instanceof Float || right instanceof Float;
  return arithmetic(operator, asNumber(left), asNumber(right), isFloat, host);
}

function areEqual(left: Value, right: Value, { language }: Host): boolean {
  if (left === null || right === null || (typeof left === 'string' && typeof right === 'string'))
    return left === right;
  const asNumber = /^(c|go|rust)$/.test(language) ? codeOf : numberOf;
  return asNumber(left) === asNumber(right);
}

function span(operator: string, left: Value, right: Value, host: Host): Value {
  const [from, to] = [codeOf(left), codeOf(right)];
  const step = host.language === 'powershell' && to < from ? -1 : 1;
  const isInclusive = operator === '..=' || host.language === 'powershell';
  const codes = range(from, isInclusive ? to + step : to, step, host);
  return typeof left === 'string' ? codes.map(character) : codes;
}

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
};

const CALCULATIONS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '//': (a, b) => Math.floor(a / b),
  '%': (a, b) => a % b,
  '**': (a, b) => a ** b,
  '<<': (a, b) => a * 2 ** b,
  '>>': (a, b) => Math.floor(a / 2 ** b),
  '&': (a, b) => Number(BigInt(Math.trunc(a)) & BigInt(Math.trunc(b))),
  '|': (a, b) => Number(BigInt(Math.trunc(a)) | BigInt(Math.trunc(b))),
  '^': (a, b) => Number(BigInt(Math.trunc(a)) ^ BigInt(Math.trunc(b))),
};

function arithmetic(operator: string, a: number, b: number, isFloat: boolean, host: Host): Value {
  if (operator in COMPARISONS) return COMPARISONS[operator](a, b);
  const isPython = host.language === 'python';
  let result = CALCULATIONS[operator](a, b);
  if (isPython && operator === '%' && result * b < 0) result += b;
  if (!(Math.abs(result) <= Number.MAX_SAFE_INTEGER))
    throw new Unreadable('the arithmetic has no exact result');
  if (isFloat || (isPython && (operator === '/' || !Number.isInteger(result))))
    return float(result, host);
  return /^(c|go|rust)$/.test(host.language) ? Math.trunc(result) : result;
}

export function cast(type: string, value: Value, host: Host): Value {
  if (value === null || /\*|void/.test(type)) return value;
  if (type === 'bytes') return dataOf(value);
  if (type === 'string') return show(value, host);
  if (type.includes('char')) return (host.language === 'c' ? byteChar : character)(codeOf(value));
  if (/^(f\d\d|float\d*|double)$/.test(type)) return float(numberOf(value), host);
  if (host.language === 'powershell' && type === 'int' && !Number.isInteger(codeOf(value))) {
    const number = numberOf(value);
    return Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);
  }
  if (/^(u8|uint8(_t)?|byte)$/.test(type)) return codeOf(value) & 0xff;
  if (/int|long|short|size|unsigned|rune|^[ui]\d+$/.test(type)) return Math.trunc(codeOf(value));
  throw new Unreadable(`cannot read a cast to ${type}`);
}
