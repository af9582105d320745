// What every real terminal runs in: a folder and an environment that are not the user's.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { BackendMissing, unlessAborted } from '../../engine/lab/compare/index.ts';
import { MARK_VARIABLE, newMark } from '../pty/processes.ts';
import { findProgram, WINDOWS } from '../pty/program.ts';
import { sweepIfKilled } from '../pty/watchdog.ts';

/** Clean-ups that are still due, run if the process exits first. */
const due = new Set<() => void>();
process.once('exit', () => [...due].reverse().forEach((cleanUp) => cleanUp()));

/** Makes sure that `cleanUp` runs once: when the result is called, or else at exit. */
export function atExit(cleanUp: () => void): () => void {
  due.add(cleanUp);
  return () => void (due.delete(cleanUp) && cleanUp());
}

export interface Scratch {
  folder: string;
  /** No display, no sockets and no settings of the user's. */
  env: Record<string, string>;
  remove: () => void;
}

export function createScratch(name: string): Scratch {
  // The path of a socket may hold only about 100 bytes.
  const folder = mkdtempSync(join(tmpdir().length > 50 ? '/tmp' : tmpdir(), `vtlab-${name}-`));
  const mark = newMark();
  const callOffSweep = sweepIfKilled({ mark, folder });
  const env = {
    [MARK_VARIABLE]: mark,
    PATH: `${process.env.PATH ?? ''}:/usr/bin:/bin`,
    HOME: folder,
    SHELL: '/bin/sh',
    TERM: 'xterm',
    LC_ALL: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
  };
  const remove = atExit(() => {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    callOffSweep();
  });
  return { folder, env, remove };
}

/** The path of a program. Throws BackendMissing with the Debian package that has it, or else `how` to get it. */
export function requireProgram(name: string, source: string | { how: string }): string {
  if (WINDOWS) {
    throw new BackendMissing(`${name} does not run on Windows; run vtlab under WSL`);
  }
  const path = findProgram(name, process.env);
  if (path) return path;
  const how = typeof source === 'string' ? `on Debian: apt install ${source}` : source.how;
  throw new BackendMissing(`${name} was not found; ${how}`);
}

export interface Child {
  process: ChildProcess;
  /** Rejects when the program ends, with what it last said on standard error. */
  ended: Promise<never>;
  stop(): Promise<void>;
}

/** Starts a program that does not outlive us. Its standard error must be a pipe. */
export function startChild(
  path: string,
  args: string[],
  options: Pick<SpawnOptions, 'cwd' | 'env' | 'stdio' | 'shell'> & { stopWith?: 'SIGTERM' },
): Child {
  // In a group of its own, Ctrl-C does not reach it: we decide what an interruption ends.
  const child = spawn(path, args, {
    ...options,
    detached: !WINDOWS,
    serialization: 'advanced',
    windowsHide: true,
  });
  const kill = atExit(() => killGroup(child, options.stopWith ?? 'SIGKILL'));
  let said = '';
  child.stderr?.on('data', (more) => (said = (said + String(more)).slice(-2000)));
  for (const stream of child.stdio) stream?.on('error', () => {}); // `ended` reports it
  const ended = new Promise<never>((_, reject) => {
    child.on('error', reject).once('exit', (code, signal) => {
      const last = said.trim().split('\n').at(-1);
      const how = signal ? `was ended by ${signal}` : `exited with status ${code}`;
      reject(new Error(`it ${how}${last ? `: ${last}` : ''}`));
    });
  });
  const gone = ended.catch(kill);
  return { process: child, ended, stop: () => (kill(), gone) };
}

/** A shell script may stand in for the program, so what that started must go too. */
function killGroup(child: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (child.pid) process.kill(WINDOWS ? child.pid : -child.pid, signal);
  } catch {
    // It has ended by itself.
  }
}

/** Asks a program for its version: the first group of the pattern, in what the flag prints. */
export async function versionOf(
  path: string,
  flag: string,
  pattern: RegExp,
  signal?: AbortSignal,
  env?: Scratch['env'],
): Promise<string> {
  const child = startChild(path, [flag], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  try {
    // Its status is of no use: some exit with a failure after printing it.
    const printed = await unlessAborted(signal, text(child.process.stdout as Readable));
    const version = pattern.exec(printed)?.[1];
    if (!version) throw new Error(`${path} ${flag} gave no version`);
    return version;
  } finally {
    await child.stop();
  }
}
