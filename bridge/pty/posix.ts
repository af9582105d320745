// A POSIX PTY, straight on node-pty's binary (whose version is pinned for this). The JavaScript
// around that binary loses the end of the output, hangs up on a program that closes its standard
// streams, blocks on one that reads no input, and gives raw bytes only with IUTF8 off.
import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { ReadStream } from 'node:tty';
import * as nodePty from '@lydell/node-pty';
import type { Size } from '../../engine/terminal/index.ts';
import { codeOf } from '../errors.ts';
import { signalName } from '../signals.ts';
import type { Device, DeviceEvents } from './device.ts';
import type { Launch } from './program.ts';

interface Binary {
  fork(
    file: string,
    args: string[],
    env: string[],
    cwd: string,
    cols: number,
    rows: number,
    uid: number,
    gid: number,
    utf8: boolean,
    helper: string,
    onExit: (code: number, signal: number) => void,
  ): { fd: number; pid: number; pty: string };
  resize(fd: number, cols: number, rows: number, width: number, height: number): void;
}

/** More than a kernel buffers for one PTY. Only a child that keeps writing after the exit gets here. */
const DRAIN_LIMIT = 1024 * 1024;
const INPUT_RETRY_MS = 2;
const UNCHANGED_ID = -1;
/** Each new master lies above the open ones, so an endless chain of sessions needs a bound. */
const HIGHEST_FILLED = 900;

const binary = (nodePty as unknown as { native: Binary }).native;
const openMasters = new Set<number>();

/** The program through which node-pty starts another on macOS. */
function spawnHelper(): string {
  if (process.platform !== 'darwin') return '';
  const system = `darwin-${process.arch}`;
  const fromPackage = createRequire(createRequire(import.meta.url).resolve('@lydell/node-pty'));
  const lib = dirname(fromPackage.resolve(`@lydell/node-pty-${system}`));
  return join(lib, '..', 'prebuilds', system, 'spawn-helper');
}

/**
 * The masters are not close-on-exec, and Node cannot make them so. On Linux node-pty does that in
 * the child, but stops at the first unused descriptor. So we fill those below the open masters.
 */
function forkWithoutMasters(...args: Parameters<Binary['fork']>): ReturnType<Binary['fork']> {
  const highest = Math.max(0, ...[...openMasters].filter((fd) => fd <= HIGHEST_FILLED));
  const fillers: number[] = [];
  try {
    while ((fillers.at(-1) ?? 0) < highest) fillers.push(openSync('/dev/null', 'r'));
    if (highest > 0) closeSync(fillers.pop()!);
    return binary.fork(...args);
  } finally {
    for (const fd of fillers) closeSync(fd);
  }
}

export class PosixDevice implements Device {
  readonly pid: number;
  readonly path: string;
  backlog = 0;
  readonly #master: number;
  readonly #output: ReadStream;
  #input: Uint8Array[] = [];

  constructor({ file, args, cwd, env }: Launch, { cols, rows }: Size, events: DeviceEvents) {
    const variables = Object.entries({ ...env, PWD: cwd })
      .filter(([, value]) => value !== undefined)
      .map((pair) => pair.join('='));
    const onExit = (code: number, signal: number): void => {
      this.#drain(events.onData);
      this.#output.destroy();
      openMasters.delete(this.#master);
      closeSync(slave);
      events.onExit(signal ? { signal: signalName(signal) } : { exit_code: code });
    };
    const child = forkWithoutMasters(
      file,
      [args].flat(),
      variables,
      cwd,
      cols,
      rows,
      UNCHANGED_ID,
      UNCHANGED_ID,
      true,
      spawnHelper(),
      onExit,
    );
    [this.pid, this.path, this.#master] = [child.pid, child.pty, child.fd];
    openMasters.add(child.fd);
    // We keep the slave open, or Node would take the master's hang-up for the end of the data.
    const slave = openSync(child.pty, constants.O_RDWR | constants.O_NOCTTY);
    this.#output = new ReadStream(child.fd);
    this.#output
      .on('data', events.onData)
      .on('error', () => 'the terminal was revoked; the exit follows');
  }

  /** Its id stays that of the POSIX session for as long as anything is left in that. */
  leader(): Promise<number> {
    return Promise.resolve(this.pid);
  }

  write(bytes: Uint8Array): void {
    this.backlog += bytes.length;
    if (this.#input.push(bytes) === 1) this.#flush();
  }

  resize({ cols, rows }: Size): void {
    if (!this.#output.destroyed) binary.resize(this.#master, cols, rows, 0, 0);
  }

  hold(held: boolean): void {
    if (held) this.#output.pause();
    else this.#output.resume();
  }

  #flush(): void {
    let done = 0;
    try {
      while (!this.#output.destroyed && done < this.#input.length) {
        const next = this.#input[done];
        const written = writeSync(this.#master, next);
        this.backlog -= written;
        if (written === next.length) done++;
        else this.#input[done] = next.subarray(written);
      }
    } catch (error) {
      if (codeOf(error) === 'EAGAIN') {
        this.#input.splice(0, done);
        setTimeout(() => this.#flush(), INPUT_RETRY_MS);
        return;
      }
    }
    [this.#input, this.backlog] = [[], 0];
  }

  #drain(onData: DeviceEvents['onData']): void {
    // Reading emits what the stream took in while it was held.
    while (this.#output.readableLength > 0 && this.#output.read(this.#output.readableLength));
    const buffer = Buffer.alloc(64 * 1024);
    for (let total = 0; total < DRAIN_LIMIT && !this.#output.destroyed;) {
      let count: number;
      try {
        count = readSync(this.#master, buffer);
      } catch {
        return; // EAGAIN or EIO: there is no more.
      }
      if (count === 0) return;
      onData(Buffer.from(buffer.subarray(0, count)));
      total += count;
    }
  }
}
