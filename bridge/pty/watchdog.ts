// Cleans up after this process if it is killed. A shell waits on a pipe, and is told each time what
// would be left. If the pipe closes with something left, the shell runs sweep.entry.ts on that.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { nodeArguments } from '../paths.ts';
import type { Family } from './processes.ts';
import { WINDOWS } from './program.ts';

/** Processes to end, and a folder to remove once they have ended. */
export interface Leftover extends Family {
  folder?: string;
}

const leftovers = new Set<Leftover>();
let pipe: Socket | undefined;

/** Has this cleaned up if the process dies before it calls the returned function. */
export function sweepIfKilled(leftover: Leftover): () => void {
  // Windows has no such shell. There, a console closes with its owner and ends its programs.
  if (WINDOWS) return () => {};
  leftovers.add(leftover);
  tellWatchdog();
  return () => void (leftovers.delete(leftover) && tellWatchdog());
}

function tellWatchdog(): void {
  if (leftovers.size > 0) {
    pipe ??= startWatchdog();
    pipe?.write(`${JSON.stringify([...leftovers])}\n`);
  } else {
    pipe?.write('\n');
    pipe?.end();
    pipe = undefined;
  }
}

function startWatchdog(): Socket | undefined {
  // The command travels in variables, so that `pkill -f vtlab` does not match the watchdog too.
  const words = [process.execPath, ...nodeArguments(new URL('./sweep.entry.ts', import.meta.url))];
  const variables = Object.fromEntries(words.map((word, index) => [`WORD${index}`, word]));
  const command = Object.keys(variables).map((name) => `"$${name}"`);
  const script = `while read -r line; do left=$line; done; [ -z "$left" ] || exec ${command.join(' ')} "$left"`;
  const shell = spawn('/bin/sh', ['-c', script], {
    cwd: '/',
    env: { PATH: process.env.PATH, ...variables },
    // A signal to our process group must not reach it.
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const input = shell.stdin as Socket | undefined;
  // If it fails or is killed, the next change starts another.
  const forget = (): void => {
    if (pipe === input) pipe = undefined;
  };
  shell.on('error', forget).on('exit', forget).unref();
  return input?.on('error', forget).unref();
}
