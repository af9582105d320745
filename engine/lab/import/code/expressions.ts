// Turns the tokens of an expression into a function that works out its value.
import { excerpt } from '../../script/language.ts';
import { joinTexts } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import { call } from './calls.ts';
import { formatBraces, formatField } from './format.ts';
import { numberLiteral, stringLiteral, templateParts } from './literals.ts';
import { operate } from './operators.ts';
import type { Program } from './program.ts';
import { commaSeparated, refusal, refusalOf, type Token } from './syntax.ts';
import { tokenize } from './tokens.ts';
import { characterOf, kindOf, library, textOf, type Thunk, type Value } from './values.ts';

/** From the loosest to the tightest. A minus sign binds between the last two. */
const LEVELS = [['<<'], ['+', '-', '.'], ['*', '/', '//', '%', 'x'], ['**']];

/** The undefined names that may be used as values. Any other can only be called. */
const KNOWN =
  /^(<\w+>|(sys\.|process\.|os\.)?std(out|in)(\.buffer)?(\.write)?|STDOUT_FILENO|(std\.)?(cout|endl|flush)|true|false)$/i;

export function expression(tokens: Token[], program: Program): Thunk {
  if (tokens[1]?.text === '-f') {
    const operands = [[tokens[0]], ...commaSeparated(tokens.slice(2))];
    if (operands.some(({ length }) => length !== 1)) throw refusalOf(tokens);
    const [format, ...args] = operands.map((operand) => expression(operand, program));
    const values = (): Value[] => args.map((arg) => arg());
    return () => formatBraces(textOf(format()), values());
  }
  const parser = new Parser(tokens, program);
  const value = parser.binary(0);
  if (parser.at < tokens.length) throw refusalOf(program.statement, tokens[parser.at]);
  return value;
}

export function list(tokens: Token[], program: Program): () => Value[] {
  const items = commaSeparated(tokens).map((item) => {
    const isAmbiguous = program.language === 'perl' ? repeatsList(item) : item[1]?.text === '-f';
    if (isAmbiguous && item.length < tokens.length + Number(item[1]?.text !== '-f'))
      throw refusalOf(item);
    return expression(item, program);
  });
  return () => items.map((item) => item());
}

/** Among arguments, Perl's `("a") x 3` is three of them. */
function repeatsList([first, second]: Token[]): boolean {
  return first?.text === '(' && (second ? second.text === 'x' : repeatsList(first.inner ?? []));
}

class Parser {
  at = 0;

  constructor(
    private readonly tokens: Token[],
    private readonly program: Program,
  ) {}

  private accept(...texts: string[]): Token | undefined {
    return texts.includes(this.tokens[this.at]?.text) ? this.tokens[this.at++] : undefined;
  }

  binary(level: number): Thunk {
    const { program } = this;
    if (level === LEVELS.length) return this.postfixed();
    if (LEVELS[level][0] === '**' && this.accept('-')) {
      const operand = this.binary(level);
      return () => operate(-1, '*', operand(), program);
    }
    let value = this.binary(level + 1);
    for (let operator: Token | undefined; (operator = this.accept(...LEVELS[level]));) {
      const { text } = operator;
      const [left, right] = [value, this.binary(text === '**' ? level : level + 1)];
      value = () => operate(left(), text, right(), program);
    }
    return value;
  }

  private postfixed(): Thunk {
    const { program, tokens } = this;
    const isRust = program.language === 'rust';
    this.accept(isRust ? '&' : program.language === 'javascript' ? 'new' : '');
    let value = this.operand();
    for (;;) {
      const of = value;
      const hasMember = program.language !== 'perl' && tokens[this.at + 1]?.kind === 'name';
      const member = hasMember && this.accept('.', '::') ? tokens[this.at++].text : undefined;
      const inner = this.accept('(')?.inner;
      if (inner) value = this.called(of, member, inner);
      else if (member) value = () => memberOf(of(), member, program);
      else if (!(isRust && this.accept('?'))) return () => checked(of(), program);
    }
  }

