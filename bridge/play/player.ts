// Sends a script to standard output, at its pace or a step for each key.
import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import type { Script } from '../../engine/lab/script/index.ts';
import { isValidSize, SIZE_LIMITS, type Size } from '../../engine/terminal/index.ts';
import { onStopSignal, statusForSignal } from '../signals.ts';
import { playbackEvents } from './events.ts';
import { takeKeyboard } from './keyboard.ts';
import { Mirror } from './mirror.ts';

export interface PlayOptions {
  speed: number;
  maxWaitMs?: number;
  step?: boolean;
  all?: boolean;
}

const CHUNK_BYTES = 32 * 1024;
/** Replies to the script's last queries must not reach the shell. */
const LATE_REPLIES_MS = 200;

const KEY = /\x1b(?:[\]P][^\x07\x1b]*(?:\x07|\x1b\\)|\[[0-?]*[ -/]*[@-~]|O.)|[^]/g;

/** These also match the extended key encodings, which a script may switch on under `--all`. */
const CTRL_C = /^(\x03|\x1b\[(99[\d:]*;5[\d:;]*u|27;5;99~))$/;
const QUIT = /^(q|\x1b\[113(;1?(:1)?(;113)?)?u)$/;

/**
 * Gives the script a blank screen and a saved cursor at the top left. All the present rows scroll
 * into the scrollback, including those below the cursor, so nothing is lost.
 */
export function blankScreen(rows: number): string {
  return `\x1b[r\x1b[${rows}H${'\n'.repeat(rows)}\x1b[H\x1b7`;
}

/**
 * The sequences that save and restore the user's own settings: cursor blinking, grapheme clustering
 * and the title.
 */
export function usersChoices(withTitle = false): [save: string, restore: string] {
  const [push, pop] = withTitle ? ['\x1b[22;0t', '\x1b[23;0t'] : ['', ''];
  return [`\x1b[?12;2027s${push}`, `\x1b[?12;2027r${pop}`];
}

/** The size of the user's terminal, if standard output is one. */
export function outputSize(): Size | null {
  const { isTTY, columns: cols, rows } = process.stdout;
  return isTTY && isValidSize(cols, rows) ? { cols, rows } : null;
}

export class Player {
  /** How many steps were left out. */
  leftOut = 0;
  readonly #mirror: Mirror;
  readonly #stopped = new AbortController();
  #unsent: Buffer[] = [];
  #unsentBytes = 0;
  #keysAhead = 0;
  #wake = (): void => {};

  constructor(
    private readonly script: Script,
    private readonly options: PlayOptions,
  ) {
    this.#mirror = new Mirror(outputSize() ?? script.size);
  }

  async play(): Promise<void> {
    const release = takeKeyboard((keys) => this.#onKeys(keys));
    if (!release && this.options.step) throw new Error('--step needs a terminal to read keys from');
    const stopListening = onStopSignal((signal) => this.#stop(statusForSignal(signal)));
    const { isTTY, rows } = process.stdout;
    const [save, giveBack] = isTTY ? usersChoices(this.options.all) : ['', ''];
    try {
      if (isTTY) this.#queue(save + blankScreen(rows || SIZE_LIMITS.rows));
      await this.#sendEvents();
    } finally {
      await this.#flush();
      await write(this.#mirror.restore() + giveBack);
      if (release && this.options.all) await sleep(LATE_REPLIES_MS);
      stopListening();
      release?.();
    }
  }

  async #sendEvents(): Promise<void> {
    const { speed, step, all = false, maxWaitMs = Infinity } = this.options;
    const { signal } = this.#stopped;
    let due = performance.now();
    for (const event of playbackEvents(this.script, all)) {
      if ('send' in event) {
        if (event.leftOut) this.leftOut++;
        if (step && event.send.length > 0) await this.#nextKey();
        if (signal.aborted) return;
        const { send } = event;
        this.#queue(typeof send === 'string' ? this.#mirror.tame(send) : this.#mirror.follow(send));
        if (this.#unsentBytes > CHUNK_BYTES) await this.#flush();
      } else if (!step) {
        await this.#flush();
        due += Math.min(event.waitMs / speed, maxWaitMs);
        const ms = Math.min(due - performance.now(), 2 ** 31 - 1);
        if (ms > 0) await sleep(ms, null, { signal }).catch(() => 'stopped');
      }
    }
    // The last step stays on the screen until one more key.
    if (step) await this.#nextKey();
  }

  #onKeys(keys: string): void {
    for (const [key] of keys.matchAll(KEY)) {
      if (CTRL_C.test(key)) this.#stop(statusForSignal('SIGINT'));
      else if (QUIT.test(key)) this.#stop(0);
      else this.#keysAhead++;
    }
    this.#wake();
  }

  async #nextKey(): Promise<void> {
    await this.#flush();
    while (this.#keysAhead === 0 && !this.#stopped.signal.aborted) {
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    this.#keysAhead--;
  }

  #stop(status: number): void {
    process.exitCode = status;
    this.#stopped.abort();
    this.#wake();
  }

  #queue(data: Uint8Array | string): void {
    const bytes = Buffer.from(data);
    this.#unsent.push(bytes);
    this.#unsentBytes += bytes.length;
  }

  async #flush(): Promise<void> {
    const bytes = Buffer.concat(this.#unsent);
    [this.#unsent, this.#unsentBytes] = [[], 0];
    await write(bytes);
    // Writing to a terminal never yields, and keys and signals must get their turn.
    await breathe();
  }
}

function write(data: Uint8Array | string): Promise<unknown> {
  return new Promise((resolve) => process.stdout.write(data, resolve));
}
