// What every real terminal runs in: a folder and an environment that are not the user's.
import { execFile, spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BackendMissing } from '../../engine/lab/compare/backend.ts';
import { findProgram } from '../pty/program.ts';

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
  remove(): void;
}

export function createScratch(name: string): Scratch {
  // The path of a socket may hold only about 100 bytes.
  const folder = mkdtempSync(join(tmpdir().length > 50 ? '/tmp' : tmpdir(), `vtlab-${name}-`));
  const env = {
    PATH: `${process.env.PATH ?? ''}:/usr/bin:/bin`,
    HOME: folder,
    SHELL: '/bin/sh',
    TERM: 'xterm',
    LC_ALL: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
  };
  const remove = atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return { folder, env, remove };
}

/** The path of a program. Throws BackendMissing with the Debian package that has it. */
export function requireProgram(name: string, debianPackage: string): string {
  if (process.platform === 'win32') {
    throw new BackendMissing(`${name} does not run on Windows; run vtlab under WSL`);
  }
  const path = findProgram(name, process.env);
  if (path) return path;
  throw new BackendMissing(`${name} was not found; on Debian: apt install ${debianPackage}`);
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
  options: { cwd?: string; env?: NodeJS.ProcessEnv; stdio: StdioOptions; stopWith?: 'SIGTERM' },
): Child {
  // In a group of its own, Ctrl-C does not reach it: we decide what an interruption ends.
  const child = spawn(path, args, {
    ...options,
    detached: process.platform !== 'win32',
    serialization: 'advanced',
    windowsHide: true,
  });
  const kill = atExit(() => child.kill(options.stopWith ?? 'SIGKILL'));
  let said = '';
  child.stderr?.on('data', (text) => (said = (said + String(text)).slice(-2000)));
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

/** Asks a program for its version: the first group of the pattern, in what the flag prints. */
export function versionOf(path: string, flag: string, pattern: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    // Some exit with a failure after printing it.
    execFile(path, [flag], { timeout: 10_000, killSignal: 'SIGKILL' }, (_, printed) => {
      const version = pattern.exec(printed)?.[1];
      if (version) resolve(version);
      else reject(new Error(`${path} ${flag} gave no version`));
    });
  });
}
