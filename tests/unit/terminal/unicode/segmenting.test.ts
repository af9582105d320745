import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Terminal, UNICODE_VERSION } from '../../../../engine/terminal/index.ts';

const file = readFileSync(new URL('GraphemeBreakTest.txt', import.meta.url), 'utf8');

/** The clusters of each line. A control never reaches a cell, so lines with one are left out. */
const CASES = file
  .split('\n')
  .filter((line) => line.startsWith('÷'))
  .map((line) => line.split('#')[0].split('÷').slice(1, -1))
  .map((clusters) =>
    clusters.map((text) =>
      String.fromCodePoint(...text.split('×').map((hex) => parseInt(hex, 16))),
    ),
  )
  .filter((clusters) => !/\p{Cc}/u.test(clusters.join('')));

/** What begins with a mark, a joiner, a skin tone or a stray vowel or final of Hangul. */
const HAS_NO_CELL = /^(\p{Mn}|\p{EMod}|\u0903|\u200c|\u200d|[\u1160-\u11ff])/u;

/** The cells after a letter. A cluster with no width of its own has to share the cell before it. */
function cellsFor(clusters: string[]): string[] {
  const cells = ['a'];
  for (const cluster of clusters) {
    if (HAS_NO_CELL.test(cluster)) cells[cells.length - 1] += cluster;
    else cells.push(cluster);
  }
  return cells;
}

const hex = (cells: string[]) =>
  cells.map((text) => [...text].map((char) => char.codePointAt(0)!.toString(16)).join('+'));

it('has the test file of the Unicode version that the engine follows', () => {
  expect(file).toContain(`GraphemeBreakTest-${UNICODE_VERSION}.`);
  expect(CASES).toHaveLength(555);
});

it.each(['at once', 'byte by byte'])(
  'under mode 2027, puts each cluster of GraphemeBreakTest.txt in one cell, written %s',
  (how) => {
    const shown = CASES.map((clusters) => {
      const term = new Terminal({ cols: 20, rows: 1 });
      const bytes = new TextEncoder().encode(`\x1b[?2027ha${clusters.join('')}`);
      if (how === 'at once') term.write(bytes);
      else for (const byte of bytes) term.write(Uint8Array.of(byte));
      return Array.from({ length: 20 }, (_, at) => term.cell(1, at + 1).text).filter(Boolean);
    });
    expect(shown.map(hex)).toEqual(CASES.map(cellsFor).map(hex));
  },
);
