// The file that tells clients where the daemon listens. The process that creates it is the daemon.
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../errors.ts';
import { homeFolder, privateHomeFolder } from '../secrets.ts';

/** The first release used this name, and a daemon that it started must still be found. */
const FILE_NAME = 'owner.json';
const ABANDONED_LOCK_MS = 2000;

export interface Address {
  pid: number;
  port: number;
  token: string;
  proof: string;
  /** The prefix of its programs' marks, used to end those that outlive a killed daemon. */
  mark: string;
}

export function addressFile(): string {
  return join(homeFolder(), FILE_NAME);
}

/** The file's text, or `null` if there is none. */
export function readAddressFile(): string | null {
  try {
    return readFileSync(addressFile(), 'utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return null;
    throw error;
  }
}

export function parseAddress(text: string): Address | null {
  try {
    const address = JSON.parse(text) as Address;
    const { pid, port, token, proof, mark } = address;
    const numbers = [pid, port].every((value) => Number.isInteger(value) && value > 0);
    const secrets = [token, proof, mark].every((value) => /^[0-9a-f]{12,}$/.test(value));
    return numbers && secrets && port < 65536 ? address : null;
  } catch {
    return null;
  }
}

/** Creates the file. Returns false if another daemon created it first. */
export function publish(text: string): boolean {
  return createAlone(join(privateHomeFolder(), FILE_NAME), text);
}

/**
 * Removes the file if it still holds this text. The lock stops a slow client from removing the file
 * of a newer daemon.
 */
export function withdraw(text: string): void {
  if (readAddressFile() !== text) return;
  const lock = `${addressFile()}.lock`;
  if (createAlone(lock, '')) {
    if (readAddressFile() === text) rmSync(addressFile(), { force: true });
  } else {
    const taken = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - taken < ABANDONED_LOCK_MS) return;
  }
  rmSync(lock, { force: true });
}

function createAlone(path: string, text: string): boolean {
  try {
    writeFileSync(path, text, { flag: 'wx', mode: 0o600 });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}
