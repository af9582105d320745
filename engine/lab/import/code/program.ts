// The state of a program that is being read: its variables, and where its output goes.
import type { Sink } from '../sink.ts';
import type { Parts } from './patterns.ts';
import { refusal, type Language, type Token } from './syntax.ts';
import { kindOf, type Value } from './values.ts';

interface Variable {
  value: Value;
  isConstant?: boolean;
}

export interface Scope {
  variables: Map<string, Variable>;
  parent?: Scope;
  isFunction?: boolean;
}

/** A loop that is running, and the scope in which it began. */
export interface Running {
  parts: Parts;
  scope: Scope;
  rounds: number;
  /** Whether it counts upward. */
  rises: boolean;
  round: number;
}

export class Program {
  /** The outermost first. */
  readonly loops: Running[] = [];
  /** The bodies of the helper functions so far. */
  readonly helpers = new Set<Token[]>();
  line = 1;
  /** The statement that is being read, for messages. */
  statement: Token[] = [];
  scope: Scope = { variables: new Map(), isFunction: true };
  /** What has ended the function or the program, so that no statement may follow. */
  ending?: 'return' | 'the main function or test';
  /** How many calls of async functions have not been awaited. */
  unawaited = 0;
  /** The tty, or an emulator that the program feeds. It may use only one. */
  target?: 'tty' | 'emulator';
  /** The buffer that may still hold output. */
  private unflushed?: string;

  constructor(
    readonly language: Language,
    readonly sink: Sink,
    /** Takes the output of a program inside a shell command. Its first refusal ends it. */
    readonly out?: (text: string) => void,
    /** The letters of the interpreter's options. */
    readonly switches: string[] = [],
  ) {}

  print(text: string, buffer?: string): void {
    if (this.unflushed && this.unflushed !== buffer)
      throw refusal('a write that may overtake output which has not been flushed');
    this.use('tty');
    this.unflushed = buffer;
    if (this.out) this.out(text);
    else this.sink.print(text);
  }

  flush(buffer?: string): void {
    if (!buffer || buffer === this.unflushed) this.unflushed = undefined;
  }

  use(target: 'tty' | 'emulator'): void {
    if ((this.target ??= target) !== target) throw refusal('output to both a tty and an emulator');
  }

  within<T>(scope: Scope, run: () => T): T {
    const outer = this.scope;
    this.scope = scope;
    try {
      return run();
    } finally {
      this.scope = outer;
    }
  }

  inBlock<T>(run: () => T): T {
    return this.within({ variables: new Map(), parent: this.scope }, run);
  }

  private scopeOf(name: string): Scope | undefined {
    let scope: Scope | undefined = this.scope;
    while (scope && !scope.variables.has(name)) scope = scope.parent;
    return scope;
  }

  find(name: string): Variable | undefined {
    return this.scopeOf(name)?.variables.get(name);
  }

  /** With shadowing refused, the languages' rules of scope cannot differ. */
  declare(name: string, value: Value, isConstant: boolean = false): void {
    if (this.find(name) && name !== '_') throw refusal(`a second variable named ${name}`);
    this.scope.variables.set(name, { value, isConstant });
  }

  assign(name: string, value: Value): void {
    let own = this.scope;
    while (!own.isFunction && own.parent) own = own.parent;
    const { value: old, isConstant } = this.find(name) ?? {};
    const scope = this.scopeOf(name) ?? own;
    if (isConstant) throw refusal(`a change of ${name}, which is a constant or counts a loop`);
    if (this.language === 'python' && scope !== own)
      throw refusal(`a second variable named ${name}`);
    if (/^(c|go|rust)$/.test(this.language) && old !== undefined && kindOf(old) !== kindOf(value))
      throw refusal(`${kindOf(value)} in the ${kindOf(old)} variable ${name}`);
    scope.variables.set(name, { value });
  }

  /** Drops the variables that a statement which was not read may have changed. */
  forget(tokens: Token[]): void {
    for (const [at, { text, inner }] of tokens.entries()) {
      if (inner) this.forget(inner);
      if (/^([-+*/%.:]*=|\+\+|--)$/.test(tokens[at + 1]?.text ?? ''))
        this.scopeOf(text)?.variables.delete(text);
    }
  }
}
