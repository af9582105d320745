// The calls of xterm.js and pyte, which take bytes with no tty on the way.
import type { Builtins } from './calls.ts';
import type { Program } from './program.ts';
import { refusal, type Token } from './syntax.ts';
import { integerOf, library, textOf, type Value } from './values.ts';

function create(cols: Value, rows: Value, program: Program): void {
  if (program.target || program.sink.length > 0) throw refusal('a second terminal');
  program.use('emulator');
  if (cols !== undefined || rows !== undefined)
    program.sink.state(integerOf(cols ?? 80), integerOf(rows ?? 24));
}

function feed(data: string, program: Program): void {
  program.use('emulator');
  program.sink.send(data);
}

/** A fragment may use an emulator that it never made. */
const terminals = (method: string): string =>
  ['<terminal>', 'term', 'terminal', 'xterm', 'this.term', 'this.terminal']
    .map((name) => `${name}.${method}`)
    .join(' ');

export const XTERM: Builtins = {
  'Terminal xterm.Terminal()'(_, program, take) {
    ['allowProposedApi', 'cursorBlink', 'fontFamily', 'fontSize'].forEach(take);
    create(take('cols'), take('rows'), program);
    return library('<terminal>');
  },
  [`${terminals('write')}(text|bytes)`]: ([data], program) => feed(textOf(data), program),
  [`${terminals('writeln')}(text|bytes)`]: ([data], program) =>
    feed(`${textOf(data)}\r\n`, program),
  [`${terminals('resize')}(\\d+, \\d+)`]: ([cols, rows], { sink }) =>
    sink.resize(integerOf(cols), integerOf(rows)),
};

export const PYTE: Builtins = {
  'pyte.Screen Screen pyte.HistoryScreen(\\d+, \\d+|)'([cols, rows], program, take) {
    create(integerOf(cols ?? take('columns')), integerOf(rows ?? take('lines')), program);
    return library('<screen>');
  },
  'pyte.Stream Stream(<screen>|)': ([screen]) => library(screen ? '<stream>' : '<unattached>'),
  'pyte.ByteStream ByteStream(<screen>|)': ([screen]) =>
    library(screen ? '<bytestream>' : '<unattachedbytes>'),
  '<stream>.feed stream.feed(text)': ([data], program) => feed(textOf(data), program),
  '<bytestream>.feed stream.feed(bytes)': ([data], program) => feed(textOf(data), program),
  '<screen>.resize screen.resize([\\d, ]*)'([rows, cols], { sink }, take) {
    const [columns, lines] = [cols ?? take('columns'), rows ?? take('lines')];
    sink.resize(integerOf(columns ?? sink.size.cols), integerOf(lines ?? sink.size.rows));
  },
};

/** The stream that `attach` makes of one that has no screen yet. */
export const ATTACHED: Partial<Record<string, string>> = {
  '<unattached>': '<stream>',
  '<unattachedbytes>': '<bytestream>',
};

const GETTERS =
  /^(assert|print|repr|len|min|max|enumerate|join|r?strip|log|stringify|from|replace|trim\w*|get[A-Z]\w*|is[A-Z]\w*|translateToString|\w*[eE]qual|expect|to[A-Z]\w*|for|in|if)$/;

/** Whether code only looks at an emulator: it calls nothing but getters, and sets no property. */
export function onlyInspects(tokens: Token[], program: Program): boolean {
  return tokens.every(({ kind, text, inner }, at) => {
    if (inner) return onlyInspects(inner, program);
    if (/^[-+]?=$/.test(text)) return tokens[at - 2]?.text !== '.' && !tokens[at - 1]?.inner;
    if (kind !== 'name' || tokens[at + 1]?.text !== '(') return true;
    const value = program.find(text)?.value;
    return typeof value === 'object' && value.kind === 'helper'
      ? value.onlyInspects
      : GETTERS.test(text);
  });
}
