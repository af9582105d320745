// A private X server. Its selections and cut buffers are the only clipboard that a script can reach.
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { unlessAborted } from '../../../engine/lab/compare/index.ts';
import { Inbox } from '../inbox.ts';
import { createScratch, requireProgram, startChild } from '../scratch.ts';
import { AUTH_NAME, XClient } from './x-client.ts';

// An xterm whose socket has closed spins instead of exiting. So if we are killed, descriptor 4 closes
// and this ends the server, which takes every xterm with it.
const WITH_LIFELINE = '(read line <&4; kill 0) & exec "$0" "$@"';

export interface Display {
  x: XClient;
  folder: string;
  env: Record<string, string>;
  close(): Promise<void>;
}

export async function openDisplay(signal?: AbortSignal): Promise<Display> {
  const xvfb = requireProgram('Xvfb', 'xvfb');
  const scratch = createScratch('xterm');
  const cookie = randomBytes(16);
  const authority = join(scratch.folder, 'Xauthority');
  writeFileSync(authority, authorityEntry(cookie), { mode: 0o600 });
  const flags = '-displayfd 3 -nolisten tcp -noreset -screen 0 1000x1000x24 -extension GLX';
  const server = startChild(
    '/bin/sh',
    ['-c', WITH_LIFELINE, xvfb, ...flags.split(' '), '-auth', authority],
    {
      cwd: scratch.folder,
      env: scratch.env,
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
      stopWith: 'SIGTERM',
    },
  );
  const stop = (): Promise<void> => server.stop().then(scratch.remove);
  const connect = async (): Promise<Display> => {
    const number = Number(await Inbox.of(server.process.stdio[3] as Readable).until('\n'));
    const x = await XClient.connect(number, cookie);
    const env = { ...scratch.env, DISPLAY: `:${number}`, XAUTHORITY: authority };
    return { x, folder: scratch.folder, env, close: () => (x.close(), stop()) };
  };
  try {
    return await unlessAborted(signal, connect(), server.ended);
  } catch (error) {
    await stop();
    throw new Error(`Xvfb did not start: ${(error as Error).message}`, { cause: error });
  }
}

/** An entry of an Xauthority file that fits any host and any display number. */
function authorityEntry(cookie: Buffer): Buffer {
  const counted = (field: Buffer): Buffer[] => [Buffer.from([0, field.length]), field];
  const fields = [Buffer.alloc(0), Buffer.alloc(0), Buffer.from(AUTH_NAME), cookie];
  return Buffer.concat([Buffer.from([0xff, 0xff]), ...fields.flatMap(counted)]);
}
