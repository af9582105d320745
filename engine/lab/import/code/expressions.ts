// Operators, by precedence climbing.
import { OperandParser } from './operands.ts';
import { literal, type Expression, type Language } from './syntax.ts';

/** From the loosest to the tightest; assignment (1) and the conditional (2) come before them. */
const C_LEVELS = '.. ..=,|| ??,&&,|,^,&,== != === !==,< > <= >=,<< >>,+ -,* / %,**';
const LEVELS: Record<Language, string> = {
  c: C_LEVELS,
  javascript: C_LEVELS,
  rust: '.. ..=,||,&&,== != < > <= >=,|,^,&,<< >>,+ -,* / %',
  go: '||,&&,== != < > <= >=,+ - | ^,* / % << >> &',
  python: 'or,and,not,== != < > <= >= in,|,^,&,<< >>,+ -,* / // %,sign,**',
  powershell: '-or -and,-band -bor,-eq -ne -lt -gt -le -ge -join,+ -,* / %,-f,..',
};

const SPELLINGS: Record<string, string> = {
  or: '||',
  and: '&&',
  '===': '==',
  '!==': '!=',
  '-or': '||',
  '-and': '&&',
  '-band': '&',
  '-bor': '|',
  '-eq': '==',
  '-ne': '!=',
  '-lt': '<',
  '-gt': '>',
  '-le': '<=',
  '-ge': '>=',
};

const ASSIGNMENT = /^(:|\*\*|\/\/|<<|>>|[-+*/%&|^])?=$/;
const C_TYPE = /^(const|unsigned|signed|char|int|long|short|void|float|double|\w+_t|\*)$/;

export abstract class ExpressionParser extends OperandParser {
  private readonly levels = new Map(
    LEVELS[this.language]
      .split(',')
      .flatMap((level, index) =>
        level.split(' ').map((mark): [string, number] => [mark, index + 3]),
      ),
  );

  /** Whether the next token may go on with the expression, even from a new line. */
  private get goesOn(): boolean {
    const endsAtLine = /^(python|go|powershell)$/.test(this.language) && this.depth === 0;
    return !this.startsLine || (!endsAtLine && !this.sees('(', '[', '++', '--'));
  }

  expression(least: number = 1): Expression {
    let left = this.prefixed();
    while (this.goesOn) {
      const mark = this.token.kind === 'string' ? '' : this.token.text.toLowerCase();
      const level = mark === 'not' || mark === 'sign' ? 0 : (this.levels.get(mark) ?? 0);
      if (level >= least) {
        this.at++;
        left = this.binary(left, SPELLINGS[mark] ?? mark, level);
      } else if (least <= 2 && this.accept(this.language === 'python' ? 'if' : '?')) {
        const middle = this.expression(2);
        this.expect(this.language === 'python' ? 'else' : ':');
        const [test, yes] = this.language === 'python' ? [middle, left] : [left, middle];
        left = { kind: 'choice', test, yes, no: this.expression(2) };
      } else if (least <= 1 && ASSIGNMENT.test(mark)) {
        this.at++;
        const right = this.assigned();
        const value: Expression = /^:?=$/.test(mark)
          ? right
          : { kind: 'binary', operator: mark.slice(0, -1), left, right };
        left = { kind: 'assign', target: left, value, declares: mark === ':=' };
      } else break;
    }
    return left;
  }

  /** What follows `=`. */
  protected assigned(): Expression {
    return this.depth > 0 || !/^(python|go)$/.test(this.language)
      ? this.expression()
      : this.tuple(1);
  }

  protected tuple(least: number): Expression {
    const items = [this.expression(least)];
    while (this.accept(',')) items.push(this.expression(2));
    return items.length === 1 ? items[0] : { kind: 'list', items };
  }

  private binary(left: Expression, operator: string, level: number): Expression {
    const right = this.expression(operator === '**' ? level - 1 : level + 1);
    const isChain =
      this.language === 'python' && left.kind === 'binary' && /^[<>]=?$/.test(left.operator);
    if (isChain && /^[<>]=?$/.test(operator) && left.kind === 'binary') {
      return {
        kind: 'binary',
        operator: '&&',
        left,
        right: { kind: 'binary', operator, left: left.right, right },
      };
    }
    return { kind: 'binary', operator, left, right };
  }

  protected prefixed(): Expression {
    const { text } = this.token;
    if (this.language === 'python' && this.accept('not', '-')) {
      const of = this.expression(this.levels.get(text === '-' ? 'sign' : 'not'));
      return { kind: 'unary', operator: text === '-' ? text : '!', of };
    }
    if (this.accept('-', '+', '!', '~'))
      return { kind: 'unary', operator: text, of: this.prefixed() };
    if (this.accept('++', '--')) return step(this.prefixed(), text, false);
    if (this.language === 'c' && this.accept('*'))
      return { kind: 'index', of: this.prefixed(), at: literal(0) };
    const isIgnored =
      this.sees('await', 'new', 'async', 'mut', 'move', 'void') &&
      /^[\w$(|]/.test(this.ahead(1).text);
    if (isIgnored || this.sees('&', '*')) {
      this.at++;
      return this.prefixed();
    }
    if (this.language === 'c' && text === '(' && C_TYPE.test(this.ahead(1).text)) {
      let type = '';
      for (this.at++; !this.accept(')');) type += this.next().text;
      return { kind: 'cast', type, of: this.prefixed() };
    }
    if (this.language === 'c' && text === 'sizeof' && this.ahead(1).text !== '(') {
      return { kind: 'call', callee: this.operand(), args: [{ value: this.prefixed() }] };
    }
    return this.postfixed(this.operand());
  }

  protected postfixed(of: Expression): Expression {
    const isShell = this.language === 'powershell';
    while (this.goesOn && (!isShell || this.token.joined)) {
      const { text } = this.token;
      if (this.accept('.', '::'))
        of = { kind: 'member', of, name: isShell ? this.name().toLowerCase() : this.name() };
      else if (this.accept('(')) of = { kind: 'call', callee: of, args: this.arguments(')') };
      else if (this.accept('['))
        of = of.kind === 'name' && of.name === 'vec!' ? this.sequence(']') : this.subscript(of);
      else if (this.language !== 'python' && this.accept('++', '--')) of = step(of, text, true);
      else if (this.language === 'rust' && this.accept('as'))
        of = { kind: 'cast', type: this.name(), of };
      else if (this.language !== 'rust' || !this.accept('?')) break;
      // Rust's ::<Type> says nothing of the value.
      if (this.sees('::') && this.ahead(1).text === '<') this.skipTo('(');
    }
    return of;
  }

  private subscript(of: Expression): Expression {
    return this.inside(']', (): Expression => {
      const from = this.sees(':', '..')
        ? undefined
        : this.expression(this.language === 'rust' ? 4 : 1);
      if (from && !this.sees(':', '..')) return { kind: 'index', of, at: from };
      this.at++;
      return { kind: 'slice', of, from, to: this.sees(']') ? undefined : this.expression() };
    });
  }
}

function step(target: Expression, mark: string, postfix: boolean): Expression {
  const value: Expression = { kind: 'binary', operator: mark[0], left: target, right: literal(1) };
  return { kind: 'assign', target, value, postfix };
}
