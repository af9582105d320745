// What each kind of statement in forms.ts does.
import { bytewise } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import { call } from './calls.ts';
import { ATTACHED, onlyInspects } from './emulators.ts';
import { expression, list } from './expressions.ts';
import { FORMS, type Kind } from './forms.ts';
import { count, each, range } from './loops.ts';
import { operate, promoted } from './operators.ts';
import { matches, parsePattern, splitStatements, type Parts } from './patterns.ts';
import type { Program } from './program.ts';
import { commaSeparated, refusal, refusalOf, type Token } from './syntax.ts';
import { integerOf, kindOf, library, numberOf, show, textOf, type Value } from './values.ts';

type Compiler = (parts: Parts, program: Program, tokens: Token[]) => () => Value | void;

const PATTERNS = new Map(
  Object.entries(FORMS).map(([language, forms]) => [
    language,
    Object.entries(forms).flatMap(([kind, patterns]) =>
      patterns.map((pattern) => ({ kind: kind as Kind, words: parsePattern(pattern) })),
    ),
  ]),
);

/** Gives the value of the last statement. One that is refused is named, and the rest go on. */
export function block(tokens: Token[] = [], program: Program): () => Value {
  const { language, sink } = program;
  const braced = tokens.length === 1 && tokens[0].text === '{' && /^(c|javascript)$/.test(language);
  const statements = splitStatements(braced ? (tokens[0].inner ?? []) : tokens, language);
  const compiled: ReturnType<Compiler>[] = [];
  return () => {
    const { line } = program;
    let value: Value;
    for (const [index, statement] of statements.entries()) {
      [program.line, program.statement] = [statement[0].line, statement];
      try {
        if (program.ending) throw refusal(`what follows ${program.ending}`);
        if (program.unawaited > 0) throw refusal('what follows a call that is not awaited');
        value = (compiled[index] ??= compile(statement, program))() ?? undefined;
      } catch (error) {
        if (program.out || !(error instanceof Unreadable)) throw error;
        sink.spend(50);
        sink.unread(error.reason);
        program.forget(statement);
        value = undefined;
      }
    }
    program.line = line;
    return value;
  };
}

function compile(tokens: Token[], program: Program): ReturnType<Compiler> {
  const fault = tokens.find(({ kind }) => kind === 'fault');
  if (fault) {
    const mark = /[–—−]/.test(fault.text) ? 'a long dash' : 'a curly quote';
    const cause = /[^\0-\x7f]/.test(fault.text) ? mark : 'not closed';
    throw refusal(`the rest: ${fault.text} on line ${fault.line} is ${cause}`);
  }
  for (const { kind, words } of PATTERNS.get(program.language) ?? []) {
    const parts = matches(words, tokens);
    if (!parts || (kind === 'inspect' && program.target !== 'emulator')) continue;
    if (onlyInspects(parts.inspection ?? [], program))
      return COMPILERS[kind](parts, program, tokens);
  }
  // Two words in a row start a declaration or a statement, which is better named from its start.
  const [first, second] = tokens;
  const hasKeyword =
    first.kind === 'name' && (second?.kind === 'name' || tokens.at(-1)?.text === '{');
  if (hasKeyword && first.text !== 'new' && program.language !== 'perl') throw refusalOf(tokens);
  const value = expression(tokens, program);
  if (program.language !== 'powershell') return value;
  return () => {
    const result = value();
    if (result !== undefined) program.print(`${show(result)}\n`);
  };
}

const declaring =
  (isConstant: boolean): Compiler =>
  ({ name = [], value }, program) => {
    const initial = value && expression(value, program);
    return () => program.declare(name[0].text, promoted(initial?.(), program.language), isConstant);
  };

const looping =
  (loop: typeof each): Compiler =>
  (parts, program) =>
    loop(parts, program, (tokens) => block(tokens, program));

