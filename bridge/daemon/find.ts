// Finds the daemon, launches one, or cleans up after one that was killed.
import { spawn } from 'node:child_process';
import { connect, type Socket } from 'node:net';
import { parse } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { nodeArguments } from '../paths.ts';
import { endProcesses, isRunning, MARK_VARIABLE } from '../pty/processes.ts';
import { homeFolder, isToken } from '../secrets.ts';
import { addressFile, parseAddress, readAddressFile, withdraw, type Address } from './address.ts';
import { LOOPBACK } from './socket.ts';

const ANSWER_MS = 15_000;
const ATTEMPTS = 30;
/** How long to wait for a daemon that is still writing its file, or is about to exit. */
const SETTLE_MS = 100;

/** An authenticated socket to the daemon, or `null` if none runs and `launch` is false. */
export async function findDaemon(
  launch: boolean,
  onStale: (note: string) => void,
): Promise<Socket | null> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const text = readAddressFile();
    if (text === null) {
      if (!launch) return null;
      await launchDaemon();
      continue;
    }
    const address = parseAddress(text);
    const socket = address && isRunning(address.pid) ? await greet(address) : null;
    if (socket) return socket;
    await sleep(SETTLE_MS);
    if (readAddressFile() !== text) continue;
    if (address) await endProcesses({ mark: address.mark });
    withdraw(text);
    onStale(
      `the last session daemon was killed and its sessions ended; its stale file ${addressFile()} is now removed`,
    );
  }
  throw new Error(`cannot reach the session daemon; remove ${addressFile()} and try again`);
}

function greet({ pid, port, token, proof }: Address): Promise<Socket | null> {
  return new Promise((resolve, reject) => {
    const socket = connect(port, LOOPBACK).setTimeout(ANSWER_MS, () => {
      const advice = `end it, or remove ${addressFile()} if that is no vtlab`;
      reject(new Error(`the session daemon (process ${pid}) does not answer; ${advice}`));
      socket.destroy();
    });
    socket.on('error', () => resolve(null)).on('close', () => resolve(null));
    socket.once('data', (line) => {
      if (isToken(line.toString().trim(), proof)) resolve(socket.setTimeout(0));
      else socket.destroy();
    });
    socket.write(`${token}\n`);
  });
}

function launchDaemon(): Promise<void> {
  const home = homeFolder();
  const daemon = spawn(
    process.execPath,
    nodeArguments(new URL('./daemon.entry.ts', import.meta.url)),
    {
      // The daemon outlives its launcher, so it must not hold the launcher's folder open, or be
      // killed as part of a session that the launcher runs in.
      cwd: parse(home).root,
      env: { ...process.env, VTLAB_HOME: home, [MARK_VARIABLE]: undefined },
      detached: true,
      windowsHide: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  return new Promise<void>((resolve, reject) => {
    const fail = (reason: string): void =>
      reject(new Error(`cannot start the session daemon: ${reason}`));
    daemon.once('error', (error) => fail(error.message));
    daemon.stdout.once('end', () => fail("it ended at once; 'vtlab doctor' may say why"));
    daemon.stdout.once('data', (line: Buffer) => {
      const failure = line.toString().trim();
      if (failure === '') resolve();
      else fail(failure);
    });
  }).finally(() => {
    daemon.stdout.destroy();
    daemon.unref();
  });
}
