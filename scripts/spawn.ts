import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { root } from './build/paths.ts';

/** Runs a program in the project's root, on this terminal, and says whether it succeeded. */
export function run(program: string, args: string[]): boolean {
  return spawnSync(program, args, { cwd: root, stdio: 'inherit' }).status === 0;
}

/** The arguments with which Node runs a package's command. That needs no shell on any system. */
export function tool(packageName: string, command: string, ...args: string[]): string[] {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  return [join(folder, typeof bin === 'string' ? bin : bin[command]), ...args];
}

/**
 * Runs named tools, `width` at a time, and sets the exit code if one fails. The output of each
 * waits for that of the ones before it, so it reads as if they had run in turn.
 */
export async function runTools(tools: [string, string[]][], width: number): Promise<void> {
  const waiting = [...tools];
  const failed: string[] = [];
  let printed = Promise.resolve();
  const work = async (): Promise<void> => {
    for (let next; (next = waiting.shift());) {
      const [name, args] = next;
      const child = spawn(process.execPath, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
      const output = new PassThrough({ highWaterMark: 2 ** 30 });
      for (const stream of [child.stdout, child.stderr]) stream.pipe(output, { end: false });
      printed = printed.then(async () => {
        console.log(`Running: ${name}`);
        for await (const chunk of output) process.stdout.write(chunk as Buffer);
      });
      const [status] = (await once(child, 'close')) as [number | null];
      output.end();
      if (status !== 0) failed.push(name);
    }
  };
  await Promise.all(Array.from({ length: width }, work));
  await printed;
  if (failed.length === 0) return;
  console.error(`Failed: ${failed.join(', ')}`);
  process.exitCode = 1;
}
