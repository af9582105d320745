// Installs the dependencies that are missing or out of date. Plain JavaScript: it runs before any are there.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);

/** @param {string} path */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(new URL(path, root), 'utf8'));
  } catch {
    return undefined;
  }
}

const { dependencies, devDependencies } = readJson('package.json');
const locked = readJson('package-lock.json')?.packages;
const complete = Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
  const version = readJson(`node_modules/${name}/package.json`)?.version;
  return version && (!locked || version === locked[`node_modules/${name}`]?.version);
});

if (!complete) {
  console.error('Installing dependencies…');
  // The npm that called us may be packing or installing globally; this one must do neither.
  const flags = '--include=dev --ignore-scripts --no-save --no-audit --no-fund --loglevel=error';
  const local = '--global=false --location=project --dry-run=false --json=false --prefix .';
  const { status } = spawnSync(`npm install ${flags} ${local}`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  process.exitCode = status ?? 1;
}
