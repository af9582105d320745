// PowerShell shares the statements of the others, but has commands, casts and pipelines of its own.
import { StatementParser } from './statements.ts';
import {
  callOf,
  literal,
  named,
  type Action,
  type Argument,
  type Expression,
  type Parameter,
} from './syntax.ts';
import { tokenize } from './tokens.ts';

/** The parameters of the known commands that take a value; any other is a switch. */
const VALUED = /^-(object|inputobject|separator|f\w*|b\w*|m\w*|s|seconds)$/;

export class PowerShellParser extends StatementParser {
  protected embedded(code: string): Expression {
    return new PowerShellParser(
      tokenize(`(${code})`, 'powershell', this.sink),
      'powershell',
      this.sink,
    ).expression();
  }

  protected declaration(): Action | undefined {
    if (!this.accept('function')) return undefined;
    const name = this.name().toLowerCase();
    let parameters: Parameter[] = this.accept('(') ? this.parameters(')') : [];
    if (this.ahead(1).text.toLowerCase() === 'param') {
      // The parameters stand inside the block: the brace moves behind them.
      const brace = this.next();
      this.at += 2;
      parameters = this.parameters(')');
      this.tokens[--this.at] = brace;
    }
    for (const parameter of parameters) parameter.name = parameter.name.toLowerCase();
    return { kind: 'define', name, value: { kind: 'function', parameters, body: this.block() } };
  }

  protected override targets(): Expression {
    return this.operand();
  }

  /** A value that no one takes is printed. */
  protected override simple(): Action {
    const value = this.pipeline();
    return { kind: 'expression', value: value.kind === 'assign' ? value : callOf('emit', value) };
  }

  protected override assigned(): Expression {
    return this.pipeline();
  }

  protected override sequence(closing: string): Expression {
    return this.inside(closing, () =>
      this.sees(closing) ? { kind: 'list', items: [] } : this.pipeline(),
    );
  }

  private pipeline(): Expression {
    let value = this.isCommand() ? this.command() : this.tuple(1);
    while (this.accept('|')) {
      if (this.accept('%', 'foreach', 'foreach-object')) {
        const body: Expression = {
          kind: 'function',
          parameters: [{ name: '$_' }],
          body: this.block(),
        };
        value = callOf('foreach-object', value, body);
      } else value = this.command(value);
    }
    return value;
  }

  private isCommand(): boolean {
    return this.token.kind === 'name' && /^[a-z]/i.test(this.token.text);
  }

  private command(piped?: Expression): Expression {
    const callee = named(this.name().toLowerCase());
    const args: Argument[] = piped ? [{ value: piped }] : [];
    while (!this.startsLine && !this.sees(';', '|', '}', ')')) {
      const name = /^-[a-z]/i.test(this.token.text) ? this.next().text.toLowerCase() : undefined;
      args.push({ name, value: name && !VALUED.test(name) ? literal(true) : this.word() });
      this.accept(',');
    }
    return { kind: 'call', callee, args };
  }

  /** An argument of a command: a value, or bare text up to the next space. */
  private word(): Expression {
    const parts: Expression[] = [];
    do {
      const { kind, text } = this.token;
      const isValue =
        kind === 'string' || /^[$(]/.test(text) || (text === '@' && this.ahead(1).text === '(');
      if (!isValue && text === '`') throw this.unexpected();
      const value = isValue
        ? this.operand()
        : kind === 'number' && parts.length === 0 && !this.ahead(1).joined
          ? this.operand()
          : literal(this.next().text);
      parts.push(isValue && this.sees('.') ? this.postfixed(value) : value);
    } while (
      this.token.joined &&
      !this.sees(';', '|', '}', ')', ',') &&
      !(parts.length === 1 && this.tokens[this.at - 1].kind === 'string')
    );
    return parts.length === 1
      ? parts[0]
      : { kind: 'template', parts: parts.map((value) => ({ value })) };
  }

  override expression(least: number = 1): Expression {
    // The values after -f are a list without brackets.
    const followsFormat = this.tokens[this.at - 1]?.text.toLowerCase() === '-f';
    const first = super.expression(least);
    if (!followsFormat || !this.sees(',')) return first;
    const items = [first];
    while (this.accept(',')) items.push(super.expression(least));
    return { kind: 'list', items };
  }

  protected override prefixed(): Expression {
    if (this.accept('-not')) return { kind: 'unary', operator: '!', of: this.prefixed() };
    if (this.accept('-join'))
      return { kind: 'binary', operator: '-join', left: this.prefixed(), right: literal('') };
    if (!this.accept('[')) return super.prefixed();
    let type = '';
    while (!this.accept(']')) type += this.next().text.toLowerCase();
    type = type.replace(/^system\./, '');
    return this.sees('::')
      ? this.postfixed(named(type))
      : { kind: 'cast', type, of: this.prefixed() };
  }

  protected override operand(): Expression {
    if (this.sees('$', '@') && this.ahead(1).text === '(') this.at++;
    if (this.token.kind !== 'name') return super.operand();
    const name = this.next().text.toLowerCase().replace(/[{}]/g, '');
    return /^\$(true|false|null)$/.test(name)
      ? literal(JSON.parse(name.slice(1)) as boolean | null)
      : named(name);
  }
}
