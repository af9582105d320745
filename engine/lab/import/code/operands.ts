// The parser's lowest layer: literals, names, brackets and functions.
import { excerpt } from '../../script/language.ts';
import { Unreadable } from '../errors.ts';
import type { StringPart } from './strings.ts';
import {
  callOf,
  literal,
  named,
  type Argument,
  type Expression,
  type Parameter,
  type Statement,
} from './syntax.ts';
import { Cursor } from './tokens.ts';

const CONSTANTS = new Map<string, boolean | null>([
  ...['true', 'True', '$true'].map((word): [string, boolean] => [word, true]),
  ...['false', 'False', '$false'].map((word): [string, boolean] => [word, false]),
  ...['null', 'None', 'nil', 'NULL', 'undefined', '$null'].map((word): [string, null] => [
    word,
    null,
  ]),
]);

type TemplatePart = Extract<Expression, { kind: 'template' }>['parts'][number];

export abstract class OperandParser extends Cursor {
  /** Inside brackets a line break ends nothing. */
  protected depth = 0;

  abstract expression(least?: number): Expression;
  protected abstract block(): Statement[];
  /** Parses the source of an expression that stood in a string. */
  protected abstract embedded(code: string): Expression;

  protected operand(): Expression {
    const { kind, text, line } = this.token;
    if (kind === 'string') return this.strings();
    if (kind === 'number') return this.number(this.next().text);
    const body = this.functionBody(line);
    if (body) return body;
    if (kind === 'name') {
      this.at++;
      const constant = CONSTANTS.get(text);
      return constant === undefined ? named(text) : literal(constant);
    }
    if (this.language === 'go' && this.accept('[')) return this.goSlice();
    if (this.accept('(')) return this.sequence(')');
    if (this.accept('[')) return this.sequence(']');
    if (!this.accept('{')) throw this.unexpected();
    return this.language === 'c'
      ? this.sequence('}')
      : { kind: 'record', fields: this.arguments('}') };
  }

  private number(text: string): Expression {
    const plain = text
      .replaceAll('_', '')
      .replace(/(?:[ui](?:8|16|32|64|size)|(?<!^0x\w*)f(?:32|64)?|[uln]+)$/i, '');
    const isOctal =
      /^0[0-7]+$/.test(plain) && this.language !== 'rust' && this.language !== 'powershell';
    const value = isOctal ? parseInt(plain, 8) : Number(plain);
    if (Number.isNaN(value)) throw new Unreadable(`cannot read the number ${excerpt(text)}`);
    return /^\d*\.|^\d+e/i.test(plain) ? { kind: 'float', value } : literal(value);
  }

  private strings(): Expression {
    const parts: StringPart[] = [];
    const joins = (): boolean =>
      this.language === 'c' || (this.language === 'python' && (this.depth > 0 || !this.startsLine));
    do {
      const { text, string, line } = this.next();
      if (
        /^(python|javascript)$/.test(this.language) &&
        /^[bf]?["'`].*(?<!\\)\\e[[\]]/.test(text)
      ) {
        this.sink.remark('\\e is no escape in this language: ESC is \\x1b', line);
      }
      parts.push(...(string?.parts() ?? []));
    } while (this.token.kind === 'string' && joins());
    if (parts.every((part) => typeof part === 'string')) return literal(parts.join(''));
    return { kind: 'template', parts: parts.map((part) => this.templatePart(part)) };
  }

  private templatePart(part: StringPart): TemplatePart {
    if (typeof part === 'string') return { value: literal(part) };
    const bare = part.code.replace(/"[^"]*"|'[^']*'|\[[^\]]*\]|\([^)]*\)/g, (inner) =>
      '_'.repeat(inner.length),
    );
    const colon = this.language === 'python' ? bare.indexOf(':') : -1;
    if (colon < 0) return { value: this.embedded(part.code) };
    const spec = this.embedded(`f"""${part.code.slice(colon + 1)}"""`);
    return { value: this.embedded(part.code.slice(0, colon)), spec };
  }

  protected inside<T>(closing: string, parse: () => T): T {
    this.depth++;
    try {
      const parsed = parse();
      this.expect(closing);
      return parsed;
    } finally {
      this.depth--;
    }
  }

