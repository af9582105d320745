// Puts the user's terminal in raw mode during a replay.
import { spawnSync } from 'node:child_process';
import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { WINDOWS } from '../pty/program.ts';

/** Reads keys and hides the terminal's replies. Returns an undo function, or `null` with no TTY. */
export function takeKeyboard(onKeys: (keys: string) => void): (() => void) | null {
  const input = openKeyboard();
  if (!input) return null;
  input.setRawMode(true).setEncoding('latin1').on('data', onKeys);
  // Node's raw mode still turns LF into CR LF, which would change what the script shows.
  if (!WINDOWS && process.stdout.isTTY) {
    spawnSync('stty', ['-opost'], { stdio: [process.stdout.fd, 'ignore', 'ignore'] });
  }
  return () => input.setRawMode(false).destroy();
}

function openKeyboard(): ReadStream | null {
  if (process.stdin.isTTY) return process.stdin;
  if (!process.stdout.isTTY) return null;
  try {
    return new ReadStream(openSync(WINDOWS ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
  } catch {
    return null;
  }
}
