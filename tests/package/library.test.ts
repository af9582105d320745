// The built library, as a user's program finds it.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { dist, root } from '../support/paths.ts';

const built = (path: string) => `'${pathToFileURL(join(dist, 'lib', path))}'`;

function run(program: string) {
  const code = program
    .replaceAll("'vtlab'", (name, at) =>
      program.slice(0, at).endsWith('from ') ? built('index.js') : name,
    )
    .replaceAll("'vtlab/peers'", built('peers/index.js'));
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--input-type=module', '-e', code],
    {
      cwd: root,
      encoding: 'utf8',
      env: { ...process.env, FORCE_COLOR: '0', NO_COLOR: undefined },
      timeout: 50_000,
    },
  );
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  return stdout.trimEnd().split('\n');
}

const page = readFileSync(join(root, 'docs/library.md'), 'utf8').replaceAll('\r\n', '\n');
const examples = [...page.matchAll(/^```js\n([^]*?)^```/gm)].map(({ 1: code, index }) => ({
  code,
  line: page.slice(0, index).split('\n').length,
}));

it.each(examples)(
  'the example on line $line of docs/library.md prints what it says',
  ({ code }) => {
    expect(run(code)).toEqual([...code.matchAll(/\/\/ → (.*)/g)].map(([, printed]) => printed));
  },
);

it('keeps every name that it has exported', () => {
  const names = run("import * as all from 'vtlab'; console.log(Object.keys(all).join('\\n'));");
  expect(names).toEqual(
    readFileSync(join(root, 'tests/package/exports.txt'), 'utf8').trim().split(/\s+/),
  );
});
