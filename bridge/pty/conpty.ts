// Windows' pseudo-console. It takes only UTF-8, and re-encodes a program's output as a repaint.
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn, type IPty } from '@lydell/node-pty';
import type { Size } from '../../engine/terminal/index.ts';
import type { Device, DeviceEvents } from './device.ts';
import type { Launch } from './program.ts';

const LOOK_AGAIN_MS = 10;

/**
 * node-pty's own object, which its pinned version lets us rely on. It knows of the exit a second
 * before the event comes, and Windows may hand out the id again in that time.
 */
interface Agent {
  /** 0 until the program has started. */
  _innerPid: number;
  exitCode?: number;
}

export class ConPtyDevice implements Device {
  /** node-pty queues input itself here, and does not say how much. */
  readonly backlog = 0;
  readonly #pty: IPty;
  readonly #agent: Agent;
  #reported = false;

  constructor(
    { file, args, cwd, env }: Launch,
    size: Size,
    { onData, onExit }: DeviceEvents,
    start: typeof spawn = spawn,
  ) {
    this.#pty = start(file, args, { ...size, cwd, env });
    this.#agent = (this.#pty as IPty & { _agent: Agent })._agent;
    this.#pty.onData((text) => onData(Buffer.from(text)));
    this.#pty.onExit(({ exitCode }) => {
      this.#reported = true;
      // Without the id, kill() only closes the console, which ends whatever is still attached.
      this.#agent._innerPid = 0;
      this.#pty.kill();
      onExit({ exit_code: exitCode });
    });
  }

  get #open(): boolean {
    return !this.#reported && this.#agent.exitCode === undefined;
  }

  get pid(): number {
    return this.#pty.pid;
  }

  async leader(): Promise<number | undefined> {
    while (this.#open && this.#agent._innerPid === 0) await sleep(LOOK_AGAIN_MS);
    return this.#open ? this.#agent._innerPid : undefined;
  }

  write(bytes: Uint8Array): void {
    if (this.#open) this.#pty.write(Buffer.from(bytes).toString());
  }

  resize({ cols, rows }: Size): void {
    if (this.#open) this.#pty.resize(cols, rows);
  }

  hold(held: boolean): void {
    if (held) this.#pty.pause();
    else this.#pty.resume();
  }
}
