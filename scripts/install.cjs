// Checks Node's version, then installs the dependencies that are missing or out of date.
// This runs first, so it uses no package, and only syntax that an old Node can parse.
const { spawnSync } = require('child_process');
const { readFileSync } = require('fs');
const { join } = require('path');

const root = join(__dirname, '..');

/** An empty object if the file is missing or damaged. */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(root, path), 'utf8'));
  } catch (_error) {
    return {};
  }
}

const { engines, dependencies, devDependencies } = readJson('package.json');

const [major, minor] = process.versions.node.split('.').map(Number);
const supported = engines.node.split(' || ').some((range) => {
  const [leastMajor, leastMinor] = range.match(/\d+/g).map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && range.startsWith('>=');
});
if (!supported) {
  console.error(`vtlab needs Node ${engines.node}, and this is Node ${process.versions.node}.`);
  console.error('Install a newer Node from https://nodejs.org, then run the command again.');
  process.exit(1);
}

const locked = readJson('package-lock.json').packages;
const complete = Object.keys(Object.assign({}, dependencies, devDependencies)).every((name) => {
  const path = `node_modules/${name}`;
  const { version } = readJson(`${path}/package.json`);
  return version && (!locked || (path in locked && version === locked[path].version));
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
  process.exitCode = status === 0 ? 0 : 1;
}
