// How much longer `vtlab run` takes on a preset than Node takes to do nothing.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { cli, root } from '../support/paths.ts';

const ROUNDS = 50;
const commands = [
  ['-e', '0'],
  [cli, 'run', join(root, 'presets/resize/in-alt-screen.vt')],
];

const times = commands.map((): number[] => []);
for (let round = 0; round < ROUNDS; round++) {
  commands.forEach((args, index) => {
    const start = performance.now();
    execFileSync(process.execPath, args);
    times[index].push(performance.now() - start);
  });
}
const [bare, run] = times.map((each) => each.sort((a, b) => a - b)[ROUNDS / 2]);
console.log(`Medians of ${ROUNDS} interleaved runs`);
console.log(`node -e 0   ${bare.toFixed(0)} ms`);
console.log(`vtlab run   ${run.toFixed(0)} ms`);
console.log(`difference  ${(run - bare).toFixed(0)} ms (must reach 100, aim for 40)`);
