import {
  parse,
  type ArithmeticBinary,
  type ArithmeticExpression,
  type ArithmeticWord,
} from 'unbash';
import { excerpt } from '../../script/language.ts';
import { Unreadable } from '../errors.ts';
import { remembered, rememberedByText } from '../remembered.ts';
import { unsupported, type Shell } from './shell.ts';
import { expandParts, substitute } from './words.ts';

export const STEPS_OF_A_TERM = 0.125;

const NAME = /^\$?([a-z_]\w*|(?<=\$)[\d#?])(?:\[(.*)\])?$/is;

const OPERATORS: Record<string, (a: bigint, b: bigint) => bigint | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / divisor(b),
  '%': (a, b) => a % divisor(b),
  '**': (a, b) => (b < 0n || b > 4096n ? divisor(0n, 'an exponent out of range') : a ** b),
  '<<': (a, b) => a << (b & 63n),
  '>>': (a, b) => a >> (b & 63n),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  ',': (_a, b) => b,
};

function divisor(value: bigint, fault: string = 'a division by zero'): bigint {
  if (value === 0n) throw new Unreadable(`the arithmetic has ${fault}`);
  return value;
}

/** The value of up to 15 digits that do not make an octal number, or else -1. */
function smallDecimal(text: string): number {
  const { length } = text;
  if (length === 0 || length > 15 || (length > 1 && text[0] === '0')) return -1;
  let value = 0;
  for (let at = 0; at < length; at++) {
    const digit = text.charCodeAt(at) - 0x30;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return value;
}

/** A number as C and the shell write it; `null` if it is none. */
export function integerOf(text: string): bigint | null {
  const small = smallDecimal(text);
  if (small >= 0) return BigInt(small);
  const [, sign, digits] =
    /^\s*([-+]?)(0x[\da-f]{1,32}|0[0-7]{0,64}|[1-9]\d{0,40})\s*$/i.exec(text) ?? [];
  if (!digits) return null;
  const value = BigInt(/^0\d/.test(digits) ? `0o${digits}` : digits);
  return sign === '-' ? -value : value;
}

const parseSum = rememberedByText((text) => parse(`((${text}))`));

export function evaluateText(shell: Shell, text: string): bigint {
  const number = integerOf(text) ?? (text.trim() === '' ? 0n : null);
  if (number !== null) return number;
  const [, base, digits] = /^\s*([1-3]?\d)#([\da-z]{1,10})\s*$/i.exec(text) ?? [];
  if (base && [...digits].every((digit) => parseInt(digit, 36) < Number(base))) {
    return BigInt(parseInt(digits, Number(base)) || 0);
  }
  shell.sink.spend(4 + (text.length >> 4));
  const { commands, errors } = parseSum(text);
  const node = commands[0]?.command;
  const expression =
    node?.type === 'ArithmeticCommand' && !errors?.length ? node.expression : undefined;
  const isStuck = expression?.type === 'ArithmeticWord' && !NAME.test(expression.value);
  if (!expression || isStuck) throw new Unreadable(`${excerpt(text)} is not a whole number`);
  return shell.sink.nested(() => evaluate(shell, expression));
}

export function evaluate(shell: Shell, node: ArithmeticExpression | undefined): bigint {
  if (!node) return 0n;
  shell.sink.spend(STEPS_OF_A_TERM);
  switch (node.type) {
    case 'ArithmeticGroup':
      return evaluate(shell, node.expression);
    case 'ArithmeticTernary':
      return evaluate(shell, evaluate(shell, node.test) ? node.consequent : node.alternate);
    case 'ArithmeticCommandExpansion':
      return evaluateText(shell, substitute(shell, node));
    case 'ArithmeticWord':
      return wordValue(shell, node);
    case 'ArithmeticBinary': {
      const result = binary(shell, node);
      return typeof result === 'bigint' ? BigInt.asIntN(64, result) : result ? 1n : 0n;
    }
  }
  const value = evaluate(shell, node.operand);
  if (node.operator === '++' || node.operator === '--') {
    const changed = assign(shell, node.operand, value + (node.operator === '++' ? 1n : -1n));
    return node.prefix ? changed : value;
  }
  if (node.operator === '!') return BigInt(!value);
  return node.operator === '-' ? -value : node.operator === '~' ? ~value : value;
}

const readWord = remembered(({ value, parts }: ArithmeticWord) => {
  const [, name, index]: (string | undefined)[] = NAME.exec(value) ?? [];
  return { name, index, number: parts ? null : integerOf(value) };
});

function wordValue(shell: Shell, word: ArithmeticWord): bigint {
  const { name, index, number } = readWord(word);
  if (number !== null) return number;
  if (word.value === '') throw new Unreadable('the arithmetic lacks an operand');
  if (!name) return evaluateText(shell, word.parts ? expandParts(shell, word.parts) : word.value);
  const values = shell.values(name);
  return evaluateText(shell, values.at(index ? Number(evaluateText(shell, index)) : 0) ?? '');
}

function binary(shell: Shell, { operator, left, right }: ArithmeticBinary): bigint | boolean {
  if (operator === '&&') return !!evaluate(shell, left) && !!evaluate(shell, right);
  if (operator === '||') return !!evaluate(shell, left) || !!evaluate(shell, right);
  if (operator === '=') return assign(shell, left, evaluate(shell, right));
  const plain = Object.hasOwn(OPERATORS, operator);
  const apply = OPERATORS[plain ? operator : operator.slice(0, -1)];
  if (!apply) throw unsupported('the operator', operator);
  const result = apply(evaluate(shell, left), evaluate(shell, right));
  return plain ? result : assign(shell, left, BigInt.asIntN(64, BigInt(result)));
}

function assign(shell: Shell, target: ArithmeticExpression, value: bigint): bigint {
  const { name, index } = target.type === 'ArithmeticWord' ? readWord(target) : {};
  if (!name) throw new Unreadable('the arithmetic assigns to what is no variable');
  shell.set(name, String(value), index ? Number(evaluateText(shell, index)) : 0);
  return value;
}
