import { checkSize } from '../../terminal/limits.ts';
import type { Size } from '../../terminal/types.ts';
import {
  ByteBuffer,
  DEFAULT_SIZE,
  excerpt,
  MAX_SCRIPT_BYTES,
  readScript,
  TOO_BIG,
  type Script,
  type ScriptEvent,
} from '../script/language.ts';
import { appendText, checkLength } from './byte-text.ts';
import { ImportError, Unreadable } from './errors.ts';

export interface ImportWarning {
  line?: number;
  message: string;
  /** True if bytes may be missing because something could not be read; false for a remark. */
  unread: boolean;
}

interface SinkOptions {
  size?: Size;
  defaultSize?: Size;
  crlf?: boolean;
  ownsInput?: boolean;
}

/** Bounds the time that a pasted loop can take when it prints little or nothing. */
const MAX_STEPS = 3_000_000;
const MAX_DEPTH = 100;
const MAX_WARNINGS = 100;

/** Collects what a reader finds. It turns LF into CR LF as a tty does, and enforces the limits. */
export class Sink {
  readonly warnings: ImportWarning[] = [];
  title?: string;
  /** The size that the input states. */
  stated?: Size;
  resized?: Size;
  /** Whether the tty turns LF into CR LF, unless the user has said. A paste's `stty` changes it. */
  onlcr = true;
  /** Whether any LF was, or could have been, turned into CR LF. */
  readonly lf = { met: false, translated: false };
  /** How often the program has slept or waited for a key. */
  pauses = 0;
  /** The work that a pasted program has done. */
  steps = 0;
  /** The line being read, for messages. */
  line: () => number | undefined = () => undefined;
  private readonly out = new ByteBuffer();
  private readonly events: ScriptEvent[] = [];
  /** Directives for the profile, the quirks and the theme. */
  private readonly settings = new Set<string>();
  private readonly said = new Set<string>();
  private splits = false;
  private depth = 0;

  constructor(private readonly options: SinkOptions) {}

  get size(): Size {
    return this.resized ?? this.firstSize;
  }

  private get firstSize(): Size {
    return this.options.size ?? this.stated ?? this.options.defaultSize ?? DEFAULT_SIZE;
  }

  get length(): number {
    return this.out.length;
  }

  /** What a program writes to its tty. */
  print(data: string | Uint8Array): void {
    this.write(data, this.options.crlf ?? this.onlcr);
  }

  /** What reaches the terminal as it stands. */
  send(data: string | Uint8Array): void {
    this.write(data, this.options.crlf ?? false);
  }

  private write(data: string | Uint8Array, crlf: boolean): void {
    const { out, lf } = this;
    checkLength(out.length + data.length);
    if (data.length === 0) return;
    if (this.splits && out.length > (this.events.at(-1)?.offset ?? 0))
      this.events.push({ type: 'split', offset: out.length });
    this.splits = false;
    const hasLf = typeof data === 'string' ? data.includes('\n') : data.includes(0x0a);
    lf.met ||= hasLf;
    lf.translated ||= hasLf && crlf;
    if (typeof data === 'string') appendText(data, out, crlf);
    else if (!crlf && out.length === 0 && this.options.ownsInput) out.adopt(data);
    else if (!crlf) out.append(data);
    else {
      for (const byte of data) {
        if (byte === 0x0a) out.push(0x0d);
        out.push(byte);
      }
    }
    if (out.length > MAX_SCRIPT_BYTES) throw new ImportError(TOO_BIG);
  }

  /** Gives the size that the screen had from the start. */
  state(cols: number, rows: number): void {
    this.stated = this.checked(cols, rows);
  }

  /** Takes a profile, a quirk or a theme, written as its directive without the @. */
  set(setting: string): void {
    this.spend(20);
    const directive = `@${setting}\n`;
    if (/^[\w .-]+$/.test(setting) && readScript(directive).errors.length === 0) {
      this.settings.add(directive);
    } else this.unread(`this vtlab does not know the setting "${excerpt(setting, 80)}"`);
  }

  /** States the size if none is known and nothing has been sent, and resizes otherwise. */
  resize(cols: number, rows: number): void {
    if (this.length === 0 && !this.stated) return this.state(cols, rows);
    this.resized = this.checked(cols, rows);
    this.events.push({ type: 'resize', offset: this.length, cols, rows });
  }

  private checked(cols: number, rows: number): Size {
    try {
      checkSize(cols, rows);
    } catch (error) {
      throw new ImportError((error as RangeError).message, this.line());
    }
    return { cols, rows };
  }

  /** Ends a write with a pause. A pause that rounds to 0 ms becomes a split. */
  wait(ms: number): void {
    this.pauses++;
    const offset = this.length;
    const last = this.events.at(-1);
    const rounded = Math.round(ms);
    if (!(rounded > 0 && Number.isFinite(rounded))) {
      this.splits = true;
    } else if (last?.type === 'wait' && last.offset === offset) last.ms += rounded;
    else this.events.push({ type: 'wait', offset, ms: rounded });
  }

  input(bytes: Uint8Array): void {
    this.events.push({ type: 'input', offset: this.length, bytes });
  }

  marker(label: string): void {
    this.events.push({ type: 'marker', offset: this.length, label });
  }

  remark(message: string, line: number | undefined = this.line()): void {
    this.warn({ line, message, unread: false });
  }

  unread(message: string, line: number | undefined = this.line()): void {
    this.warn({ line, message, unread: true });
  }

  private warn(warning: ImportWarning): void {
    const key = `${warning.line} ${warning.message}`;
    if (this.said.has(key)) return;
    if (this.said.size >= MAX_WARNINGS) {
      // Past the limit, only the fact that something more is missing is kept.
      if (!warning.unread || this.said.size > MAX_WARNINGS) return;
      warning = { ...warning, message: 'more cannot be read from here on' };
    }
    this.said.add(key);
    this.warnings.push(warning);
  }

  /** Runs one statement of a paste; if it cannot be read, says so and gives `undefined`. */
  attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.spend(20);
      this.unread(error.reason);
      return undefined;
    }
  }

  /** Counts work done for a pasted program, or about to be. */
  spend(steps: number = 1): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS) this.foresee(0);
  }

  /** Whether so many more steps are within the limit. */
  allows(steps: number): boolean {
    return this.steps + steps <= MAX_STEPS;
  }

  /** Refuses now, if work that is certain to come would be refused later. */
  foresee(steps: number): void {
    if (this.allows(steps)) return;
    const reason = 'this loop runs past the limits of 64 MiB of output and 3,000,000 steps';
    throw new ImportError(reason, this.line());
  }

  nested<T>(run: () => T): T {
    if (this.depth >= MAX_DEPTH) {
      throw new ImportError(`calls nest deeper than the limit of ${MAX_DEPTH}`, this.line());
    }
    this.depth++;
    try {
      return run();
    } finally {
      this.depth--;
    }
  }

  script(): Script {
    const size = { ...this.firstSize };
    const title = this.title ? { title: this.title } : {};
    const { script } = readScript([...this.settings].join(''));
    return { ...script, ...title, size, bytes: this.out.toBytes(), events: this.events };
  }
}
