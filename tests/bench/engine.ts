// The engine beside its peers: npm run bench [-- engine [--rounds N] [--mib N] [--only a,b] [--alone]]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { CONTENDERS, time, timeTimeline } from './engine/contenders.ts';
import { measureScaling, measureStartup } from './engine/scaling.ts';
import { streams } from './engine/streams.ts';
import { median, printTable } from './engine/table.ts';

const { values: options } = parseArgs({
  options: {
    rounds: { type: 'string', default: '7' },
    mib: { type: 'string', default: '8' },
    only: { type: 'string' },
    // Leaves out the peers and the other measurements, for tuning.
    alone: { type: 'boolean', default: false },
  },
});
const rounds = Number(options.rounds);
const all = streams(Number(options.mib) * 2 ** 20);
const chosen = Object.entries(all).filter(
  ([name]) => options.only?.split(',').includes(name) ?? true,
);
const peers = options.alone ? [] : ['xterm.js', 'libghostty'];
const names = ['vtlab', ...peers, 'bare loop'];

/** MB/s of each contender. They take turns, so that a busy moment hits all alike. */
async function speeds(bytes, writeSize) {
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const name of names) {
      const speed = await time(CONTENDERS[name], bytes, writeSize);
      // The first round warms the compiler up.
      if (round > 0) samples[name].push(speed);
    }
  }
  return Object.fromEntries(names.map((name) => [name, median(samples[name])]));
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
console.log(`120x40, 1,000 rows of scrollback, ${options.mib} MiB a stream, medians of ${rounds}`);

for (const [writeSize, target] of [
  [65536, '1.2x, aim 2x'],
  [16, '1x'],
]) {
  const rows = [];
  for (const [name, bytes] of chosen) {
    const speed = await speeds(bytes, writeSize);
    const fastest = Math.max(...peers.map((peer) => speed[peer] || 0));
    const cells = names.map((each) => (speed[each] ? speed[each].toFixed(1) : 'crashed'));
    rows.push([name, ...cells, options.alone ? '' : `${(speed.vtlab / fastest).toFixed(2)}x`]);
  }
  printTable(
    [`MB/s in writes of ${writeSize} bytes`, ...names, `over the faster peer (${target})`],
    rows,
  );
}

printTable(
  ['building a timeline', 'over a plain run (at most 3x, aim 1.5x)'],
  chosen.map(([name, bytes]) => {
    const ratios = Array.from({ length: rounds }, () => timeTimeline(bytes));
    return [name, `${median(ratios).toFixed(2)}x`];
  }),
);

if (!options.alone) {
  measureScaling(all);
  measureStartup();
}