  private called(of: Thunk, method: string | undefined, inner: Token[]): Thunk {
    const { program } = this;
    const isObject =
      program.language === 'javascript' && inner.length === 1 && inner[0].text === '{';
    const mark = isObject ? ':' : /python|rust/.test(program.language) ? '=' : '';
    const pieces = commaSeparated(isObject ? (inner[0].inner ?? []) : inner);
    const first = isObject ? 0 : pieces.findIndex((piece) => piece[1]?.text === mark);
    const end = first < 0 ? inner.length : isObject ? 0 : inner.indexOf(pieces[first][0]);
    const args = list(inner.slice(0, end), program);
    const named = pieces.slice(first < 0 ? pieces.length : first).map((piece): [string, Thunk] => {
      const isShorthand = isObject && piece.length === 1;
      if (!isShorthand && piece[1]?.text !== mark) throw refusalOf(piece);
      return [piece[0].text, expression(isShorthand ? piece : piece.slice(2), program)];
    });
    return () =>
      call(of(), method, args(), new Map(named.map(([name, value]) => [name, value()])), program);
  }

  private operand(): Thunk {
    const { program, tokens } = this;
    const { language } = program;
    const token: Token | undefined = tokens[this.at++];
    if (token?.literal) return this.strings(token);
    if (token?.kind === 'number') return constant(numberLiteral(token.text, language));
    if (token?.text === 'sizeof' && language === 'c') return this.sizeOf();
    if (token?.kind === 'name')
      return () => (program.find(token.text) ?? { value: library(token.text) }).value;
    if (!token?.inner || token.text === '{') throw refusalOf(program.statement, token);
    const { text, inner } = token;
    const isTuple = language === 'python' && inner.some((each) => each.text === ',');
    if (text === '(' && !isTuple) return expression(inner, program);
    if (language === 'go' && inner.length === 0 && this.accept('byte'))
      return constant(library('[]byte'));
    if (language === 'powershell') {
      const words = inner.map((each) => each.text);
      const type = words.join('').replace(/^system\./, '');
      if (type !== 'char') return constant(library(`[${type}]`));
      const code = this.postfixed();
      return () => ({ kind: 'char', text: characterOf(code(), 0xffff) });
    }
    if (!/python|javascript|rust/.test(language)) throw refusalOf(program.statement, token);
    const items = list(inner, program);
    return () => ({ kind: text === '(' ? 'tuple' : 'list', items: items() });
  }

  /** An array declares its size under this name. A pointer has none. */
  private sizeOf(): Thunk {
    const operand = this.accept('(')?.inner ?? this.tokens.slice(this.at, ++this.at);
    const name = `sizeof ${operand.map(({ text }) => text).join(' ')}`;
    return () => this.program.find(name)?.value ?? library(name);
  }

  /** In C and Python, literals side by side are one. */
  private strings(first: Token): Thunk {
    const { program, tokens } = this;
    const { language, sink } = program;
    const run = [first];
    while (/^(c|python)$/.test(language) && tokens[this.at]?.literal) run.push(tokens[this.at++]);
    const parts = run
      .flatMap(({ literal }) => literal ?? [])
      .flatMap((literal) => {
        const template = templateParts(literal, language);
        if (!template) return constant(stringLiteral(literal, language));
        return template.map((part): Thunk => {
          if (typeof part === 'string') return constant(part);
          const value = expression(tokenize(part.code, language, sink), program);
          return () => formatField(value(), part.spec);
        });
      });
    if (parts.length === 1) return parts[0];
    return () => {
      const values = parts.map((part) => part());
      const kinds = [...new Set(values.map(kindOf))].join(' beside ');
      if (kinds !== 'text' && kinds !== 'bytes') throw refusal(kinds);
      const text = joinTexts(values.map(textOf), '');
      return kinds === 'text' ? text : { kind: 'bytes', text };
    };
  }
}

const constant =
  (value: Value): Thunk =>
  () =>
    value;

function memberOf(value: Value, name: string, { sink }: Program): Value {
  const path = `${kindOf(value)}.${name}`;
  const [, side] = /^(?:<(?:terminal|screen|size)>|term|process\.stdout)\.(\w+)$/.exec(path) ?? [];
  if (side === 'cols' || side === 'columns') return sink.size.cols;
  if (side === 'rows' || side === 'lines') return sink.size.rows;
  if (typeof value === 'object' && value.kind === 'library') return library(path);
  throw refusal(excerpt(path));
}

function checked(value: Value, { sink }: Program): Value {
  // Work on a long string takes time.
  if (typeof value === 'string') sink.spend(value.length / 1024);
  if (typeof value !== 'object') return value;
  if ('text' in value) sink.spend(value.text.length / 1024);
  if (value.kind === 'helper') throw refusal('a function as a value');
  if (value.kind !== 'library' || KNOWN.test(value.path)) return value;
  throw new Unreadable(`${excerpt(value.path)} is not known`);
}
