// test, [ and [[.
import type { TestExpression } from 'unbash';
import { evaluateText } from './arithmetic.ts';
import { matches } from './pattern.ts';
import { unsupported, type Shell } from './shell.ts';
import { expandText } from './words.ts';

const ORDERS: Record<string, (sign: number) => boolean> = {
  '-eq': (sign) => sign === 0,
  '-ne': (sign) => sign !== 0,
  '-lt': (sign) => sign < 0,
  '-le': (sign) => sign <= 0,
  '-gt': (sign) => sign > 0,
  '-ge': (sign) => sign >= 0,
};

function unary(shell: Shell, operator: string, operand: string): boolean {
  if (operator === '-n' || operator === '-z') return (operand === '') === (operator === '-z');
  if (operator === '-t')
    return operand === '0' ? !shell.streams.input : shell.streams.out === shell.tty;
  throw unsupported('the test', operator, operand);
}

function binary(shell: Shell, left: string, operator: string, right: string): boolean {
  if (operator === '=' || operator === '==') return left === right;
  if (operator === '!=') return left !== right;
  if (operator === '<' || operator === '>') return operator === '<' ? left < right : left > right;
  if (!Object.hasOwn(ORDERS, operator)) throw unsupported('the test', left, operator, right);
  return ORDERS[operator](Number(evaluateText(shell, left) - evaluateText(shell, right)));
}

export function testWords(shell: Shell, words: string[]): boolean {
  for (const joiner of words.length > 3 ? ['-o', '-a'] : []) {
    const at = words.indexOf(joiner, 1);
    if (at < 0) continue;
    const sides = [words.slice(0, at), words.slice(at + 1)].map((side) => testWords(shell, side));
    return joiner === '-o' ? sides.some(Boolean) : sides.every(Boolean);
  }
  if (words.length < 2) return Boolean(words[0]);
  if (words[0] === '!' && !/^!?=/.test(words[1])) return !testWords(shell, words.slice(1));
  if (words.length === 2) return unary(shell, words[0], words[1]);
  if (words.length > 3) throw unsupported('the test', ...words);
  // Unlike [[, test reads 08 as eight.
  const decimal = (word: string): string =>
    words[1][0] === '-' ? word.replace(/^0+(?=\d)/, '') : word;
  return binary(shell, decimal(words[0]), words[1], decimal(words[2]));
}

export function testExpression(shell: Shell, node: TestExpression): boolean {
  switch (node.type) {
    case 'TestGroup':
      return testExpression(shell, node.expression);
    case 'TestNot':
      return testExpression(shell, node.operand) === (node.negations.length % 2 === 0);
    case 'TestLogical':
      return node.operands[node.operator === '&&' ? 'every' : 'some']((one) =>
        testExpression(shell, one),
      );
    case 'TestUnary':
      return unary(shell, node.operator, expandText(shell, node.operand));
  }
  const left = expandText(shell, node.left);
  if (/^[!=]?=$/.test(node.operator))
    return matches(shell, node.right, left) !== (node.operator === '!=');
  return binary(shell, left, node.operator, expandText(shell, node.right));
}
