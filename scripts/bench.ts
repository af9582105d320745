// npm run bench [-- NAME ARGUMENTS]: runs tests/bench/NAME.ts.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale } from './build/index.ts';
import { root } from './build/paths.ts';
import { choose } from './choose.ts';
import { run } from './spawn.ts';

const args = process.argv.slice(2);
const named = args.length > 0 && !args[0].startsWith('-');
const known = readdirSync(join(root, 'tests/bench'))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length));
const [name] = choose(named ? args.splice(0, 1) : ['engine'], known);

await buildIfStale();
const node = ['--expose-gc', '--import', 'tsx'];
if (!run(process.execPath, [...node, `tests/bench/${name}.ts`, ...args])) process.exitCode = 1;
