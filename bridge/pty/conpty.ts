// Windows' pseudo-console. It takes only UTF-8, and re-encodes a program's output as a repaint.
import { spawn, type IPty } from '@lydell/node-pty';
import type { Size } from '../../engine/terminal/index.ts';
import type { Device, DeviceEvents } from './device.ts';
import type { Launch } from './program.ts';

export class ConPtyDevice implements Device {
  /** node-pty queues input itself here, and does not say how much. */
  readonly backlog = 0;
  readonly #pty: IPty;
  #open = true;

  constructor({ file, args, cwd, env }: Launch, size: Size, { onData, onExit }: DeviceEvents) {
    this.#pty = spawn(file, args, { ...size, cwd, env });
    this.#pty.onData((text) => onData(Buffer.from(text)));
    this.#pty.onExit(({ exitCode }) => {
      this.#open = false;
      // Closes the console, and ends whatever is still attached to it.
      this.#pty.kill();
      onExit({ exit_code: exitCode });
    });
  }

  get pid(): number {
    return this.#pty.pid;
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
