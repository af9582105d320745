// A program on a PTY with the engine behind it. The engine alone answers the program's queries.
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Liveness, Replies, SessionInfo, Setup } from '../../engine/protocol/light.ts';
import { terminalOptions } from '../../engine/lab/script/index.ts';
import { checkSize, Terminal, type Size } from '../../engine/terminal/index.ts';
import type { Ending } from '../pty/device.ts';
import type { Launch } from '../pty/program.ts';
import { Pty } from '../pty/pty.ts';
import { type Change, Recording } from './recording.ts';
import { Updates } from './updates.ts';

/** How long to wait for the exit. A program that runs as another user cannot be killed. */
const EXIT_TIMEOUT_MS = 1000;

interface SessionOptions {
  sid: string;
  cmd: string;
  launch: Launch;
  setup: Setup;
  recordInput: boolean;
  startedBy: SessionInfo['started_by'];
  /** Another terminal answers the program and sets its size, and the engine only follows. */
  passive?: boolean;
}

/** The terminal that a program starts on. `program` gets shared, so it must be the bare name. */
export function setupFor(
  program: string | undefined,
  options: Pick<Setup, 'size' | 'profile'> & { quirks?: Setup['quirks']; allowWindowOps?: boolean },
): Setup {
  const { size, profile, allowWindowOps } = options;
  const quirks = { ...(!allowWindowOps && { 'window-ops-refused': true }), ...options.quirks };
  // Programs choose their colours by the background, and the page's screens are dark.
  return { title: program, size, profile, quirks, theme: 'dark' };
}

/** Emits `change` for output, input and a new size, and with nothing when the program has ended. */
export class Session extends EventEmitter<{ change: [piece?: Change] }> {
  readonly setup: Setup;
  readonly terminal: Terminal;
  /** Keeps the screen as a person would see it. Waits and snapshots read that one. */
  readonly updates: Updates;
  readonly recording = new Recording();
  readonly pty: Pty;
  readonly startedAt = performance.now();
  /** Goes up with every change. */
  version = 0;
  lastOutput: { bytes: Buffer; at: number } | null = null;
  /** Whether the program has printed nothing since the last input. */
  owesAnswer = false;
  #ending: Ending | null = null;

  constructor(private readonly options: SessionOptions) {
    super();
    this.setMaxListeners(0);
    const { launch, setup } = options;
    this.setup = setup;
    this.terminal = new Terminal({
      ...terminalOptions(setup),
      onReply: (bytes) => options.passive || this.pty.write(bytes),
      // The recording needs no resize here: the bytes that asked for it are in it.
      onResize: (wanted) => options.passive || this.pty.device.resize(wanted),
    });
    this.updates = new Updates(this.terminal);
    this.pty = new Pty(launch, setup.size, (bytes) => this.#take(bytes));
    void this.pty.exited.then((ending) => {
      this.#ending = ending;
      this.updates.release();
      this.#changed();
    });
  }

  get liveness(): Liveness {
    return { alive: this.#ending === null, ...this.#ending };
  }

  get info(): SessionInfo {
    const { sid, cmd, launch, startedBy, recordInput } = this.options;
    return {
      sid,
      pid: this.pty.device.pid,
      cmd,
      cwd: launch.cwd,
      cols: this.terminal.cols,
      rows: this.terminal.rows,
      ...this.liveness,
      alt_screen: this.terminal.altScreen,
      started: Math.round(performance.timeOrigin + this.startedAt) / 1000,
      started_by: startedBy,
      record_input: recordInput,
      recorded_bytes: this.recording.length,
      recording_full: this.recording.full,
    };
  }

  type(input: Uint8Array | string): void {
    const bytes = typeof input === 'string' ? Buffer.from(input) : input;
    if (bytes.length === 0) return;
    if (!this.pty.write(bytes)) {
      throw new Error('the program has left 16 MiB of input unread; wait for it, or close it');
    }
    this.owesAnswer = true;
    if (this.options.recordInput) this.recording.input(bytes);
    // The screen is as it was, so the version stays.
    this.emit('change', { input: bytes });
  }

  /** Throws for a size past the limits, with nothing changed. */
  resize(size: Size): void {
    if (size.cols === this.terminal.cols && size.rows === this.terminal.rows) return;
    checkSize(size.cols, size.rows);
    // The tty comes first: a program that hears of the new size in band may ask it at once.
    this.pty.device.resize(size);
    this.terminal.resize(size.cols, size.rows);
    this.updates.release();
    this.recording.resize(size);
    this.#changed(size);
  }

  /** Settles at the next change, after this long, or when the signal aborts. */
  nextChange(ms: number, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.off('change', wake);
        signal?.removeEventListener('abort', wake);
        resolve();
      };
      const timer = setTimeout(wake, Math.ceil(ms));
      this.on('change', wake);
      signal?.addEventListener('abort', wake);
    });
  }

  /** Ends the program and all that it started. */
  async close(): Promise<void> {
    await this.pty.end();
    if (this.#ending === null)
      await Promise.race([this.pty.exited, sleep(EXIT_TIMEOUT_MS, null, { ref: false })]);
    // Wakes whoever still waits or follows, even if the program had ended before.
    this.#changed();
  }

  recordingPage(offset: number, event: number): Replies['recording'] {
    const { setup, info, recording } = this;
    return { setup, info, ...recording.page(offset, event), event_count: recording.events.length };
  }

  #take(bytes: Buffer): void {
    this.lastOutput = { bytes, at: performance.now() };
    this.recording.output(bytes);
    this.owesAnswer = false;
    this.updates.write(bytes);
    this.#changed(bytes);
  }

  #changed(piece?: Buffer | Size): void {
    this.version++;
    this.emit('change', piece);
  }
}