  /** A list, a tuple, or one expression in parentheses. */
  protected sequence(closing: string): Expression {
    return this.inside(closing, (): Expression => {
      const items: Expression[] = [];
      while (!this.sees(closing)) {
        const item = this.item();
        const isAlone = items.length === 0 && this.sees(closing);
        if (isAlone && (closing === ')' || item.kind === 'each')) return item;
        if (this.language === 'rust' && this.accept(';')) {
          return {
            kind: 'binary',
            operator: '*',
            left: { kind: 'list', items: [item] },
            right: this.expression(),
          };
        }
        items.push(item);
        if (!this.accept(',')) break;
      }
      return { kind: 'list', items };
    });
  }

  private item(): Expression {
    const spreads = this.accept(this.language === 'python' ? '*' : '...');
    const value = this.expression();
    if (spreads || this.accept('...')) return { kind: 'spread', of: value };
    if (this.language !== 'python' || !this.accept('for')) return value;
    const target = this.targets();
    this.expect('in');
    const over = this.expression(3);
    return {
      kind: 'each',
      value,
      target,
      over,
      test: this.accept('if') ? this.expression(3) : undefined,
    };
  }

  /** The variables of a loop. */
  protected targets(): Expression {
    const items: Expression[] = [];
    do {
      this.accept('&');
      this.accept('mut');
      items.push(this.sees('(', '[') ? this.operand() : named(this.name()));
    } while (this.accept(','));
    return items.length === 1 ? items[0] : { kind: 'list', items };
  }

  protected arguments(closing: string): Argument[] {
    return this.inside(closing, () => {
      const args: Argument[] = [];
      while (!this.sees(closing)) {
        const isNamed =
          closing === '}'
            ? this.ahead(1).text === ':'
            : /^(python|rust)$/.test(this.language) && this.ahead(1).text === '=';
        const key = isNamed ? this.next() : undefined;
        if (key) this.at++;
        const value = this.item();
        const shorthand = closing === '}' && value.kind === 'name' ? value.name : undefined;
        args.push({ name: key?.string?.parts().join('') ?? key?.text ?? shorthand, value });
        if (!this.accept(',')) break;
      }
      return args;
    });
  }

  /** `[]byte("…")`, `[]byte{…}` or `[]string{…}`, after the first bracket. */
  private goSlice(): Expression {
    this.skipTo(']');
    this.expect(']');
    const type = this.name();
    if (this.accept('(')) return this.sequence(')');
    this.expect('{');
    const list = this.sequence('}');
    return type === 'byte' ? callOf('bytes', list) : list;
  }

  private functionBody(line: number): Expression | undefined {
    const returning = (parameters: Parameter[]): Expression => {
      const isBlock = this.language !== 'python' && this.sees('{');
      const body: Statement[] = isBlock
        ? this.block()
        : [{ kind: 'return', value: this.expression(), line }];
      return { kind: 'function', parameters, body };
    };
    if (this.language === 'python')
      return this.accept('lambda') ? returning(this.parameters(':')) : undefined;
    if (this.language === 'rust' && this.accept('||')) return returning([]);
    if (this.language === 'rust' && this.accept('|')) return returning(this.parameters('|'));
    if (this.accept(this.language === 'go' ? 'func' : 'function')) {
      if (this.token.kind === 'name') this.at++;
      return this.definition();
    }
    if (this.language !== 'javascript') return undefined;
    const start = this.at;
    this.skip();
    const isArrow = this.sees('=>');
    this.at = start;
    if (!isArrow) return undefined;
    const parameters = this.accept('(') ? this.parameters(')') : [{ name: this.name() }];
    this.expect('=>');
    return returning(parameters);
  }

  /** A function from its opening parenthesis on. */
  protected definition(): Expression {
    this.expect('(');
    const parameters = this.parameters(')');
    this.skipTo(this.language === 'python' ? ':' : '{');
    const body = this.block();
    const last = body.at(-1);
    if (this.language === 'rust' && last?.kind === 'expression') last.kind = 'return';
    return { kind: 'function', parameters, body };
  }

  protected parameters(closing: string): Parameter[] {
    const parameters: Parameter[] = [];
    while (!this.accept(closing)) {
      const words: string[] = [];
      let rest = false;
      while (!this.sees(',', '=', closing)) {
        if (this.token.kind === 'end') throw this.unexpected();
        if (this.token.kind === 'name' && !this.sees('mut')) words.push(this.token.text);
        rest ||= this.sees(this.language === 'python' ? '*' : '...');
        this.skip();
      }
      const name = words.at(this.language === 'c' ? -1 : 0) ?? '';
      parameters.push({ name, rest, fallback: this.accept('=') ? this.expression(2) : undefined });
      this.accept(',');
    }
    return parameters;
  }
}
