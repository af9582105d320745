// Images and sized text against real terminals, and real programs' images against their source.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { afterAll, expect, it } from 'vitest';
import { decodePicture } from '../../engine/lab/pixels/index.ts';
import { scriptOfParts } from '../../engine/lab/script/feed.ts';
import { Terminal } from '../../engine/terminal/index.ts';
import { needs } from '../support/needs.ts';
import recorded from './images/kitty.json';
import { apc, comparable, onEngine, randomCase } from './images/kitty.ts';
import { cursorsOnVt340, randomSixel, SIZE } from './images/sixel.ts';
import { useTerminals } from './terminals.ts';

const { run, need } = useTerminals();
const folder = mkdtempSync(join(tmpdir(), 'vtlab-images-'));
afterAll(() => rmSync(folder, { recursive: true }));

const SIXELS = Array.from({ length: 60 }, (_, seed) => randomSixel(seed));

function played(bytes, options) {
  const term = new Terminal(options);
  term.write(bytes);
  return term;
}

const pixelsOf = (term) => decodePicture([...term.grid().strips.values()][0][0].picture);

// docs/images.md lists what is behind those that differ.
it.each([
  ['images', [52, 71]],
  ['text', [17, 57, 75, 128, 192]],
] as const)('%s: shows what kitty 0.48 was recorded to show', (kind, known) => {
  const differing = recorded[kind].flatMap((shown, seed) =>
    JSON.stringify(comparable(onEngine(randomCase(kind, seed)))) === JSON.stringify(shown)
      ? []
      : [seed],
  );
  expect(known).toEqual(expect.arrayContaining(differing));
});

it('leaves the cursor where xterm as a VT340 does', { timeout: 150_000 }, (test) => {
  needs(test, 'xterm', 'xvfb-run');
  const cursors = SIXELS.map((bytes) => {
    const { row, col } = played(bytes, {
      ...SIZE,
      profile: 'xterm',
      quirks: { sixel: true },
    }).cursor();
    return `${row};${col}`;
  });
  expect(cursors).toEqual(cursorsOnVt340(SIXELS));
});

it.for([
  ['xterm.js', '6'],
  ['tmux', '3.6'],
] as const)(
  'scrolls for a sixel image as %s does',
  { timeout: 150_000 },
  async ([name, version], test) => {
    await need(test, name, version);
    for (const bytes of SIXELS.slice(0, 40)) {
      const term = played(bytes, { ...SIZE, profile: name });
      const { row, col } = term.cursor();
      expect(await run(name, scriptOfParts(SIZE, [bytes])), JSON.stringify(bytes)).toMatchObject({
        lines: term.lines(),
        scrollback: term.lines('scrollback'),
        cursor: { row, col },
      });
    }
  },
);

/** 72x36 pixels: red on the left, blue on the right, and more green the further down. */
function sourceFile() {
  const data = Uint8Array.from({ length: 72 * 36 * 3 }, (_, at) => {
    const [x, y] = [Math.floor(at / 3) % 72, Math.floor(at / 3 / 72)];
    return [x < 36 ? 255 : 0, y * 2, x < 36 ? 0 : 255][at % 3];
  });
  const file = join(folder, 'source.png');
  writeFileSync(file, encode({ width: 72, height: 36, channels: 3, data }));
  return file;
}

it('decodes the output of img2sixel as libsixel does', (test) => {
  needs(test, 'img2sixel', 'sixel2png');
  const sixels = execFileSync('img2sixel', [sourceFile()]);
  const [from, to] = [join(folder, 'in.six'), join(folder, 'out.png')];
  writeFileSync(from, sixels);
  execFileSync('sixel2png', ['-i', from, '-o', to]);
  const wanted = decode(readFileSync(to));
  const term = played(sixels, { quirks: { sixel: true } });
  expect(term.state().images).toMatchObject([{ cols: 12, rows: 3, width: 72, height: 36 }]);
  const rgb = pixelsOf(term).data.filter((_, at) => at % 4 < 3);
  expect([wanted.channels, wanted.data.length]).toEqual([3, rgb.length]);
  // The two round percentages differently.
  expect(rgb.findIndex((value, at) => Math.abs(value - wanted.data[at]) > 1)).toBe(-1);
});

it.for([
  ['sixels', 'tmux'],
  ['kitty', 'kitty'],
] as const)('shows what chafa writes as %s', ([format, profile], test) => {
  needs(test, 'chafa');
  const term = played(execFileSync('chafa', ['-f', format, '-s', '12x4', sourceFile()]), {
    profile,
  });
  expect(term.state().images).toMatchObject([{ row: 1, col: 1 }]);
  const { width, data } = pixelsOf(term);
  const isBright = (x: number) => [...data.subarray(4 * x, 4 * x + 3)].map((value) => value > 128);
  expect([isBright(2), isBright(width - 3)]).toEqual([
    [true, false, false],
    [false, false, true],
  ]);
});

it.each([
  ['grey', { channels: 1, data: Uint8Array.of(0, 200) }, [0, 0, 0, 255, 200, 200, 200, 255]],
  [
    'one bit',
    { channels: 1, depth: 1, data: Uint8Array.of(0x40) },
    [0, 0, 0, 255, 255, 255, 255, 255],
  ],
  [
    'grey and opacity',
    { channels: 2, data: Uint8Array.of(9, 0, 7, 51) },
    [9, 9, 9, 0, 7, 7, 7, 51],
  ],
  [
    '16 bits',
    { channels: 3, depth: 16, data: Uint16Array.of(65535, 0, 0, 0, 257, 0) },
    [255, 0, 0, 255, 0, 1, 0, 255],
  ],
  [
    'a palette',
    {
      channels: 1,
      palette: [
        [1, 2, 3],
        [4, 5, 6],
      ],
      data: Uint8Array.of(1, 0),
    },
    [4, 5, 6, 255, 1, 2, 3, 255],
  ],
])('decodes a PNG of %s', (_, image, wanted) => {
  const term = played(apc('a=T,f=100', encode({ width: 2, height: 1, ...image })), {
    profile: 'kitty',
  });
  expect([...pixelsOf(term).data]).toEqual(wanted);
});
