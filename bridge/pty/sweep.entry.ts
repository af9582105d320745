// What the watchdog runs when its process has died. The argument lists what that left behind.
import { rm } from 'node:fs/promises';
import { endProcesses } from './processes.ts';
import type { Leftover } from './watchdog.ts';

await Promise.allSettled(
  (JSON.parse(process.argv[2]) as Leftover[]).map(async ({ folder, ...family }) => {
    await endProcesses(family);
    if (folder) await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }),
);
