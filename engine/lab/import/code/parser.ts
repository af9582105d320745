// What declares a name in Python, JavaScript, C, Go and Rust.
import { NOTHING, StatementParser } from './statements.ts';
import { callOf, literal, named, type Action, type Expression, type Statement } from './syntax.ts';
import { tokenize } from './tokens.ts';

const SILENT = {
  python: ['import', 'from', 'assert', 'pass'],
  javascript: ['import', 'assert'],
  c: ['using', 'typedef'],
  go: ['package', 'import'],
  rust: ['use', 'extern'],
  powershell: [],
};

export class Parser extends StatementParser {
  protected embedded(code: string): Expression {
    const parser = new Parser(
      tokenize(`(${code})`, this.language, this.sink),
      this.language,
      this.sink,
    );
    return parser.expression();
  }

  protected declaration(): Action | undefined {
    if (this.sees(...SILENT[this.language])) {
      this.skipStatement();
      // The end of the statement is left for the caller to find.
      if (this.tokens[this.at - 1].text === ';') this.at--;
      return NOTHING;
    }
    if (this.language === 'c') return this.cDeclaration();
    if (this.language === 'python' && this.ahead(1).kind === 'string' && this.accept('print')) {
      // Python 2's statement.
      const values = this.tuple(2);
      return {
        kind: 'expression',
        value: callOf('print', ...(values.kind === 'list' ? values.items : [values])),
      };
    }
    while (this.sees('pub', 'export', 'async') && this.ahead(1).kind === 'name') this.at++;
    if (this.ahead(1).kind === 'name' && this.accept('def', 'function', 'func', 'fn')) {
      return { kind: 'define', name: this.name(), value: this.definition() };
    }
    if (
      this.language === 'python' &&
      this.ahead(1).text === ':' &&
      !this.sees('else', 'finally', 'except')
    )
      return this.variables();
    if (this.language === 'python' || !this.accept('const', 'let', 'var', 'static'))
      return undefined;
    if (this.language !== 'go' || !this.accept('(')) return this.variables();
    const body: Statement[] = [];
    while (!this.accept(')')) body.push({ line: this.token.line, ...this.variables() });
    return sequenceOf(body.flatMap((one) => (one.kind === 'expression' ? [one.value] : [])));
  }

  private variables(): Action {
    const assignments: Expression[] = [];
    do {
      this.accept('mut');
      const isPattern = this.sees('{') || this.language !== 'javascript';
      const target = this.sees('{', '[')
        ? this.operand()
        : isPattern
          ? this.targets()
          : named(this.name());
      const typeStart = this.at;
      this.skipTo('=', ';', ...(this.language === 'javascript' ? [','] : []));
      const zero =
        this.tokens[typeStart].text === 'string'
          ? ''
          : this.language === 'go' && this.at === typeStart + 1
            ? 0
            : null;
      const value = this.accept('=') ? this.assigned() : literal(zero);
      assignments.push({ kind: 'assign', target, value, declares: true });
    } while (this.accept(','));
    return sequenceOf(assignments);
  }

  /** Two words in a row, perhaps with stars between, start a declaration. */
  private cDeclaration(): Action | undefined {
    let length = 0;
    while (
      this.ahead(length).kind === 'name' ||
      (length > 0 && /^(\*+|&|::)$/.test(this.ahead(length).text))
    )
      length++;
    const [before, last] = [this.ahead(length - 2), this.ahead(length - 1)];
    if (length < 2 || last.kind !== 'name' || before.text === '::') return undefined;
    const isBytes = this.tokens
      .slice(this.at, this.at + length)
      .some(({ text }) => /^(char|uint8_t)$/.test(text));
    const isPointer = before.text.includes('*');
    this.at += length - 1;
    if (this.ahead(1).text === '(') {
      const start = this.at++;
      this.skip();
      if (!this.sees('{')) return before.text === 'string' ? this.constructed(start) : NOTHING;
      this.at = start;
      return { kind: 'define', name: this.name(), value: this.definition() };
    }
    const assignments: Expression[] = [];
    do {
      this.accept('*');
      const target = named(this.name());
      const isArray = this.sees('[');
      if (isArray) this.skip();
      let value = this.accept('=')
        ? this.expression()
        : literal(isArray || before.text === 'string' ? '' : null);
      if (isBytes && !isPointer)
        value = { kind: 'cast', type: isArray ? 'bytes' : 'char', of: value };
      assignments.push({ kind: 'assign', target, value, declares: true });
    } while (this.accept(','));
    return sequenceOf(assignments);
  }

  /** C++'s `string line(80, '-')`. */
  private constructed(start: number): Action {
    this.at = start;
    const target = named(this.name());
    return sequenceOf([
      { kind: 'assign', target, value: this.postfixed(named('string')), declares: true },
    ]);
  }
}

function sequenceOf(items: Expression[]): Action {
  return { kind: 'expression', value: items.length === 1 ? items[0] : { kind: 'list', items } };
}
