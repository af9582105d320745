// Tokens, and the private folder in which they may be written down.
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { chmodSync, mkdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf } from './errors.ts';

const STICKY = 0o1000;

/** 128 bits. */
export function newToken(): string {
  return randomBytes(16).toString('hex');
}

/** Compares in constant time, whatever the lengths. */
export function isToken(given: string, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(token));
}

/** It is under the home directory, since MCP clients strip most other environment variables. */
export function homeFolder(): string {
  return resolve(process.env.VTLAB_HOME || join(homedir(), '.vtlab'));
}

/** Makes the folder if need be, and closes it to other users. */
export function privateHomeFolder(): string {
  const folder = homeFolder();
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Windows has no modes: there the folder is as private as the user's profile.
    if (process.getuid) {
      const { uid, mode } = statSync(folder);
      if (uid !== process.getuid() || mode & STICKY) throw new Error('it is not yours alone');
      chmodSync(folder, 0o700);
    }
  } catch (error) {
    const advice = 'set VTLAB_HOME to a folder of your own';
    throw new Error(`cannot use ${folder}: ${messageOf(error)}; ${advice}`, { cause: error });
  }
  return folder;
}
