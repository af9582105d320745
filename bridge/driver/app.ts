// A session as a test sees it.
import { setImmediate as breathe } from 'node:timers/promises';
import type { Finding, Frames, Script, Terminal } from '../../engine/index.ts';
import { formatRecording } from '../../engine/lab/driver/index.ts';
import { framesOf } from '../../engine/lab/frames/index.ts';
import { lint } from '../../engine/lab/lint/index.ts';
import { Timeline } from '../../engine/lab/timeline/index.ts';
import { describeEnd, RECORDING_FULL } from '../../engine/protocol/light.ts';
import { encodeKey, encodeMouse, encodePaste } from '../../engine/terminal/index.ts';
import { linkTo } from '../cli/link.ts';
import { findPattern } from '../session/patterns.ts';
import type { Session } from '../session/session.ts';
import { DriverError, reportOn, type Report } from './failure.ts';
import { findingsSoFar } from './findings.ts';
import { plainText, styledText } from './screen-text.ts';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface WaitOptions {
  /** In milliseconds. */
  timeout?: number;
}

/** One of the two is null. */
export interface Exit {
  exitCode: number | null;
  signal: string | null;
}

export interface MouseOptions {
  /** A click, if left out. */
  event?:
    'click' | 'press' | 'release' | 'drag' | 'move' | `scroll_${'up' | 'down' | 'left' | 'right'}`;
  button?: 'left' | 'middle' | 'right';
  modifiers?: ('shift' | 'alt' | 'ctrl')[];
}

/** The run at one moment. */
interface Moment {
  script: Script;
  terminal: Terminal;
  /** Whether the program was still running, and whether it had begun an update just before. */
  isRunning: boolean;
  isDrawing: boolean;
}

/** @internal */
export function checkedMs(ms: number): number {
  if (typeof ms === 'number' && ms >= 0) return ms;
  throw new RangeError(`a time must be a number of milliseconds from 0 up, not ${ms}`);
}

/** A program on a PTY, with the engine as its terminal. Rows and columns count from 1. */
export class App {
  readonly #session: Session;
  readonly #settings: { timeout: number; saveTo: string | false };
  /** The screen from before the open update. A session gives it up after a while, and we do not. */
  #beforeUpdate: Terminal | null = null;
  /** What a program does when it is hung up on is no part of the test. */
  #closed: (Moment & { shown: Terminal; done: Promise<void> }) | null = null;

  /** @internal */
  constructor(session: Session, settings: { timeout: number; saveTo: string | false }) {
    this.#session = session;
    this.#settings = settings;
    session.on('change', () => {
      const { terminal, updates, liveness } = session;
      if (!liveness.alive || !terminal.mode('?2026')) this.#beforeUpdate = null;
      else if (updates.heldUntil !== null) this.#beforeUpdate = updates.shown;
    });
  }

  get pid(): number {
    return this.#session.pty.device.pid;
  }

  /** The screen as it is shown: during a synchronized update, the one before it. Do not keep it. */
  get terminal(): Terminal {
    return this.#closed?.shown ?? this.#beforeUpdate ?? this.#session.terminal;
  }