const helper: Compiler = ({ name = [], parameters = [], body, result = [] }, program, tokens) => {
  const names = commaSeparated(parameters).map((piece) => {
    if (piece.length !== 1 || piece[0].kind !== 'name') throw refusalOf(piece);
    return piece[0].text;
  });
  const run = block(body ?? result, program);
  program.helpers.add(body ?? result);
  const isAsync = tokens.some(({ text }) => text === 'async');
  const isExpression = !body && result[0].text !== '{';
  return () => {
    const parent = program.scope;
    const invoke = (args: Value[]): Value => {
      if (args.length !== names.length)
        throw refusal(`${name[0].text} with ${args.length} arguments`);
      program.sink.spend(5 + (body ?? result[0].inner ?? result).length);
      const variables = new Map(names.map((each, at) => [each, { value: args[at] }]));
      const value = program.sink.nested(() =>
        program.within({ variables, parent, isFunction: true }, run),
      );
      const hasReturned = program.ending === 'return';
      if (hasReturned) program.ending = undefined;
      if (isAsync) program.unawaited++;
      return isAsync ? library('<promise>') : hasReturned || isExpression ? value : undefined;
    };
    const looks = onlyInspects(body ?? result, program);
    program.declare(name[0].text, { kind: 'helper', call: invoke, onlyInspects: looks }, true);
  };
};

/** PowerShell's arguments are not expressions: each is a string, a variable or a bracket. */
const command: Compiler = ({ args = [] }, program, [{ text: name }]) => {
  const words = args.filter(({ text }) => text !== '-nonewline' || name !== 'write-host');
  const odd = words.findIndex(
    ({ text, isAfterSpace }, at) =>
      !/^(["'(]|\$\w)/.test(text) || !(isAfterSpace || (at === 0 && text === '(')),
  );
  if (odd >= 0) throw refusalOf(words.slice(odd));
  const values = words.map((word) => expression([word], program));
  const separator = name === 'write-host' ? ' ' : '\n';
  const end = words.length < args.length ? '' : '\n';
  return () => program.print(values.map((value) => show(value())).join(separator) + end);
};

const COMPILERS: Record<Kind, Compiler> = {
  nothing: () => () => undefined,
  inspect: (_, program, tokens) => () => program.forget(tokens),
  block: ({ body }, program) => block(body, program),
  main:
    ({ body }, program) =>
    () => {
      const scope = { variables: new Map(), parent: program.scope, isFunction: true };
      program.within(scope, block(body, program));
      program.ending = 'the main function or test';
    },
  helper,
  return: ({ body }, program) => {
    const run = block(body, program);
    return () => {
      const value = run();
      program.ending ??= 'return';
      return value;
    };
  },
  await: ({ body }, program) => {
    const run = block(body, program);
    return () => void (kindOf(run()) === '<promise>' && program.unawaited--);
  },
  count: looping(count),
  range: looping(range),
  each: looping(each),
  constant: declaring(true),
  declare: declaring(false),
  array:
    ({ name = [], value = [] }, program) =>
    () => {
      const text = expression(value, program)();
      const number = bytewise(textOf(text)).length + 1;
      program.declare(name[0].text, text, true);
      program.declare(`sizeof ${name[0].text}`, { kind: 'size', number });
    },
  assign({ name = [], operator, increment = [], value }, program) {
    const [old, given] = [expression(name, program), value && expression(value, program)];
    const sign = (operator ?? increment)[0].text[0];
    return () => {
      const before = (): Value => (given ? old() : integerOf(old()));
      const result =
        sign === '=' ? given?.() : operate(before(), sign, given ? given() : 1, program);
      program.assign(name[0].text, promoted(result, program.language));
    };
  },
  attach:
    ({ name = [], value = [] }, program, tokens) =>
    () => {
      const stream = ATTACHED[kindOf(expression(name, program)())];
      if (!stream || kindOf(expression(value, program)()) !== '<screen>') throw refusalOf(tokens);
      program.assign(name[0].text, library(stream));
    },
  write({ name = [], value = [], inspection = [] }, program) {
    const [{ text }, data] = [name[0], expression(value, program)];
    return () => {
      call(program.find(text)?.value ?? library(text), 'write', [data()], new Map(), program);
      program.forget(inspection);
    };
  },
  call({ args = [] }, program, tokens) {
    // Perl's `print (1) + 2` prints 1.
    if (tokens[1].text === '(' && tokens.length > 2) throw refusalOf(tokens);
    const values = list(args, program);
    return () => void call(library(tokens[0].text), undefined, values(), new Map(), program);
  },
  command,
  sleep({ ms, seconds }, program) {
    const time = (ms ?? seconds) && expression(ms ?? seconds ?? [], program);
    return () => program.sink.wait(numberOf(time?.() ?? 1) * (ms ? 1 : 1000));
  },
};
