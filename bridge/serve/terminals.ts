// The real terminals that pages ask for. They stay open between calls, and close when idle.
import {
  BackendPool,
  type BackendResult,
  type ShowOptions,
} from '../../engine/lab/compare/index.ts';
import type { Script } from '../../engine/lab/script/index.ts';
import { REAL_TERMINALS } from '../backends/index.ts';

const IDLE_MS = 15_000;
const pool = new BackendPool(REAL_TERMINALS);
let running = 0;
let idleTimer: NodeJS.Timeout | undefined;

export const TERMINAL_NAMES = REAL_TERMINALS.map(({ name }) => name);

export async function runTerminal(
  name: string,
  script: Script,
  options?: ShowOptions,
): Promise<BackendResult> {
  clearTimeout(idleTimer);
  running++;
  try {
    return await pool.run(name, script, options);
  } finally {
    if (--running === 0) idleTimer = setTimeout(() => void pool.close(), IDLE_MS).unref();
  }
}

export function closeTerminals(): Promise<void> {
  clearTimeout(idleTimer);
  return pool.close();
}
