// The real terminals and an adapter, through the command from start to end.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { cli, root } from '../support/paths.ts';

const ROUNDS = 5;
const SMALL = '@size 20x5\none\\r\\n\\e[1mtwo\\e[m\\e[3;4Hthree\\e[2D\\e[K\\e[31mfour\\e[m\\r\\n';
const PARTING = '@size 10x3\n0123456789\\e[KX';
/** kitty has no side margins. The difference is buried in 4 kB. */
const NOISE = 'some \\e[33mnoise\\e[m\\r\\n'.repeat(100);
const BURIED = `${NOISE}\\e[?69h\\e[3;6s\\e[5;3Habcdef\\e[?69l\\e[24H${NOISE}`;
const PYTE = `pyte=/usr/bin/python3 "${join(root, 'adapters/pyte_adapter.py')}"`;

function measure(name, target, args, input, tell) {
  let result;
  const times = Array.from({ length: ROUNDS }, () => {
    const started = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, [cli, ...args, '--json'], {
      input,
      encoding: 'utf8',
    });
    if (!stdout) throw new Error(stderr);
    result = JSON.parse(stdout);
    return (performance.now() - started) / 1000;
  }).sort((a, b) => a - b);
  const median = times[ROUNDS >> 1];
  console.log(
    `${name}: ${median.toFixed(1)} s${median > target ? ' (MISSED)' : ''}, target ${target} s; ${tell(result)}`,
  );
}

const answered = ({ groups, verdict }) => `${verdict} on ${groups.flat().length} backends`;
measure('compare, all agree', 3, ['compare', '-'], SMALL, answered);
measure('compare, with the search for causes', 3, ['compare', '-'], PARTING, answered);
measure(
  'shrink against kitty',
  10,
  ['shrink', '-', '--with', 'kitty'],
  BURIED,
  ({ from, to }) => `${from} to ${to} bytes`,
);
measure(
  'fuzz against pyte',
  60,
  ['fuzz', '--backend', PYTE, '--seed', '1'],
  '',
  ({ findings }) => `${findings.length} kinds`,
);
