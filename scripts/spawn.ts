import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './build/paths.ts';

/** Runs a program in the project's root, on this terminal, and says whether it succeeded. */
export function run(program: string, args: string[]): boolean {
  return spawnSync(program, args, { cwd: root, stdio: 'inherit' }).status === 0;
}

/** Runs a package's command through Node, which needs no shell on any system. */
export function runTool(packageName: string, command: string, args: string[]): boolean {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  return run(process.execPath, [
    join(folder, typeof bin === 'string' ? bin : bin[command]),
    ...args,
  ]);
}
