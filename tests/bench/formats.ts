// Writing and reading a 10 MB recording, and how soon a paste that never ends is refused.
import { exportScript } from '../../engine/lab/export/index.ts';
import { importScript } from '../../engine/lab/import/index.ts';
import { makeLink } from '../../engine/lab/link/index.ts';
import { formatScript, makeScript, readScript } from '../../engine/lab/script/index.ts';

const frames = Array.from({ length: 2500 }, (_, frame) => {
  const row = (y: number) =>
    `\x1b[${y + 1};1H\x1b[38;5;${(frame + y) % 256}m│ ${`item ${frame * y} `.padEnd(70, '.')}\x1b[m\x1b[K`;
  return Buffer.from(Array.from({ length: 40 }, (_, y) => row(y)).join(''));
});
let offset = 0;
const events = frames.map(({ length }) => ({
  type: 'wait' as const,
  ms: 16,
  offset: (offset += length),
}));
const script = makeScript({ bytes: new Uint8Array(Buffer.concat(frames)), events });
const text = formatScript(script);
const cast = Buffer.from(exportScript(script, 'cast').data);
const { sourceMap } = readScript(text);

function refused(paste: string) {
  return () => {
    try {
      importScript(paste);
    } catch {
      return;
    }
    throw new Error(`${paste} was not refused`);
  };
}

const JOBS: [string, () => unknown][] = [
  ['write as .vt (aim: a few hundred ms)', () => formatScript(script)],
  ['read the .vt (aim: a few hundred ms)', () => readScript(text)],
  [
    '10,000 lookups in its source map',
    () => Array.from({ length: 10_000 }, (_, i) => sourceMap.rangeOf(i * 997, 9)),
  ],
  ['read as an asciicast', () => importScript(cast)],
  ['write as a link', () => makeLink({ text })],
  ['refuse a loop with no way out', refused('while true; do printf x; done')],
];

console.log(
  `A recording of ${(script.bytes.length / 1e6).toFixed(1)} MB; the median of three runs.`,
);
for (const [name, job] of JOBS) {
  const runs = [0, 1, 2].map(() => {
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    job();
    const { user, system } = process.cpuUsage(cpu);
    return [performance.now() - start, (user + system) / 1000];
  });
  const [wall, cpu] = runs.sort((a, b) => a[0] - b[0])[1].map((ms) => ms.toFixed(0).padStart(6));
  console.log(`${name.padEnd(40)}${wall} ms${cpu} ms of CPU`);
}
