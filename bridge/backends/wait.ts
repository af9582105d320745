import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for a state that nothing announces, by looking until it is there. */
export async function waitUntil(
  isThere: () => boolean | Promise<boolean>,
  signal: AbortSignal,
): Promise<void> {
  while (!(await isThere())) await sleep(1, undefined, { signal });
}