  /** Waits until the screen holds a text or a match, or until a function of it gives a true value. */
  async waitFor(
    wanted: string | RegExp | ((terminal: Terminal) => unknown),
    options: WaitOptions = {},
  ): Promise<void> {
    if (typeof wanted === 'function')
      return this.#wait('the condition', options, () => wanted(this.terminal));
    const isText = typeof wanted === 'string';
    if (!isText && typeof wanted?.source !== 'string')
      throw new TypeError('waitFor takes a string, a RegExp or a function of the terminal');
    const pattern = isText
      ? new RegExp(wanted.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
      : new RegExp(wanted.source, wanted.flags.replace(/[gy]/g, ''));
    const look = async (msLeft: number): Promise<boolean> =>
      (await findPattern([pattern], this.terminal, Math.min(msLeft, LONGEST_TIMER_MS))) >= 0;
    return this.#wait(isText ? JSON.stringify(wanted) : String(wanted), options, look);
  }

  /** Waits until the program has printed nothing for `quiet` milliseconds, 100 by default. */
  async waitForQuiet(options: WaitOptions & { quiet?: number } = {}): Promise<void> {
    const session = this.#session;
    const [began, quiet] = [performance.now(), checkedMs(options.quiet ?? 100)];
    const quietAt = (): number =>
      this.#beforeUpdate ? Infinity : Math.max(began, session.lastOutput?.at ?? Infinity) + quiet;
    const look = (): boolean => !session.liveness.alive || performance.now() >= quietAt();
    return this.#wait(`${quiet} ms without output`, options, look, quietAt);
  }

  async waitForExit(options: WaitOptions = {}): Promise<Exit> {
    await this.#wait('the program to end', options, () => !this.#session.liveness.alive);
    const { exit_code: exitCode = null, signal = null } = this.#session.liveness;
    return { exitCode, signal };
  }

  /** Presses keys by name, such as `Enter` or `C-c`, under the modes that the program has set. */
  press(...keys: string[]): void {
    const state = this.#session.terminal.state();
    const tap = (key: string): string =>
      encodeKey(key, state) + encodeKey(key, state, { type: 'release' });
    this.#send(keys.map(tap).join(''));
  }

  /** Sends the text as it is. */
  type(text: string): void {
    this.#send(text);
  }

  paste(text: string): void {
    this.#send(encodePaste(text, this.#session.terminal.state()));
  }

  /** Throws unless the program has asked for such events. */
  mouse(row: number, col: number, { event = 'click', ...held }: MouseOptions = {}): void {
    const { terminal } = this.#session;
    // This names a place that is off the screen.
    terminal.cell(row, col);
    this.#send(encodeMouse({ ...held, event, row: row - 1, col: col - 1 }, terminal.state()));
  }

  resize(cols: number, rows: number): void {
    this.#mustRun('resize');
    this.#session.resize({ cols, rows });
  }

  /** The screen as text. With `styles`, the size, the cursor and each styled run follow it. */
  snapshot({ styles = false }: { styles?: boolean } = {}): string {
    return (styles ? styledText : plainText)(this.terminal);
  }

  /** The run so far. It throws once the run is longer than a script can be. */
  script(): Script {
    if (this.#session.recording.full) throw new Error(RECORDING_FULL);
    return this.#now().script;
  }

  frames(): Frames {
    return framesOf(this.script());
  }

  /** What the program leaves behind is a finding only once it has ended by itself. */
  lint(): Finding[] {
    const { isRunning, isDrawing } = this.#now();
    return isRunning ? findingsSoFar(this.script(), isDrawing) : lint(Timeline.of(this.script()));
  }

  /** Opens the run so far in the lab. What was typed is left out, unless `withInput` is given. */
  link(options: { withInput?: boolean } = {}): string {
    return linkTo(this.#text(this.#now().script), undefined, options);
  }

  /** Saves the run, and returns the screen, the file and the link as text, for a runner's hook. */
  report(): string {
    return this.#report().text;
  }

  /** Runs `body`, and then closes. If it throws, the error's message gets the report. */
  async run<Value>(body: (app: App) => Value | Promise<Value>): Promise<Value> {
    try {
      return await body(this);
    } catch (error) {
      throw error instanceof DriverError ? error : withReport(error, this.report());
    } finally {
      await this.close();
    }
  }

  /** Ends the program and all that it started. The screen and the run stay as they are now. */
  close(): Promise<void> {
    if (!this.#closed) {
      const now = this.#now();
      const [terminal, shown] = [now.terminal.clone(), this.terminal.clone()];
      this.#closed = { ...now, terminal, shown, done: this.#session.close() };
    }
    return this.#closed.done;
  }

  /** Calls `look` now and after each change. `wakeAt` is a time to look even if nothing changed. */
  async #wait(
    what: string,
    { timeout = this.#settings.timeout }: WaitOptions,
    look: (msLeft: number) => unknown,
    wakeAt: () => number = () => Infinity,
  ): Promise<void> {
    const session = this.#session;
    const deadline = performance.now() + checkedMs(timeout);
    for (let isLast = false; ;) {
      const { version, liveness } = session;
      if (await look(deadline - performance.now())) return;
      if (this.#closed || !liveness.alive)
        throw this.#failure(`Waited for ${what}, but the program ${this.#ending()}.`);
      if (isLast) throw this.#failure(`Timed out after ${timeout} ms waiting for ${what}.`);
      const ms = Math.min(deadline, wakeAt()) - performance.now();
      if (session.version === version && ms > 0)
        await session.nextChange(Math.min(ms, LONGEST_TIMER_MS));
      isLast = performance.now() >= deadline;
      // If this process was busy past the deadline, the output may be waiting to be read.
      if (isLast) await breathe();
    }
  }

  #send(input: Uint8Array | string): void {
    this.#mustRun('send input');
    this.#session.type(input);
  }

  #mustRun(what: string): void {
    if (this.#closed || !this.#session.liveness.alive)
      throw this.#failure(`Cannot ${what}: the program ${this.#ending()}.`);
  }

  #ending(): string {
    return this.#closed?.isRunning ? 'was closed' : describeEnd(this.#session.liveness);
  }

  #now(): Moment {
    if (this.#closed) return this.#closed;
    const { setup, recording, terminal, liveness, updates } = this.#session;
    const { bytes, events } = recording.since(0, 0);
    const script = { ...setup, bytes: new Uint8Array(bytes), events };
    return { script, terminal, isRunning: liveness.alive, isDrawing: updates.heldUntil !== null };
  }

  #text(script: Script): string {
    return formatRecording({ script, info: this.#session.info });
  }

  #report(): Report {
    const { script, terminal } = this.#now();
    const name = script.title ?? 'program';
    const heading = [
      `The screen of ${name}, ${terminal.cols}x${terminal.rows}`,
      terminal.mode('?2026') ? ', in a synchronized update that has not ended:' : ':',
    ].join('');
    const run = { name, heading, screen: plainText(terminal), script: this.#text(script) };
    const report = reportOn(run, this.#settings.saveTo);
    if (this.#session.recording.full) report.text += `\n${RECORDING_FULL}`;
    return report;
  }

  #failure(reason: string): DriverError {
    return new DriverError(reason, this.#report());
  }
}

/** Keeps the runner's own error, which may carry a diff. Some runners print only its stack. */
function withReport(error: unknown, report: string): unknown {
  const { message, stack } = Object(error) as Partial<Error>;
  const longer = `${message ?? String(error)}\n\n${report}\n`;
  if (typeof message !== 'string' || !Reflect.set(error as Error, 'message', longer))
    return new Error(longer, { cause: error });
  const hasMessage = message !== '' && stack?.includes(message);
  Reflect.set(
    error as Error,
    'stack',
    hasMessage ? stack!.replace(message, () => longer) : `${longer}${stack}`,
  );
  return error;
}
