// The built library, as a user's program finds it.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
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

it.each(['vtlab', 'vtlab/peers'])(
  'shows every value that %s exports in docs/library.md',
  (entry) => {
    const names = run(
      `import * as all from '${entry}'; console.log(Object.keys(all).join('\\n'));`,
    );
    // A name counts where an example imports it, or where it begins a piece of code in the text.
    const shown = [...page.matchAll(/^import \{(.*)\} from 'vtlab|[ (]`(\w+)/gm)].flatMap(
      ([, imported, quoted]) => quoted ?? imported.match(/\w+/g),
    );
    expect(names.filter((name) => !shown.includes(name))).toEqual([]);
  },
);

it('ships one typings file for each entry point', () => {
  const files = readdirSync(join(dist, 'lib'), { recursive: true, encoding: 'utf8' });
  const typings = files.filter((path) => path.endsWith('.d.ts')).sort();
  expect(typings).toEqual([
    join('driver', 'index.d.ts'),
    'index.d.ts',
    join('peers', 'index.d.ts'),
  ]);
});

it('gives the driver the same Terminal as the library', () => {
  const program = `import { Terminal } from 'vtlab';
    import { launch } from ${built('driver/index.js')};
    const app = await launch(process.execPath, ['-v']);
    console.log(await app.run(() => app.terminal instanceof Terminal));`;
  expect(run(program)).toEqual(['true']);
});
