import { excerpt } from '../../script/language.ts';
import { Unreadable } from '../errors.ts';
import { lineFinder } from '../lines.ts';
import type { Sink } from '../sink.ts';
import { stringAt, type StringLiteral } from './strings.ts';
import type { Language } from './syntax.ts';

export interface Token {
  kind: 'name' | 'number' | 'string' | 'mark' | 'end';
  text: string;
  line: number;
  /** Its column from 0 if it is the first on its line, and -1 otherwise. */
  indent: number;
  /** Whether it follows the token before with no space between. */
  joined: boolean;
  string?: StringLiteral;
}

const NUMBER = /0[xob][\da-f_]+\w*|(?:\d[\d_]*(?:\.(?![.a-z])\d*)?|\.\d+)(?:e[-+]?\d+)?\w*/iy;
const MARK =
  /\.\.[.=]?|===?|!==?|=>|->|::|:=|\+\+|--|&&|\|\||\?\?|(?:\*\*|\/\/|<<|>>|[-+*/%&|^<>])=?|./suy;
const BLOCK_COMMENT = String.raw`\/\*[^]*?(?:\*\/|$)|\/\/[^\n]*`;

const LEXICON: Record<Language, { blank: RegExp; name: RegExp }> = {
  python: { blank: /[^\S\n]+|\\\n|#.*/y, name: /[\p{L}_][\p{L}\w]*/uy },
  javascript: {
    blank: new RegExp(`[^\\S\\n]+|#!.*|${BLOCK_COMMENT}`, 'y'),
    name: /[\p{L}_$][\p{L}\w$]*/uy,
  },
  c: { blank: new RegExp(`[^\\S\\n]+|\\\\\\n|${BLOCK_COMMENT}`, 'y'), name: /[a-z_]\w*/iy },
  go: { blank: new RegExp(`[^\\S\\n]+|${BLOCK_COMMENT}`, 'y'), name: /[\p{L}_][\p{L}\w]*/uy },
  rust: {
    blank: new RegExp(`[^\\S\\n]+|#!?\\[.*\\]|${BLOCK_COMMENT}`, 'y'),
    name: /[a-z_]\w*(?:!(?!=))?/iy,
  },
  powershell: {
    blank: /[^\S\n]+|`\n|<#[^]*?#>|#.*/y,
    name: /\$(?:\{[\w:]+\}|\w+(?::\w+)?)|(?<!\w)-[a-z]+|[a-z_]\w*(?:-[a-z]+)?/iy,
  },
};

export function tokenize(text: string, language: Language, sink: Sink): Token[] {
  const { blank, name } = LEXICON[language];
  const lineOf = lineFinder(text);
  const tokens: Token[] = [];
  let at = 0;
  let lineStart = 0;
  let previousEnd = -1;
  const match = (pattern: RegExp): number => {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : 0;
  };
  while (at < text.length) {
    const skipped = text[at] === '\n' ? (lineStart = at + 1) : match(blank);
    if (skipped) {
      at = skipped;
      continue;
    }
    sink.spend(2);
    const string = stringAt(text, at, language);
    const kind = string ? 'string' : match(NUMBER) ? 'number' : match(name) ? 'name' : 'mark';
    const end = string?.end ?? match({ number: NUMBER, name, mark: MARK, string: MARK }[kind]);
    const indent = lineStart < 0 ? -1 : at - lineStart;
    tokens.push({
      kind,
      text: text.slice(at, end),
      line: lineOf(at),
      indent,
      joined: at === previousEnd,
      string,
    });
    at = previousEnd = end;
    lineStart = -1;
  }
  tokens.push({ kind: 'end', text: '', line: lineOf(at), indent: 0, joined: false });
  return tokens;
}

/** A place in a list of tokens, on which the parsers are built. */
export class Cursor {
  protected at = 0;
  protected readonly tokens: Token[];
  protected readonly language: Language;
  protected readonly sink: Sink;

  constructor(tokens: Token[], language: Language, sink: Sink) {
    this.tokens = tokens;
    this.language = language;
    this.sink = sink;
  }

  protected get token(): Token {
    return this.ahead(0);
  }

  protected get startsLine(): boolean {
    return this.token.indent >= 0;
  }

  protected ahead(count: number): Token {
    return this.tokens[Math.min(this.at + count, this.tokens.length - 1)];
  }

  protected next(): Token {
    const { token } = this;
    if (token.kind === 'end') throw this.unexpected();
    this.at++;
    return token;
  }

  protected sees(...texts: string[]): boolean {
    const { text } = this.token;
    return texts.includes(this.language === 'powershell' ? text.toLowerCase() : text);
  }

  protected accept(...texts: string[]): boolean {
    const found = this.sees(...texts);
    if (found) this.at++;
    return found;
  }

  protected expect(text: string): void {
    if (!this.accept(text)) throw this.unexpected();
  }

  protected name(): string {
    if (this.token.kind !== 'name') throw this.unexpected();
    return this.next().text;
  }

  /** Passes one token, or all from a bracket to its partner. */
  protected skip(): void {
    let depth = 0;
    do {
      if (this.sees('(', '[', '{')) depth++;
      else if (this.sees(')', ']', '}')) depth--;
      this.sink.spend(0.05);
      this.at++;
    } while (depth > 0 && this.token.kind !== 'end');
  }

  /** Passes a type, or anything else, up to one of these tokens or the end of the line. */
  protected skipTo(...texts: string[]): void {
    while (!this.sees(...texts) && !this.startsLine) this.skip();
  }

  protected unexpected(): Unreadable {
    const { kind, text } = this.token;
    return new Unreadable(
      kind === 'end' ? 'the code ends too early' : `cannot read this, from ${excerpt(text)} on`,
    );
  }
}
