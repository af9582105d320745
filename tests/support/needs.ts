import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** Vitest's test context, or Playwright's `test`. */
interface Skippable {
  skip(condition: boolean, reason: string): void;
}

/** The full path of a program on PATH. */
export function findProgram(name: string): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd', ''] : [''];
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => resolve(folder, name + ending)))
    .find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Without `what`, fails the test in CI and skips it with the reason elsewhere. */
export function needsThat(test: Skippable, present: boolean, what: string): void {
  if (present) return;
  if (process.env.CI) throw new Error(`This test needs ${what}, which .ci/run must install.`);
  // The default reporters print no reason for a skip.
  console.warn(`Skipped: needs ${what}`);
  test.skip(true, `needs ${what}`);
}

export function needs(test: Skippable, ...programs: string[]): void {
  const missing = programs.filter((name) => !findProgram(name));
  needsThat(test, missing.length === 0, missing.join(', '));
}

/** A Python that has these modules. Debian's packages are for its own, which may not be first on PATH. */
export function pythonWith(test: Skippable, ...modules: string[]): string {
  const python = ['python3', '/usr/bin/python3'].find(
    (name) => spawnSync(name, ['-c', `import ${modules.join()}`]).status === 0,
  );
  needsThat(test, python !== undefined, `Python with ${modules.join(' and ')}`);
  return python!;
}
