// Finds and ends every process that a program started, including those that detached from it.
import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { codeOf } from '../errors.ts';
import { WINDOWS } from './program.ts';

/** Children inherit this variable, so it identifies one that has left its parent and its session. */
export const MARK_VARIABLE = 'VTLAB_SESSION';

/** Every mark that this process gives out begins with this. */
export const OWN_MARK = randomBytes(6).toString('hex');

const HANG_UP_GRACE_MS = 500;
const GIVE_UP_MS = 5000;
const LOOK_AGAIN_MS = 10;

const run = promisify(execFile);
let marks = 0;

/** The processes to end: a PTY's first process and its mark, or only a prefix of marks. */
export interface Family {
  leader?: number;
  mark: string;
}

interface Process {
  pid: number;
  parent: number;
  /** The id of its session on Linux, and of its process group elsewhere. */
  leader: number;
}

export function newMark(): string {
  return `${OWN_MARK}-${++marks}-`;
}

/** Hangs up on them, as a closing terminal does, and then kills what is left. */
export async function endProcesses(family: Family): Promise<void> {
  if (WINDOWS) {
    if (family.leader === undefined) return;
    const args = ['/T', '/F', '/PID', String(family.leader)];
    await run('taskkill', args, { windowsHide: true }).catch(() => 'it had ended by itself');
    return;
  }
  const started = performance.now();
  let members = await membersOf(family);
  signalAll(members, 'SIGHUP');
  signalAll(members, 'SIGCONT');
  while (members.size > 0 && performance.now() - started < GIVE_UP_MS) {
    await sleep(LOOK_AGAIN_MS);
    members = await membersOf(family, members);
    if (performance.now() - started > HANG_UP_GRACE_MS) signalAll(members, 'SIGKILL');
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** `known` holds the members found earlier. They stay members even if their parents have died. */
export async function membersOf(
  { leader, mark }: Partial<Family>,
  known: Set<number> = new Set(),
): Promise<Set<number>> {
  const all = (await listProcesses()).filter(({ pid }) => pid !== process.pid);
  const isMember = (other: Process): boolean =>
    other.pid === leader ||
    other.leader === leader ||
    known.has(other.pid) ||
    (mark !== undefined && readProc(other.pid, 'environ').includes(`${MARK_VARIABLE}=${mark}`));
  const members = new Set(all.filter(isMember).map(({ pid }) => pid));
  // A set's iterator also visits what is added on the way, so this takes in every descendant.
  for (const member of members) {
    for (const { pid, parent } of all) if (parent === member) members.add(pid);
  }
  return members;
}

/** Empty if the process is gone or another user's, and on a system without /proc. */
export function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

/** All but the zombies. */
async function listProcesses(): Promise<Process[]> {
  if (process.platform === 'linux') {
    return readdirSync('/proc')
      .map(Number)
      .filter(Number.isInteger)
      .flatMap((pid) => {
        const stat = readProc(pid, 'stat');
        const [state, parent, , session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return stat === '' || state === 'Z' ? [] : [{ pid, parent: +parent, leader: +session }];
      });
  }
  const columns = ['pid', 'ppid', 'pgid', 'stat'].flatMap((name) => ['-o', `${name}=`]);
  const { stdout } = await run('ps', ['-A', ...columns]);
  return [...stdout.matchAll(/^\s*(\d+)\s+(\d+)\s+(\d+)\s+[^Z\s]/gm)].map(
    ([, pid, parent, group]) => ({ pid: +pid, parent: +parent, leader: +group }),
  );
}

function signalAll(pids: Set<number>, signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has ended in the meantime, or runs as another user.
    }
  }
}
