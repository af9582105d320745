// Blocks and control flow. A statement that cannot be parsed is named, and the next one is read.
import { Unreadable } from '../errors.ts';
import { ExpressionParser } from './expressions.ts';
import { callOf, literal, type Action, type Expression, type Statement } from './syntax.ts';

export const NOTHING: Action = { kind: 'block', body: [] };

const FOREIGN = [
  'class',
  'switch',
  'match',
  'goto',
  'impl',
  'raise',
  'throw',
  'yield',
  'select',
  'global',
  'nonlocal',
];

export abstract class StatementParser extends ExpressionParser {
  /** The column at which the line of the current statement starts. */
  private indent = 0;

  /** Whatever declares something in this language; `undefined` if no such thing comes next. */
  protected abstract declaration(): Action | undefined;

  program(): Statement[] {
    return this.statementsWhile(() => true);
  }

  private statementsWhile(goesOn: () => boolean): Statement[] {
    const { depth, indent } = this;
    const body: Statement[] = [];
    this.depth = 0;
    while (this.token.kind !== 'end' && goesOn())
      if (!this.accept(';')) body.push(this.statement());
    Object.assign(this, { depth, indent });
    return body;
  }

  protected block(): Statement[] {
    if (this.language === 'python') {
      const { indent } = this;
      this.expect(':');
      if (!this.startsLine) return this.statementsWhile(() => !this.startsLine);
      return this.statementsWhile(() => !this.startsLine || this.token.indent > indent);
    }
    if (!this.accept('{')) return this.accept(';') ? [] : [this.statement()];
    const body = this.statementsWhile(() => !this.sees('}'));
    this.expect('}');
    return body;
  }

  private statement(): Statement {
    const start = this.at;
    const { line } = this.token;
    if (this.startsLine) this.indent = this.token.indent;
    try {
      const action = this.control() ?? this.ended(this.declaration() ?? this.simple());
      return { ...action, line };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.at = start;
      this.skipStatement();
      return { kind: 'unreadable', reason: error.reason, line };
    }
  }

  private ended(action: Action): Action {
    const followsBlock = this.tokens[this.at - 1]?.text === '}';
    if (this.accept(';') || this.startsLine || this.sees('}') || followsBlock) return action;
    throw this.unexpected();
  }

  protected skipStatement(): void {
    const { indent } = this;
    const isInside = (): boolean =>
      !this.startsLine || this.token.indent > indent || this.sees('{', 'else');
    do this.skip();
    while (this.token.kind !== 'end' && isInside() && !this.sees('}') && !this.accept(';'));
  }

  protected simple(): Action {
    const isTuple = /^(python|go)$/.test(this.language);
    const start = this.at;
    const target = isTuple ? this.tuple(2) : this.expression();
    if (!isTuple || this.startsLine || !this.token.text.endsWith('='))
      return { kind: 'expression', value: target };
    if (target.kind !== 'list') {
      this.at = start;
      return { kind: 'expression', value: this.expression() };
    }
    const declares = this.next().text === ':=';
    return {
      kind: 'expression',
      value: { kind: 'assign', target, value: this.tuple(1), declares },
    };
  }

  private control(): Action | undefined {
    const { line } = this.token;
    if (/^[.=]$/.test(this.ahead(1).text)) return undefined;
    if (this.sees(...FOREIGN)) throw this.unexpected();
    if (this.accept('if')) return this.branch();
    if (this.accept('for', 'foreach')) return this.forLoop();
    if (this.accept('while'))
      return { kind: 'loop', start: [], test: this.expression(), step: [], body: this.block() };
    if (this.language === 'rust' && this.accept('loop'))
      return { kind: 'loop', start: [], step: [], body: this.block() };
    if (this.language === 'python' && this.accept('with')) {
      const value = this.expression();
      const target = this.accept('as') ? this.targets() : literal(null);
      const start: Statement = {
        kind: 'expression',
        value: { kind: 'assign', target, value },
        line,
      };
      return { kind: 'block', body: [start, ...this.block()] };
    }
    if (this.accept('try')) return this.attempt();
    if (this.accept('do')) return this.doLoop(line);
    if (this.language === 'go' && this.accept('defer'))
      return { kind: 'defer', body: [this.statement()] };
    if (this.sees('{') && this.language !== 'python') return { kind: 'block', body: this.block() };
    if (this.accept('break')) return this.ended({ kind: 'break' });
    if (this.accept('continue')) return this.ended({ kind: 'continue' });
    if (!this.accept('return')) return undefined;
    const isBare = this.startsLine || this.sees(';', '}');
    return this.ended({ kind: 'return', value: isBare ? literal(null) : this.assigned() });
  }

