// Cuts a program into tokens, nests them by their brackets, and expands C's plain #defines.
import type { Sink } from '../sink.ts';
import { CLOSERS, type Language, type Token } from './syntax.ts';

const NUMBER = /\d\w*(?:\.(?!\.)\w*)?|(?<=\()\.\d+/y;
const MARK = /\.\.[.=]?|[=!]==?|=>|->|::|:=|\+\+|--|\.=|(?:\*\*|\/\/|<<|[-+*/%<>])=?|[^]/y;
const NAME = /[a-z_]\w*/iy;
const SLASH_COMMENT = /\/\/.*|\/\*[^]*?\*\//y;

/** What a pattern leaves out becomes marks that no statement takes, and so is refused. */
const LEXICONS: Record<Language, { comment: RegExp; name: RegExp; quote: RegExp }> = {
  python: {
    comment: /\\\n|#(?!.*coding[:=](?! *utf-?8)).*/iy,
    name: NAME,
    quote: /(r?[bf]?|[bf]r|u)("""|'''|"|')/iy,
  },
  javascript: {
    comment: /^#!.*|\/\/.*|\/\*[^]*?\*\//y,
    name: /[a-z_$][\w$]*/iy,
    quote: /()(["'`])/y,
  },
  c: {
    comment: /\\\n|# *include *(?:<.*?>|"(?:std\w+|unistd)\.h")|\/\/(?:\\\n|.)*|\/\*[^]*?\*\//y,
    name: /# *define +\w+(?=[ \t])|[a-z_]\w*/iy,
    quote: /()(["'])/y,
  },
  go: { comment: SLASH_COMMENT, name: NAME, quote: /()(["'`])/y },
  rust: {
    comment: /\/\/.*|\/\*(?:(?!\/\*)[^])*?\*\//y,
    name: /[a-z_]\w*(?:!(?!=))?/iy,
    quote: /([br](?=")|)("|'(?=\\|.'))/uy,
  },
  powershell: {
    comment: /`\n|<#[^]*?#>|(?<![^\s;])#.*/y,
    name: /\$(?!(?:null|true|false|host|home|pid|error)\b)\w+|-[a-z]+|[a-z]\w*(?:-[a-z]+)?/iy,
    quote: /()(["'])/y,
  },
  perl: {
    comment: /#.*/y,
    // In `print $n -1`, $n is a file handle.
    name: /x(?=\d)|(?!(?<=(?:printf?|say)[ (]+)\$\w+ +(?:[-+/]\S|[x.]\d))\$?[a-z_]\w*/iy,
    quote: /()(["'])/y,
  },
};

export function tokenize(source: string, language: Language, sink: Sink): Token[] {
  const { comment, name, quote } = LEXICONS[language];
  const top: Token[] = [];
  const open: Token[] = [];
  const macros = new Map<string, Token[]>();
  let [at, line, lineStart, startsLine] = [0, 1, 0, true];
  let macro: Token[] | undefined;
  const match = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    return pattern.exec(source);
  };
  const pass = (text: string): void => {
    for (let lf = text.indexOf('\n'); lf >= 0; lf = text.indexOf('\n', lf + 1)) line++;
    at += text.length;
  };
  const tokenHere = (): Token => {
    const opening = match(quote);
    if (opening) return { ...literalAt(source, opening, language), line };
    const [number, word] = [match(NUMBER)?.[0], match(name)?.[0]];
    const text = number ?? word ?? match(MARK)?.[0] ?? '';
    const kind = number ? 'number' : word ? 'name' : /[„“”‘’–—−]/.test(text) ? 'fault' : 'mark';
    return { kind, text: language === 'powershell' ? text.toLowerCase() : text, line };
  };
  while (at < source.length) {
    const blank = match(/\n|[^\S\n]+/y) ?? match(comment);
    if (blank) {
      pass(blank[0]);
      if (blank[0] === '\n') [lineStart, startsLine, macro] = [at, true, undefined];
      continue;
    }
    const token = tokenHere();
    token.isAfterSpace = /\s/.test(source[at - 1] ?? '');
    if (startsLine) token.indent = at - lineStart;
    startsLine = false;
    pass(token.text);
    const expansion = macros.get(token.text)?.map((each) => ({ ...each, line })) ?? [token];
    sink.spend(1 + expansion.length);
    const siblings = open.at(-1)?.inner ?? (macro || top);
    const defined = /^# *define +(\w+)/.exec(token.text)?.[1];
    if (token.kind === 'fault') return [...top, token];
    if (defined && !macros.has(defined) && open.length === 0) macros.set(defined, (macro = []));
    else if (token.text === CLOSERS[open.at(-1)?.text ?? '']) open.pop();
    else for (const each of expansion) siblings.push(each);
    if (Object.hasOwn(CLOSERS, token.text)) open.push(Object.assign(token, { inner: [] }));
  }
  return open.length > 0 ? [...top.slice(0, -1), { ...open[0], kind: 'fault' }] : top;
}

/** A loop, since a pattern for a literal of many megabytes would overflow the stack. */
function literalAt(
  source: string,
  opening: RegExpExecArray,
  language: Language,
): Omit<Token, 'line'> {
  const [whole, prefix, quote] = opening;
  const isPowerShell = language === 'powershell';
  const isRaw = ['go`', 'rustr"', "powershell'"].includes(language + prefix + quote);
  const escape = isRaw ? undefined : isPowerShell ? '`' : '\\';
  const spansLines = /rust|perl|powershell/.test(language) || !/^["']$/.test(quote);
  const start = opening.index + whole.length;
  for (let at = start; at < source.length && (spansLines || source[at] !== '\n'); at++) {
    if (source[at] === escape || (isPowerShell && source.startsWith(quote + quote, at))) at++;
    else if (source[at] === quote[0] && source.startsWith(quote, at)) {
      const literal = { prefix: prefix.toLowerCase(), quote, body: source.slice(start, at) };
      return { kind: 'string', text: source.slice(opening.index, at + quote.length), literal };
    }
  }
  return { kind: 'fault', text: quote };
}
