// A program on a pseudo-terminal, with the faults of node-pty mended: it loses no output at the
// end, it gives raw bytes with IUTF8 on, and a program that reads nothing cannot block the bridge.
import { readSync, writeSync } from 'node:fs';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import { spawn, type IPty } from '@lydell/node-pty';
import type { Size } from '../../engine/terminal/types.ts';
import { codeOf } from '../errors.ts';
import { endProcesses, MARK_VARIABLE, newMark } from './processes.ts';
import { WINDOWS, type Launch } from './program.ts';

export type Ending = { exit_code: number } | { signal: NodeJS.Signals };

/** What node-pty keeps to itself on POSIX. */
interface PosixPty {
  fd: number;
  ptsName: string;
  _socket: Socket;
}

/** More than a kernel holds for one PTY; only a child that floods on after the end reaches it. */
const DRAIN_LIMIT = 1024 * 1024;
const INPUT_LIMIT = 16 * 1024 * 1024;
const INPUT_RETRY_MS = 2;

export class Pty {
  /** Settles when the program has ended, after the last of its output. */
  readonly exited: Promise<Ending>;
  readonly #pty: IPty;
  readonly #posix: PosixPty | null;
  readonly #mark = newMark();
  #input: Uint8Array[] = [];
  #inputBytes = 0;
  #open = true;
  #ended: Promise<void> | undefined;

  constructor({ file, args, cwd, env }: Launch, size: Size, onData: (bytes: Buffer) => void) {
    this.#pty = spawn(file, args, { ...size, cwd, env: { ...env, [MARK_VARIABLE]: this.#mark } });
    this.#posix = WINDOWS ? null : (this.#pty as unknown as PosixPty);
    // ConPTY speaks UTF-8 only. On POSIX, latin1 is the decoding that keeps every byte.
    this.#pty.onData((text) => onData(Buffer.from(text, WINDOWS ? 'utf8' : 'latin1')));
    if (this.#posix) this.#readToTheEnd(this.#posix, onData);

    this.exited = new Promise((resolve) => {
      this.#pty.onExit(({ exitCode, signal }) => {
        this.#open = false;
        resolve(signal ? { signal: signalName(signal) } : { exit_code: exitCode });
        // At once, while the id of its POSIX session cannot have passed to a stranger.
        void this.end();
      });
    });
  }

  get pid(): number {
    return this.#pty.pid;
  }

  /** The terminal's device, where there is one. */
  get device(): string | undefined {
    return this.#posix?.ptsName;
  }

  /** How much input the program has not taken yet. */
  get backlog(): number {
    return this.#inputBytes;
  }

  /** False, and nothing is sent, if too much earlier input is still waiting. */
  write(bytes: Uint8Array): boolean {
    if (this.#inputBytes > INPUT_LIMIT) return false;
    if (!this.#open || bytes.length === 0) return true;
    if (this.#posix) {
      this.#inputBytes += bytes.length;
      if (this.#input.push(bytes) === 1) this.#flush(this.#posix.fd);
    } else {
      this.#pty.write(Buffer.from(bytes).toString());
    }
    return true;
  }

  resize({ cols, rows }: Size): void {
    if (this.#open) this.#pty.resize(cols, rows);
  }

  /** While held, output stays in the kernel, and the program blocks once that is full. */
  hold(held: boolean): void {
    if (held) this.#pty.pause();
    else this.#pty.resume();
  }

  /** Ends the program and all that it started. */
  end(): Promise<void> {
    this.#ended ??= this.#endAll();
    return this.#ended;
  }

  async #endAll(): Promise<void> {
    this.hold(false);
    // Windows hands out the id of a process again as soon as it has ended.
    if (!WINDOWS || this.#open) await endProcesses({ leader: this.pid, mark: this.#mark });
    if (WINDOWS) this.#pty.kill();
  }

  /** Node takes the PTY's hang-up for the end of the data, and would close it with bytes unread. */
  #readToTheEnd({ _socket: socket, fd }: PosixPty, onData: (bytes: Buffer) => void): void {
    socket.setEncoding('latin1');
    const destroy = socket.destroy.bind(socket);
    socket.destroy = (error): Socket => {
      if (this.#open) {
        this.#open = false;
        // Reading emits what the stream took in while it was held.
        while (socket.readableLength > 0) socket.read(socket.readableLength);
        drain(fd, onData);
      }
      return destroy(error);
    };
  }

  #flush(fd: number): void {
    try {
      while (this.#open && this.#input.length > 0) {
        const [next] = this.#input;
        const written = writeSync(fd, next);
        this.#inputBytes -= written;
        if (written === next.length) this.#input.shift();
        else this.#input[0] = next.subarray(written);
      }
    } catch (error) {
      if (codeOf(error) === 'EAGAIN') {
        setTimeout(() => this.#flush(fd), INPUT_RETRY_MS);
        return;
      }
    }
    this.#input = [];
    this.#inputBytes = 0;
  }
}

function drain(fd: number, onData: (bytes: Buffer) => void): void {
  const buffer = Buffer.alloc(64 * 1024);
  for (let total = 0; total < DRAIN_LIMIT;) {
    let count: number;
    try {
      count = readSync(fd, buffer);
    } catch {
      return; // EIO or EAGAIN: there is no more.
    }
    if (count === 0) return;
    onData(Buffer.from(buffer.subarray(0, count)));
    total += count;
  }
}

function signalName(number: number): NodeJS.Signals {
  const known = Object.entries(constants.signals).find(([, value]) => value === number);
  return (known?.[0] ?? `SIG${number}`) as NodeJS.Signals;
}
