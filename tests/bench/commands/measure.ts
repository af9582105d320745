import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { cli } from '../../support/paths.ts';

export interface Measured {
  seconds: number;
  /** Until the first output. */
  firstSeconds: number;
  megabytes: number;
  status: number;
}

/** Runs before the command, and writes its peak memory to descriptor 3. */
const REPORT_MEMORY = `process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Gives a function that runs the built command, with its output into a pipe that is drained. */
export function measurer(
  save: (name: string, data: string) => string,
): (...args: string[]) => Promise<Measured> {
  const preload = save('report-memory.cjs', REPORT_MEMORY);
  return async (...args) => {
    const began = performance.now();
    const elapsed = (): number => (performance.now() - began) / 1000;
    const child = spawn(process.execPath, ['--require', preload, cli, ...args], {
      stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
    });
    let [firstSeconds, kilobytes] = [0, ''];
    child.stdout!.on('data', () => (firstSeconds ||= elapsed()));
    (child.stdio[3] as Readable).on('data', (chunk: Buffer) => (kilobytes += chunk.toString()));
    const [status] = (await once(child, 'close')) as [number];
    return { seconds: elapsed(), firstSeconds, megabytes: Number(kilobytes) / 1024, status };
  };
}
