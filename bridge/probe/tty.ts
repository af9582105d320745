// The controlling terminal, in raw mode. It is opened by name, so standard input and output may be pipes.
import { spawnSync } from 'node:child_process';
import { closeSync, constants, openSync, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { ReadStream, WriteStream } from 'node:tty';
import type { Size } from '../../engine/terminal/index.ts';
import { codeOf } from '../errors.ts';
import { WINDOWS } from '../pty/program.ts';

const NO_TERMINAL =
  'this command asks the terminal that it runs in, and there is none. Run it at a prompt; over ssh, use ssh -t';

export interface Tty {
  /** Sends as much as the terminal takes now, and returns how many bytes that was. */
  write(bytes: Buffer): Promise<number>;
  /** Gives back the settings that it had. */
  close(): void;
}

/**
 * `onInput` gets one character for each byte. `onEnd` is called if the terminal goes away.
 * With `forText`, LF still becomes CR LF, so that lines can be printed meanwhile.
 */
export function openTty(
  onInput: (input: string) => void,
  onEnd: () => void,
  { forText = false } = {},
): Tty {
  let input: ReadStream;
  let output: Tty;
  try {
    input = new ReadStream(openSync(WINDOWS ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
    output = WINDOWS ? consoleOutput() : posixOutput();
  } catch (error) {
    throw new Error(NO_TERMINAL, { cause: error });
  }
  input.on('error', onEnd).on('end', onEnd);
  input.setRawMode(true).setEncoding('latin1').on('data', onInput);
  if (!WINDOWS && !forText) keepLineFeeds();
  return {
    write: output.write,
    close() {
      input.setRawMode(false).destroy();
      output.close();
    },
  };
}

/** The window's size, which is 0x0 if nobody has set it. `onResize` may also get the same size again. */
export function watchSize(onResize: (size: Size) => void): { size(): Size; stop(): void } {
  const stream = new WriteStream(openSync(WINDOWS ? '\\\\.\\CONOUT$' : '/dev/tty', 'r+'));
  stream.on('error', () => 'the terminal has gone, which its input reports');
  const size = (): Size => {
    // Node does this by itself only for standard output and error, and both may be pipes.
    (stream as WriteStream & { _refreshSize(): void })._refreshSize();
    return { cols: stream.columns, rows: stream.rows };
  };
  const tell = (): void => onResize(size());
  process.on('SIGWINCH', tell);
  return {
    size,
    stop() {
      process.off('SIGWINCH', tell);
      stream.destroy();
    },
  };
}

/** Node's raw mode still turns LF into CR LF. Leaving raw mode undoes this too. */
function keepLineFeeds(): void {
  const fd = openSync('/dev/tty', 'r');
  spawnSync('stty', ['-opost'], { stdio: [fd, 'ignore', 'ignore'] });
  closeSync(fd);
}

/** A write that blocked would stop us reading replies, and a terminal may wait for just that. */
function posixOutput(): Tty {
  const fd = openSync('/dev/tty', constants.O_WRONLY | constants.O_NONBLOCK);
  return {
    async write(bytes) {
      try {
        return writeSync(fd, bytes);
      } catch (error) {
        if (codeOf(error) !== 'EAGAIN') throw error;
        return sleep(2, 0);
      }
    },
    close: () => closeSync(fd),
  };
}

/** Only Node's stream gives the console UTF-8 whatever its code page, and lets sequences through. */
function consoleOutput(): Tty {
  const stream = new WriteStream(openSync('\\\\.\\CONOUT$', 'r+'));
  stream.on('error', () => 'the write reports it');
  return {
    write: (bytes) =>
      new Promise((resolve, reject) =>
        stream.write(bytes, (error) => (error ? reject(error) : resolve(bytes.length))),
      ),
    close: () => stream.destroy(),
  };
}
