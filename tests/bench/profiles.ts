// npm run bench -- profiles [SEED]: how often a profile shows what its terminal does on fresh
// scripts, and how often a quirk explains where the default profile parts from a terminal.
import { BACKENDS } from '../../bridge/backends/index.ts';
import { showBoth } from '../../engine/lab/compare/both.ts';
import { firstDivergence } from '../../engine/lab/compare/divergence.ts';
import { BackendPool } from '../../engine/lab/compare/pool.ts';
import { isSame } from '../../engine/lab/dump/index.ts';
import { ALL_FAMILIES } from '../../engine/lab/fuzz/families.ts';
import { generate } from '../../engine/lab/fuzz/generate.ts';

const seed = Number(process.argv[2] ?? 2027);
const pool = new BackendPool(BACKENDS);

const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

/** The scripts that both can show, and those of them on which they differ at the end. */
async function tried(pair, count, options) {
  const differing = [];
  let shown = 0;
  for (let index = 0; index < count; index++) {
    const script = generate(seed, index, ALL_FAMILIES);
    const sides = await showBoth(pool.run, pair, script);
    if (typeof sides === 'string') continue;
    shown++;
    if (!isSame(...sides, options)) differing.push(script);
  }
  return { shown, differing };
}

for (const name of ['kitty', 'xterm.js']) {
  for (const engine of [`vtlab:${name}`, 'vtlab']) {
    const { shown, differing } = await tried([engine, name], 2000, { replies: engine !== 'vtlab' });
    const version = await pool.version(name);
    console.log(
      `${engine} agrees with ${name} ${version}: ${share(shown - differing.length, shown)}`,
    );
  }
}

for (const [name, count] of [
  ['xterm.js', 2000],
  ['kitty', 500],
  ['vte', 500],
  ['alacritty', 150],
]) {
  const { differing } = await tried(['vtlab', name], count);
  let explained = 0;
  for (const script of differing) {
    if ((await firstDivergence(script, ['vtlab', name], pool.run))?.quirk) explained++;
  }
  const version = await pool.version(name);
  console.log(`a quirk explains ${name} ${version}: ${share(explained, differing.length)}`);
}
await pool.close();
