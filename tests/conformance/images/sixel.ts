// Random sixel images, and where xterm as a VT340 leaves the cursor after them.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '../../../engine/lab/fuzz/random.ts';

export const SIZE = { cols: 12, rows: 6 };

/** Each row is numbered first, so that scrolling shows. */
export function randomSixel(seed: number): string {
  const random = new Random(17, seed);
  const band = (): string => `!${random.int(1, 90)}${random.word('~ ~ ~ @ F ?')}`;
  const bands = Array.from({ length: random.int(1, random.pick([3, 12, 40])) }, band);
  const raster = random.chance(0.6)
    ? `"1;1;${random.int(1, 90)};${random.int(1, 6 * bands.length + 9)}`
    : '';
  const numbers = Array.from({ length: SIZE.rows }, (_, row) => row + 1).join('\r\n');
  const setting = random.chance(0.3) ? `\x1b[${random.word('?80h ?8452h 2;4r')}` : '';
  const move = `\x1b[${random.int(1, SIZE.rows)};${random.int(1, SIZE.cols)}H`;
  const data = `${raster}#1;2;100;0;0#1~${bands.join('-')}${random.chance(0.3) ? '-' : ''}`;
  return `${numbers}${setting}${move}\x1bP0;${random.int(0, 1)}q${data}\x1b\\`;
}

/** The rows and columns, with xterm's default font of 6x13 pixels. */
export function cursorsOnVt340(scripts: string[]): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'vtlab-sixel-'));
  const ask = `stty raw -echo
    while IFS= read -r -d '' -u 3 script; do
      printf '\\e[?80l\\e[?8452l\\e[r\\e[H\\e[2J%s\\e[6n' "$script"; read -r -d R reply; echo "\${reply#??}" >> cursors
    done 3< scripts`;
  try {
    writeFileSync(join(folder, 'scripts'), scripts.map((script) => `${script}\0`).join(''));
    const xterm = ['xterm', '-ti', 'vt340', '-geometry', `${SIZE.cols}x${SIZE.rows}`];
    execFileSync('xvfb-run', ['-a', ...xterm, '-e', 'bash', '-c', ask], {
      cwd: folder,
      stdio: 'pipe',
      timeout: 120_000,
    });
    return readFileSync(join(folder, 'cursors'), 'utf8').trim().split('\n');
  } finally {
    rmSync(folder, { recursive: true });
  }
}