  /** Takes a word such as `else` if it belongs to the statement whose line has this indent. */
  private continues(indent: number, ...words: string[]): boolean {
    return (this.language !== 'python' || this.token.indent === indent) && this.accept(...words);
  }

  private condition(): Expression {
    const isBracketed = /^(c|javascript|powershell)$/.test(this.language) && this.accept('(');
    return isBracketed ? this.sequence(')') : this.expression();
  }

  private branch(): Action {
    const { indent } = this;
    const test = this.condition();
    if (this.language === 'go' && this.accept(';')) {
      const { line } = this.token;
      return {
        kind: 'block',
        body: [
          { kind: 'expression', value: test, line },
          { ...this.branch(), line },
        ],
      };
    }
    const yes = this.block();
    const { line } = this.token;
    if (this.continues(indent, 'elif', 'elseif'))
      return { kind: 'if', test, yes, no: [{ ...this.branch(), line }] };
    return { kind: 'if', test, yes, no: this.continues(indent, 'else') ? this.block() : [] };
  }

  /** Nothing that can be read throws, so the handlers are left out. */
  private attempt(): Action {
    const { indent } = this;
    const body = this.block();
    while (this.continues(indent, 'except', 'catch')) {
      this.skipTo(':', '{');
      this.block();
    }
    for (const word of ['else', 'finally'])
      if (this.continues(indent, word)) body.push(...this.block());
    return { kind: 'block', body };
  }

  private doLoop(line: number): Action {
    const body = this.block();
    this.expect('while');
    const leave: Statement = {
      kind: 'if',
      test: this.condition(),
      yes: [],
      no: [{ kind: 'break', line }],
      line,
    };
    return { kind: 'loop', start: [], test: literal(1), step: [leave], body };
  }

  private forLoop(): Action {
    const { line } = this.token;
    const isBracketed = /^(c|javascript|powershell)$/.test(this.language) && this.accept('(');
    const closing = isBracketed ? ')' : '{';
    const start = this.at;
    this.skipTo('in', 'of', 'range', ';', closing);
    const kind = this.token.text;
    this.at = start;
    if (/^(in|of|range)$/i.test(kind)) return this.eachLoop(kind, isBracketed);

    const clause = (end: string): Statement[] => {
      const body: Statement[] = [];
      while (!this.sees(end)) {
        body.push({ ...(this.declaration() ?? this.simple()), line });
        if (!this.accept(',')) break;
      }
      return body;
    };
    const first = kind === ';' ? clause(';') : [];
    if (kind === ';') this.expect(';');
    const test = this.sees(';', closing) ? undefined : this.expression();
    const step = this.accept(';') ? clause(closing) : [];
    if (isBracketed) this.expect(')');
    return { kind: 'loop', start: first, test, step, body: this.block() };
  }

  private eachLoop(kind: string, isBracketed: boolean): Action {
    if (kind === 'in' && this.language === 'javascript') throw this.unexpected();
    this.accept('const', 'let', 'var');
    const target = this.sees('range') ? literal(null) : this.targets();
    this.accept(':=', '=');
    this.at++;
    let over = this.tuple(2);
    if (kind === 'range') over = callOf(target.kind === 'list' ? 'enumerate' : 'range', over);
    if (isBracketed) this.expect(')');
    return { kind: 'each', target, over, body: this.block() };
  }
}
