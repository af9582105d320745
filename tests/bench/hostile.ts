// Each hostile stream at full size, in a process of its own with a heap of 256 MB.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Terminal } from '../../engine/terminal/index.ts';
import { HOSTILE_STREAMS, RECOVERY } from '../unit/terminal/hostile-streams.ts';
import { printTable } from './engine/table.ts';

function measure(name) {
  const term = new Terminal({ onReply() {} });
  const start = performance.now();
  for (const piece of HOSTILE_STREAMS[name](1)) term.write(piece);
  term.write(RECOVERY);
  const seconds = (performance.now() - start) / 1000;
  const megabytes = process.resourceUsage().maxRSS / 1000;
  return [
    name,
    `${seconds.toFixed(2)} s`,
    `${megabytes.toFixed(0)} MB`,
    term.line(1) === 'still here' ? 'yes' : 'NO',
  ];
}

function measureApart(name) {
  const args = [
    '--max-old-space-size=256',
    '--import',
    'tsx',
    fileURLToPath(import.meta.url),
    name,
  ];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

const [chosen] = process.argv.slice(2);
if (chosen) {
  console.log(JSON.stringify(measure(chosen)));
} else {
  const head = [
    'stream, at 80x24',
    'time (under 5 s)',
    'peak memory (under 400 MB)',
    'usable after',
  ];
  printTable(head, Object.keys(HOSTILE_STREAMS).map(measureApart));
}
