// A divergence from xterm.js, buried in 200 kB of output, through `vtlab shrink` from start to end.
import { spawnSync } from 'node:child_process';
import { escapeBytes, parseScript } from '../../engine/lab/script/index.ts';
import { Random } from '../../engine/lab/fuzz/random.ts';
import { cli } from '../support/paths.ts';

const TARGET = { bytes: 30, seconds: 10 };
const HALF = 100_000;

/** Coloured log lines, a progress bar and a status line, on which the two agree. */
function noise(seed: number): string {
  const random = new Random(seed, 0);
  const word = (): string => random.word('build link cache fetch 完成 warning unit ok src/main.c');
  let text = '';
  while (Buffer.byteLength(text) < HALF) {
    text += random.pick([
      `\x1b[${random.int(31, 37)}m${word()}\x1b[m ${word()} ${word()} ${random.int(1, 9999)}\r\n`,
      `\r\x1b[K[${'='.repeat(random.int(1, 40))}>\r\n`,
      `\x1b7\x1b[24;60H\x1b[7m${word()}\x1b[27m\x1b8`,
    ]);
  }
  return text;
}

const PLANTED = {
  'EL at a pending wrap, scrolled away later': '\x1b[3;71H0123456789\x1b[K\x1b[24H',
  'the same, kept above a scroll region': '\x1b[1;71H0123456789\x1b[K\x1b[2;24r\x1b[24H',
  'DCH inside side margins, scrolled away':
    '\x1b[5Habcdefghij\x1b[?69h\x1b[3;6s\x1b[5;4H\x1b[P\x1b[?69l\x1b[24H',
  'a filled rectangle, kept': '\x1b[42;1;3;1;6$x\x1b[2;24r\x1b[24H',
};

console.log(`target: ${TARGET.bytes} bytes or fewer within ${TARGET.seconds} s`);
for (const [name, planted] of Object.entries(PLANTED)) {
  const input = noise(1) + planted + noise(2);
  const started = performance.now();
  const args = [cli, 'shrink', '--json', '--with', 'vtlab,xterm.js', '--from', 'raw', '-'];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { input, encoding: 'utf8' });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(stderr);
  const { script, from, to, tries } = JSON.parse(stdout);
  const met = to <= TARGET.bytes && seconds <= TARGET.seconds;
  console.log(
    `${name}: ${from} to ${to} bytes in ${seconds.toFixed(1)} s and ${tries} tries` +
      `${met ? '' : ' (MISSED)'}: ${escapeBytes(parseScript(script).bytes)}`,
  );
}
