// Runs the statements of a pasted program against a model: its only effect is on the sink.
import { Unreadable } from '../errors.ts';
import { endsAnimation, type Sink } from '../sink.ts';
import { Exit } from './effects.ts';
import { Evaluator } from './evaluate.ts';
import type { Expression, Language, Statement } from './syntax.ts';
import { isTrue, itemsOf, type Callable, type Value } from './values.ts';

type Jump = { kind: 'break' | 'continue' } | { kind: 'return'; value: Value } | undefined;

export class Program extends Evaluator {
  line = 1;
  private readonly out: (text: string) => void;
  private wrote = false;
  /** Strings that stand alone, and the last one that was assigned. */
  private readonly loose: string[] = [];
  private assigned?: string;
  private readonly timers: { callback: Callable; at: number }[] = [];
  private now = 0;
  private deferred: Statement[][] = [];
  private readonly called = new Set<Callable>();
  /** Whether what cannot be read is passed on to a caller that needs the result. */
  private readonly isStrict: boolean;

  constructor(language: Language, sink: Sink, out?: (text: string) => void) {
    super(language, sink);
    this.out = out ?? ((text) => sink.print(text));
    this.isStrict = out !== undefined;
  }

  print(text: string): void {
    this.wrote = true;
    this.out(text);
  }

  feed(text: string): void {
    this.wrote = this.hasEmulator = true;
    this.sink.send(text);
  }

  /** A negative time runs all that is waiting now. */
  later(callback: Callable, ms: number): void {
    if (ms < 0) return this.runTimers();
    const at = this.now + ms;
    this.sink.spend(this.timers.length / 64);
    this.timers.splice(this.timers.findLastIndex((timer) => timer.at <= at) + 1, 0, {
      callback,
      at,
    });
  }

  private runTimers(): void {
    for (let timer; (timer = this.timers.shift());) {
      if (timer.at > this.now) this.sink.wait(timer.at - this.now);
      this.now = timer.at;
      timer.callback([], new Map());
    }
  }

  run(statements: Statement[]): void {
    try {
      this.runAll(statements);
      for (const [name, value] of [...this.scope.names]) {
        const isEntry = /^(main|test_\w+|Test\w+)$/.test(name) && typeof value === 'function';
        if (isEntry && !this.called.has(value)) value([], new Map());
      }
      this.runDeferred();
      this.runTimers();
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
    }
    if (this.wrote || this.isStrict) return;
    for (const text of this.loose) this.sink.send(text);
    if (
      this.loose.length === 0 &&
      this.assigned &&
      !this.sink.warnings.some(({ unread }) => unread)
    ) {
      this.sink.remark('nothing is printed, so the last string that is assigned was sent');
      this.sink.send(this.assigned);
    }
  }

  private runDeferred(): void {
    for (const body of this.deferred.reverse()) this.runAll(body);
  }

  protected closure({ parameters, body }: Extract<Expression, { kind: 'function' }>): Callable {
    const { scope } = this;
    const callable: Callable = (args, named) =>
      this.within(scope, () => {
        const { line, deferred } = this;
        if (this.called.size < 1000) this.called.add(callable);
        this.deferred = [];
        parameters.forEach(({ name, rest, fallback }, index) => {
          const followsRest = parameters.slice(0, index).some((before) => before.rest);
          const given = rest
            ? args.slice(index)
            : ((followsRest ? null : args[index]) ?? named.get(name));
          this.scope.names.set(name, given ?? (fallback ? this.evaluate(fallback) : null));
        });
        const jump = this.sink.nested(() => this.runAll(body));
        this.runDeferred();
        Object.assign(this, { line, deferred });
        return jump?.kind === 'return' ? jump.value : null;
      });
    return callable;
  }

  private runAll(statements: Statement[]): Jump {
    for (const one of statements)
      if (one.kind === 'define') this.scope.names.set(one.name, this.evaluate(one.value));
    for (const statement of statements) {
      this.line = statement.line;
      this.sink.spend();
      const jump = this.isStrict
        ? this.execute(statement)
        : this.sink.attempt(() => this.execute(statement));
      if (jump) return jump;
    }
    return undefined;
  }

  private inBlock<T>(run: () => T): T {
    return this.language === 'python' || this.language === 'powershell'
      ? run()
      : this.within(this.scope, run);
  }

  private execute(statement: Statement): Jump {
    switch (statement.kind) {
      case 'unreadable':
        throw new Unreadable(statement.reason);
      case 'expression': {
        const value = this.evaluate(statement.value);
        if (typeof value !== 'string' || this.wrote) return undefined;
        if (statement.value.kind === 'assign') this.assigned = value;
        else if (!this.scope.parent) this.loose.push(value);
        return undefined;
      }
      case 'return':
        return { kind: 'return', value: this.evaluate(statement.value) };
      case 'break':
      case 'continue':
        return { kind: statement.kind };
      case 'define':
        return undefined;
      case 'defer':
        this.deferred.push(statement.body);
        return undefined;
      case 'block':
        return this.inBlock(() => this.runAll(statement.body));
      case 'if': {
        const body = isTrue(this.evaluate(statement.test), this) ? statement.yes : statement.no;
        return this.inBlock(() => this.runAll(body));
      }
      case 'each': {
        const items = itemsOf(this.evaluate(statement.over), this);
        return this.loop(statement, (round) => {
          if (round < items.length) this.store(statement.target, items[round], true);
          return round < items.length;
        });
      }
      case 'loop':
        return this.inBlock(() => this.conditionalLoop(statement));
    }
  }

  private conditionalLoop(statement: Extract<Statement, { kind: 'loop' }>): Jump {
    const { start, test, step, body, line } = statement;
    const { pauses } = this.sink;
    const isEndless = (!test || test.kind === 'literal') && !mayLeave([...body, ...step]);
    this.runAll(start);
    let counters = this.scope.names;
    return this.loop(statement, (round) => {
      // In JavaScript each round has its own counter, for the callbacks that it leaves behind.
      if (this.language === 'javascript') counters = this.scope.names = new Map(counters);
      const left = round > 0 && this.runAll(step) !== undefined;
      this.line = line;
      if (left || (isEndless && endsAnimation(this.sink, round, pauses))) return false;
      return !test || isTrue(this.evaluate(test), this);
    });
  }

  private loop(
    { body, line }: { body: Statement[]; line: number },
    next: (round: number) => boolean,
  ): Jump {
    for (let round = 0; ; round++) {
      this.line = line;
      this.sink.spend(0.5);
      const jump = this.inBlock((): Jump =>
        next(round) ? this.inBlock(() => this.runAll(body)) : { kind: 'break' },
      );
      if (jump?.kind === 'break') return undefined;
      if (jump?.kind === 'return') return jump;
    }
  }
}

function mayLeave(body: Statement[]): boolean {
  return body.some((one) => {
    if (one.kind === 'if') return mayLeave(one.yes) || mayLeave(one.no);
    return one.kind === 'break' || one.kind === 'return' || ('body' in one && mayLeave(one.body));
  });
}
