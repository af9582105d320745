import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { cli, root } from '../../support/paths.ts';
import { milliseconds } from './contenders.ts';
import { vtlab } from './streams.ts';
import { median, printTable } from './table.ts';
import { size } from './workloads.ts';

const TEN_TIMES_THE_CELLS = { cols: 380, rows: 126 };
const STARTS = 21;

function heldMegabytes() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function run(screen, bytes, times) {
  const terminal = new vtlab.Terminal(screen);
  return milliseconds(() => {
    for (let n = 0; n < times; n++) terminal.write(bytes);
  });
}

/** How much more is held after ten more passes than after the first. */
function growth(bytes) {
  const terminal = new vtlab.Terminal(size);
  terminal.write(bytes);
  const before = heldMegabytes();
  for (let n = 0; n < 10; n++) terminal.write(bytes);
  const grown = heldMegabytes() - before;
  terminal.write('.');
  return grown;
}

export function measureScaling(streams) {
  printTable(
    ['time, over the usual run', 'ten times the input', 'ten times the cells', 'memory gained'],
    Object.entries(streams).map(([name, bytes]) => {
      const usual = median([1, 2, 3].map(() => run(size, bytes, 1)));
      const wide = median([1, 2, 3].map(() => run(TEN_TIMES_THE_CELLS, bytes, 1)));
      const ratios = [run(size, bytes, 10), wide].map((ms) => `${(ms / usual).toFixed(1)}x`);
      return [name, ...ratios, `${growth(bytes).toFixed(1)} MB`];
    }),
  );
}

export function measureStartup() {
  const preset = join(root, 'presets/start/alternate-screen.vt');
  const node = (...args) => milliseconds(() => execFileSync(process.execPath, args));
  const pairs = Array.from({ length: STARTS }, () => [node('-e', '0'), node(cli, 'run', preset)]);
  const [bare, run] = [0, 1].map((n) => median(pairs.map((pair) => pair[n])));
  printTable(
    ['node -e 0', 'vtlab run on a preset', 'difference (at most 100 ms, aim 40)'],
    [[bare, run, run - bare].map((ms) => `${ms.toFixed(0)} ms`)],
  );
}
