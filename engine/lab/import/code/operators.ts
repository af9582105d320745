// The operators, each only for the operands with which its result is certain.
import { checkLength, repeat } from '../byte-text.ts';
import { formatPercent, untilNul } from './format.ts';
import type { Program } from './program.ts';
import { refusal, type Language } from './syntax.ts';
import { bytes, int32, itemsOf, kindOf, numberOf, show, textOf, type Value } from './values.ts';

const CONCATENATIONS: Partial<Record<Language, RegExp>> = {
  python: /^(text \+ text|bytes \+ bytes)$/,
  javascript: /^(text \+ (text|int)|int \+ text)$/,
  go: /^text \+ text$/,
  rust: /^text \+ text$/,
  powershell: /^(text \+ (text|int|char)|char \+ text)$/,
  perl: /^(text|int) \. (text|int)$/,
};

const REPETITIONS: Partial<Record<Language, RegExp>> = {
  python: /^((text|bytes) \* int|int \* (text|bytes))$/,
  powershell: /^text \* int$/,
  perl: /^(text|int) x int$/,
};

/** C's characters are integers everywhere but after `cout <<`. */
export const promoted = (value: Value, language: Language): Value =>
  language === 'c' && kindOf(value) === 'char' ? textOf(value).charCodeAt(0) : value;

export function repeated(text: string, count: Value): string {
  if (numberOf(count) < 0) throw refusal('a repetition with a negative count');
  return repeat(text, numberOf(count));
}

export function operate(left: Value, operator: string, right: Value, program: Program): Value {
  const { language } = program;
  if (operator === '<<' && /^(std\.)?cout$/.test(kindOf(left))) {
    const manipulator = /^(?:std\.)?(endl|flush)$/.exec(kindOf(right))?.[1];
    program.print(
      manipulator ? (manipulator === 'endl' ? '\n' : '') : untilNul(show(right)),
      'stdio',
    );
    if (kindOf(right) === 'char' && show(right) === '\0') program.print('\0', 'stdio');
    if (manipulator) program.flush();
    return left;
  }
  [left, right] = [promoted(left, language), promoted(right, language)];
  const shape = `${kindOf(left)} ${operator} ${kindOf(right)}`;
  const piece = (value: Value): string => (typeof value === 'number' ? show(value) : textOf(value));
  const result = (text: string): Value => (shape.includes('bytes') ? bytes(text) : text);
  if (CONCATENATIONS[language]?.test(shape)) {
    checkLength(piece(left).length + piece(right).length);
    return result(piece(left) + piece(right));
  }
  const [text, count] = typeof right === 'number' ? [left, right] : [right, left];
  if (REPETITIONS[language]?.test(shape)) return result(repeated(piece(text), count));
  if (language === 'python' && shape.startsWith('text %')) {
    const args = shape.endsWith('tuple') ? itemsOf(right) : [right];
    return formatPercent(textOf(left), args, language);
  }
  if (shape === 'size - int') return { kind: 'size', number: numberOf(left) - numberOf(right) };
  if (typeof left !== 'number' || typeof right !== 'number') throw refusal(shape);
  const number = arithmetic(left, operator, right, language);
  // Rust may have inferred an unsigned type, and JavaScript has a negative zero.
  const isOdd =
    language === 'rust' ? number < 0 : language === 'javascript' && Object.is(number, -0);
  if (Number.isNaN(number) || isOdd)
    throw refusal(`this ${operator}, whose result depends on the type of its numbers`);
  return int32(number);
}

/** NaN where the languages or their types disagree. */
function arithmetic(a: number, operator: string, b: number, language: Language): number {
  if (operator === '+') return a + b;
  if (operator === '-') return a - b;
  if (operator === '*') return a * b;
  if (a < 0 || b < 0) return NaN;
  if (operator === '**' && /python|javascript|perl/.test(language)) return Math.round(a ** b);
  if (b === 0) return NaN;
  if (operator === '%') return a % b;
  if (operator !== (language === 'python' ? '//' : '/')) return NaN;
  return /javascript|perl|powershell/.test(language) && a % b !== 0 ? NaN : Math.floor(a / b);
}
