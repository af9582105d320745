import type { Function as FunctionNode, ParsedScript } from 'unbash';
import { excerpt } from '../../script/language.ts';
import { checkLength } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import type { Sink } from '../sink.ts';
import type { Foresight } from './foresight.ts';

export type Write = (text: string) => void;

/** Reads a command's arguments and gives its exit status; nothing is 0. */
export type Command = (shell: Shell, args: string[]) => number | void;

/** Thrown by break, continue, return and exit. */
export class Jump {
  constructor(
    readonly kind: string,
    public count: number,
  ) {}
}

export interface Streams {
  out: Write;
  err: Write;
  /** What is left of a pipe or a here-document; `null` is the keyboard. */
  input: { text: string } | null;
}

/** The state of a pasted shell script while it is read. It has no way to reach the machine. */
export class Shell {
  readonly tty: Write;
  readonly runScript: (script: ParsedScript) => number;
  streams: Streams;
  /** A plain variable is an array of one. `null` is a value that could not be read. */
  variables = new Map<string, string[] | null>();
  functions = new Map<string, FunctionNode['body']>();
  /** What the paste itself has written to files. */
  readonly files = new Map<string, string>();
  /** For each running function, the values that its locals hide. */
  readonly hidden: Map<string, string[] | null | undefined>[] = [];
  /** `null` outside a function, where the arguments are not known. */
  positional: string[] | null = null;
  status = 0;
  /** The code of a trap on EXIT. */
  atExit = '';
  /** The variables that another shell would inherit. */
  readonly exported = new Set<string>();
  /** The command that a terminal was started with, and whether that has ended. */
  launched?: string[];
  isClosed = false;
  /** Whether the paste has named a program or a file that only its reader's machine has. */
  needsRunning = false;
  echoReadsEscapes = false;
  /** Whether the pipe holds only the start of something endless. */
  endless = false;
  /** Above 0 while what cannot be read makes a larger thing unreadable, such as a `$(…)`. */
  strict = 0;
  /** Above 0 while positions are not those of the paste. */
  foreign = 0;
  position = 0;
  /** Made by the first loop. */
  foresight?: Foresight;

  constructor(
    readonly sink: Sink,
    run: (shell: Shell, script: ParsedScript) => number,
  ) {
    this.tty = (text) => {
      if (this.isClosed) throw new Unreadable('this goes to another terminal than the one before');
      sink.print(text);
    };
    this.runScript = (script) => run(this, script);
    this.streams = { out: this.tty, err: this.tty, input: null };
  }

  write(text: string): void {
    this.streams.out(text);
  }

  outside(reason: string): Unreadable {
    this.needsRunning = true;
    return new Unreadable(reason);
  }

  /** `undefined` if nothing has set it. */
  lookUp(name: string): string[] | undefined {
    const value = this.variables.get(name);
    if (value === null) throw new Unreadable(`the value of $${name} is not known`);
    if (value) return value;
    const all = this.positional;
    if (name[0] >= '1' && name[0] <= '9')
      return all?.[Number(name) - 1] === undefined ? undefined : [all[Number(name) - 1]];
    switch (name) {
      case 'COLUMNS':
        return [String(this.sink.size.cols)];
      case 'LINES':
        return [String(this.sink.size.rows)];
      case 'IFS':
        return [' \t\n'];
      case '?':
        return [String(this.status)];
      case '#':
        return all ? [String(all.length)] : undefined;
      case '@':
      case '*':
        return all ?? undefined;
    }
    return undefined;
  }

  /** As `lookUp`, but a variable that the paste never set is refused. */
  values(name: string): string[] {
    const value = this.lookUp(name);
    if (value) return value;
    if (this.positional && /^\d+$/.test(name) && name !== '0') return [];
    throw new Unreadable(`the variable $${excerpt(name)} is not set in the paste`);
  }

  set(name: string, value: string, index: number = 0): void {
    checkLength(value.length);
    const values = this.variables.get(name) ?? [];
    this.sink.spend(Math.max(index - values.length, 0));
    values[index < 0 ? values.length + index : index] = value;
    this.variables.set(name, values);
  }

  /** All of standard input, for a command that would otherwise wait for the keyboard. */
  takeInput(command: string): string {
    const { input } = this.streams;
    if (!input) throw new Unreadable(`${command} would read the keyboard`);
    const { text } = input;
    input.text = '';
    this.sink.spend(text.length >> 6);
    return text;
  }

  withStreams<T>(streams: Partial<Streams>, run: () => T): T {
    const before = this.streams;
    const { out = before.out, err = before.err, input = before.input } = streams;
    this.streams = { out, err, input };
    try {
      return run();
    } finally {
      this.streams = before;
    }
  }

  /** What `run` writes. If any of it cannot be read, none of it can. */
  capture(run: () => void): string {
    let text = '';
    const out: Write = (more) => {
      checkLength(text.length + more.length);
      text += more;
    };
    this.strict++;
    try {
      this.withStreams({ out }, run);
    } finally {
      this.strict--;
    }
    this.sink.spend(text.length >> 6);
    return text;
  }

  subshell(run: () => number): number {
    const { variables, functions, positional, echoReadsEscapes } = this;
    this.variables = new Map();
    variables.forEach((value, name) => this.variables.set(name, value && [...value]));
    this.functions = new Map(functions);
    for (const value of variables.values()) this.sink.spend((value?.length ?? 1) / 8);
    try {
      return this.sink.nested(run);
    } catch (error) {
      if (error instanceof Jump) return error.count;
      throw error;
    } finally {
      this.variables = variables;
      this.functions = functions;
      this.positional = positional;
      this.echoReadsEscapes = echoReadsEscapes;
    }
  }

  /** Runs code that was parsed from another text than the paste. */
  runForeign(script: ParsedScript): number {
    if (script.errors?.length)
      throw new Unreadable(`a syntax error: ${excerpt(script.errors[0].message, 80)}`);
    this.foreign++;
    try {
      return this.sink.nested(() => this.runScript(script));
    } finally {
      this.foreign--;
    }
  }
}

export function unsupported(...words: string[]): Unreadable {
  return new Unreadable(`cannot read ${excerpt(words.join(' '), 60)}`);
}
