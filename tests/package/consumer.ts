import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../support/paths.ts';

const NOT_IN_A_CLONE = /^(\.git|node_modules|dist|reports|test-results|\.stryker-tmp)$|\.tgz$/;
const WINDOWS = process.platform === 'win32';

/** A user's environment: without what `npm test` and Vitest add for their own children. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|command|config_local_prefix)|VITEST|VTLAB_|NODE_ENV$)/.test(
          name,
        ),
    ),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const options = { cwd, env, shell: WINDOWS && program !== process.execPath, maxBuffer: 1e8 };
  return (await promisify(execFile)(program, args, options)).stdout;
}

/** The working tree as a fresh clone would hold it. */
export function copyCheckout(folder: string): string {
  cpSync(root, folder, {
    recursive: true,
    filter: (path) => !NOT_IN_A_CLONE.test(relative(root, path)),
  });
  return folder;
}

/** An empty project with vtlab installed into it from `source`. */
export async function install(folder: string, source: string): Promise<string> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(folder, 'npm', 'install', source);
  return folder;
}

/** Starts a command that serves the lab, hands its address to `visit`, and ends it again. */
export async function whileServing(
  cwd: string,
  [program, ...args]: string[],
  visit: (url: string) => Promise<void>,
): Promise<void> {
  const child = spawn(program, [...args, '--port', '0', '--no-open'], {
    cwd,
    env: { ...env, VTLAB_HOME: join(cwd, '..', 'home') },
    shell: WINDOWS,
    detached: !WINDOWS,
  });
  const closed = once(child, 'close');
  try {
    let printed = '';
    const url = await new Promise<string>((resolve, reject) => {
      child.stderr.on('data', (data) => (printed += data));
      child.stdout.on('data', (data) => {
        const found = /http:\/\/\S+#token=\S+(?=\s)/.exec((printed += data));
        if (found) resolve(found[0]);
      });
      closed.then(() => reject(new Error(`It ended without serving:\n${printed}`)), reject);
    });
    await visit(url);
  } finally {
    if (child.pid && child.exitCode === null) {
      if (WINDOWS) await run(cwd, 'taskkill', '/pid', String(child.pid), '/t', '/f');
      else process.kill(-child.pid, 'SIGTERM');
    }
    await closed;
  }
}
