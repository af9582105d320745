// The xterm.js of a live session. It shows the output, and sends back only the user's input.
import type { IDisposable, Terminal } from '@xterm/xterm';
import type { ScreenDump } from '../../engine/lab/dump/index.ts';
import { deliver, hasSixel, loadImageAddon, toUtf8, watchXtermJs } from '../../engine/light.ts';
import type { Part, Receiver } from '../../engine/lab/script/index.ts';
import type { Size } from '../../engine/terminal/index.ts';

/** xterm.js yields to the page between writes, so this bounds each task. */
const CHUNK_BYTES = 8 * 1024;

/** xterm.js's own answers to queries. The bridge's engine has given one already. */
const REPLY = /^\x1b([\]P_]|\[[?>=]?[\d;]*(\$y|[cnRtu])$)/;
/** xterm.js sends this as soon as focus reporting is turned on, even while replaying old output. */
const FOCUS_REPORT = /^\x1b\[[IO]$/;

/** A reset leaves an open sequence, a hidden cursor and changed colours as they are. */
const AS_NEW = '\x18\x1bc\x1b[?25h\x1b]104\x07\x1b]110\x07\x1b]111\x07\x1b]112\x07';

/** No terminal has an encoding for it, so no program misses it. */
export const LEAVE_KEY = 'Ctrl+.';

export class XtermLink {
  /** We resized it because the program asked for a size, a request that xterm.js itself ignores. */
  wasResized = false;

  readonly #xterm: Terminal;
  readonly #dump: () => ScreenDump;
  #isStarted = false;
  #imageAddon: Promise<void> | undefined;
  readonly #listeners: IDisposable[];
  /** Resolves the write in progress. A disposed xterm.js would never call its callback. */
  #finishWrite: (() => void) | null = null;
  #closed = false;

  constructor(xterm: Terminal, send: (bytes: Uint8Array) => void, onLeave: () => void) {
    // Shift+F3 sends the same bytes as a cursor report, so remember what came from a key.
    let keyed: string | null = null;
    this.#xterm = xterm;
    // The two builds of xterm.js share the core that a dump reads.
    this.#dump = watchXtermJs(xterm as unknown as Parameters<typeof watchXtermJs>[0], true);
    this.#listeners = [
      xterm.onKey(({ key }) => (keyed = key)),
      xterm.onData((data) => {
        const own = REPLY.test(data) || (this.#finishWrite !== null && FOCUS_REPORT.test(data));
        if (data === keyed || !own) send(toUtf8(data));
        keyed = null;
      }),
      xterm.onBinary((data) => send(Uint8Array.from(data, (char) => char.charCodeAt(0)))),
    ];
    xterm.attachCustomKeyEventHandler(({ ctrlKey, key }) => {
      const leaves = ctrlKey && key === '.';
      if (leaves) onLeave();
      return !leaves;
    });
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
    for (const listener of this.#listeners) listener.dispose();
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
