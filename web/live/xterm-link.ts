// The xterm.js of a live session. It shows the output, and hosts the user's input.
import type { Terminal } from '@xterm/xterm';
import type { ScreenDump } from '../../engine/lab/dump/index.ts';
import { deliver, hasSixel, loadImageAddon, toUtf8, watchXtermJs } from '../../engine/light.ts';
import type { Part, Receiver } from '../../engine/lab/script/index.ts';
import type { Size } from '../../engine/terminal/index.ts';
import { type Program, takeInput } from './take-input.ts';

/** xterm.js yields to the page between writes, so this bounds each task. */
const CHUNK_BYTES = 8 * 1024;

/** A reset leaves an open sequence, a hidden cursor and changed colours as they are. */
const AS_NEW = '\x18\x1bc\x1b[?25h\x1b]104\x07\x1b]110\x07\x1b]111\x07\x1b]112\x07';

export class XtermLink {
  /** We resized it because the program asked for a size, a request that xterm.js itself ignores. */
  wasResized = false;

  readonly #xterm: Terminal;
  readonly #dump: () => ScreenDump;
  #isStarted = false;
  #imageAddon: Promise<void> | undefined;
  readonly #input = new AbortController();
  #isMuted = false;
  /** Resolves the write in progress. A disposed xterm.js would never call its callback. */
  #finishWrite: (() => void) | null = null;
  #closed = false;

  constructor(xterm: Terminal, program: Program) {
    this.#xterm = xterm;
    // The two builds of xterm.js share the core that a dump reads.
    this.#dump = watchXtermJs(xterm as unknown as Parameters<typeof watchXtermJs>[0], true);
    takeInput(xterm, program, () => this.#isMuted, this.#input.signal);
  }

  /** While `use` runs, xterm.js handles events by itself, and the program gets nothing. */
  muted<Result>(use: (xterm: Terminal) => Result): Result {
    this.#isMuted = true;
    try {
      return use(this.#xterm);
    } finally {
      this.#isMuted = false;
    }
  }

  async restart(size: Size): Promise<void> {
    await this.take(this.#isStarted ? [toUtf8(AS_NEW), size] : [size]);
    [this.#isStarted, this.wasResized] = [true, false];
  }

  /** What it shows, as JSON, if it has had the stream from the start. */
  dump(): string | undefined {
    return this.#isStarted ? JSON.stringify(this.#dump()) : undefined;
  }

  /** xterm.js does not heed a program that resizes the terminal itself. */
  fit({ cols, rows }: Size): void {
    if (this.#closed || (cols === this.#xterm.cols && rows === this.#xterm.rows)) return;
    this.#xterm.resize(cols, rows);
    this.wasResized = true;
  }

  /** Settles when xterm.js has taken all of it. */
  async take(parts: Part[]): Promise<void> {
    const receiver: Receiver = {
      write: (bytes) => this.#write(bytes),
      resize: (cols, rows) => this.#xterm.resize(cols, rows),
    };
    for (const part of parts) if (!this.#closed) await deliver(part, receiver);
  }

  focus(): void {
    this.#xterm.focus();
  }

  close(): void {
    this.#closed = true;
    this.#finishWrite?.();
    this.#input.abort();
  }

  async #write(bytes: Uint8Array): Promise<void> {
    if (hasSixel(bytes))
      await (this.#imageAddon ??= loadImageAddon(this.#xterm).catch(reportError));
    if (this.#closed) return;
    await new Promise<void>((resolve) => {
      this.#finishWrite = resolve;
      for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
        this.#xterm.write(bytes.subarray(at, at + CHUNK_BYTES));
      }
      this.#xterm.write('', resolve);
    });
    this.#finishWrite = null;
  }
}
