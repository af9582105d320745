import {
  parse,
  type ArithmeticBinary,
  type ArithmeticExpression,
  type ArithmeticWord,
} from 'unbash';
import { excerpt } from '../../script/language.ts';
import { Unreadable } from '../errors.ts';
import { unsupported, type Shell } from './shell.ts';
import { expandParts, substitute } from './words.ts';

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

/** A number as C and the shell write it; `null` if it is none. */
export function integerOf(text: string): bigint | null {
  if (/^[1-9]\d{0,14}$/.test(text)) return BigInt(Number(text));
  const [, sign, digits] =
    /^\s*([-+]?)(0x[\da-f]{1,32}|0[0-7]{0,64}|[1-9]\d{0,40})\s*$/i.exec(text) ?? [];
  if (!digits) return null;
  const value = BigInt(/^0\d/.test(digits) ? `0o${digits}` : digits);
  return sign === '-' ? -value : value;
}

export function evaluateText(shell: Shell, text: string): bigint {
  const number = text.trim() === '' ? 0n : integerOf(text);
  if (number !== null) return number;
  const [, base, digits] = /^\s*([1-3]?\d)#([\da-z]{1,10})\s*$/i.exec(text) ?? [];
  if (base && [...digits].every((digit) => parseInt(digit, 36) < Number(base))) {
    return BigInt(parseInt(digits, Number(base)) || 0);
  }
  shell.sink.spend(4 + (text.length >> 4));
  const { commands, errors } = parse(`((${text}))`);
  const node = commands[0]?.command;
  const expression =
    node?.type === 'ArithmeticCommand' && !errors?.length ? node.expression : undefined;
  const isStuck = expression?.type === 'ArithmeticWord' && !NAME.test(expression.value);
  if (!expression || isStuck) throw new Unreadable(`${excerpt(text)} is not a whole number`);
  return shell.sink.nested(() => evaluate(shell, expression));
}

export function evaluate(shell: Shell, node: ArithmeticExpression | undefined): bigint {
  if (!node) return 0n;
  shell.sink.spend(0.125);
  switch (node.type) {
    case 'ArithmeticGroup':
      return evaluate(shell, node.expression);
    case 'ArithmeticTernary':
      return evaluate(shell, evaluate(shell, node.test) ? node.consequent : node.alternate);
    case 'ArithmeticCommandExpansion':
      return evaluateText(shell, substitute(shell, node));
    case 'ArithmeticWord':
      return wordValue(shell, node);
    case 'ArithmeticBinary':
      return BigInt.asIntN(64, BigInt(binary(shell, node)));
  }
  const value = evaluate(shell, node.operand);
  if (node.operator === '++' || node.operator === '--') {
    const changed = assign(shell, node.operand, value + (node.operator === '++' ? 1n : -1n));
    return node.prefix ? changed : value;
  }
  if (node.operator === '!') return BigInt(!value);
  return node.operator === '-' ? -value : node.operator === '~' ? ~value : value;
}

function wordValue(shell: Shell, word: ArithmeticWord): bigint {
  const [, name, index] = NAME.exec(word.value) ?? [];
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
  const [, name, index] = NAME.exec(target.type === 'ArithmeticWord' ? target.value : '') ?? [];
  if (!name) throw new Unreadable('the arithmetic assigns to what is no variable');
  shell.set(name, String(value), index ? Number(evaluateText(shell, index)) : 0);
  return value;
}
