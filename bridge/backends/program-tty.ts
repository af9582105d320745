import { closeSync, constants, openSync } from 'node:fs';
import { ReadStream, WriteStream } from 'node:tty';
import type { Size } from '../../engine/terminal/index.ts';
import { Inbox } from './inbox.ts';

/** The command for a multiplexer's window: it makes its tty raw, runs `then`, and sleeps. */
export function idleProgram(then: string): string {
  return `stty raw -echo; ${then}; exec sleep 86400`;
}

/** A window's tty, opened as the program in it would have it. */
export class ProgramTty {
  readonly stream: ReadStream;
  readonly inbox: Inbox;
  private readonly fd: number;

  constructor(readonly path: string) {
    this.fd = openSync(path, constants.O_RDWR | constants.O_NOCTTY);
    this.stream = new ReadStream(this.fd).on('error', () => {}); // it fails when its terminal ends
    this.inbox = Inbox.of(this.stream);
  }

  size(): Size {
    const fd = openSync(this.path, constants.O_WRONLY | constants.O_NOCTTY);
    const stream = new WriteStream(fd);
    const size = { cols: stream.columns, rows: stream.rows };
    closeSync(fd);
    stream.destroy();
    return size;
  }

  hasSize({ cols, rows }: Size): boolean {
    const now = this.size();
    return now.cols === cols && now.rows === rows;
  }

  close(): void {
    // The stream opened the tty anew and closes only its own descriptor.
    closeSync(this.fd);
    this.stream.destroy();
  }
}
