// The xterm.js of a live session: output goes in, and only what a person does comes out.
import type { IDisposable, Terminal } from '@xterm/xterm';
import { toUtf8 } from '../../engine/lab/script/encoding.ts';
import type { Size } from '../../engine/terminal/types.ts';

/** xterm.js yields to the page between writes, so this bounds each task. */
const CHUNK_BYTES = 8 * 1024;

/** xterm.js's own answers to queries. The bridge's engine has given one already. */
const REPLY = /^\x1b([\]P_]|\[[?>=]?[\d;]*(\$y|[cnRtu])$)/;
/** Sent unasked when focus reporting is turned on, also in a replay of what is long past. */
const FOCUS_REPORT = /^\x1b\[[IO]$/;

/** No terminal has an encoding for it, so no program misses it. */
export const LEAVE_KEY = 'Ctrl+.';

export class XtermLink {
  readonly #xterm: Terminal;
  readonly #listeners: IDisposable[];
  /** Ends the write that is under way, which a disposed xterm.js would never do. */
  #finishWrite: (() => void) | null = null;
  #closed = false;

  constructor(xterm: Terminal, send: (bytes: Uint8Array) => void, onLeave: () => void) {
    // Shift+F3 looks like a cursor report; only that a key sent it tells them apart.
    let keyed: string | null = null;
    this.#xterm = xterm;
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

  restart({ cols, rows }: Size): void {
    this.#xterm.reset();
    this.#xterm.resize(cols, rows);
  }

  /** Settles when xterm.js has taken all of it. */
  async take(pieces: (Uint8Array | Size)[]): Promise<void> {
    for (const piece of pieces) {
      if (this.#closed) return;
      if (piece instanceof Uint8Array) await this.#write(piece);
      else this.#xterm.resize(piece.cols, piece.rows);
    }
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
