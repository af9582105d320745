// One difference of each kind is planted in a random screen, and must be found and named.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  difference,
  dumpOf,
  FIELDS,
  gapsOf,
  STYLE_FIELDS,
} from '../../../engine/lab/dump/index.ts';
import { Terminal } from '../../../engine/terminal/index.ts';

const SIZE = { cols: 12, rows: 4 };
const SETTINGS = { seed: 11, numRuns: 40 };

const piece = fc.constantFrom(
  'word ',
  '漢字',
  'e\u0301',
  '🙂',
  '\r\n',
  '\t',
  '\x1b[1;31m',
  '\x1b[44m',
  '\x1b[7m',
  '\x1b[m',
  '\x1b[K',
  '\x1b[2A',
  '\x1b[P',
);
const scene = fc.record({
  before: fc.array(piece, { maxLength: 60 }).map((pieces) => pieces.join('')),
  row: fc.integer({ min: 1, max: SIZE.rows }),
  col: fc.integer({ min: 1, max: SIZE.cols - 4 }),
});

/** Each plant is what the two sides get at the chosen cell. The cursor is put back afterwards. */
const STYLES = {
  fg: ['31', '32'],
  bg: ['48;5;200', '48;2;1;2;3'],
  bold: ['0', '1'],
  faint: ['0', '2'],
  italic: ['0', '3'],
  underline: ['0', '4'],
  blink: ['0', '5'],
  inverse: ['0', '7'],
  invisible: ['0', '8'],
  strike: ['0', '9'],
  overline: ['0', '53'],
  underlineStyle: ['4', '4:3'],
  underlineColor: ['4', '4;58;5;1'],
};
const SCROLL_OFF = '\x1b[4H\n\n\n\n';
const PLANTS = [
  ['size', 'the screen', '', '\x1b[8;4;13t'],
  ['text', 'a letter', 'a', 'b'],
  ['text', 'a letter and a blank', 'a', ' '],
  ['text', 'an accent', 'e', 'e\u0301'],
  ['text', 'the columns alone', '\x1b[?2027l❤\ufe0fx', '\x1b[?2027h❤\ufe0fx'],
  ...Object.entries(STYLES).map(([field, sgrs]) => [
    'style',
    field,
    ...sgrs.map((sgr) => `\x1b[${sgr}mx`),
  ]),
  ['style', 'link', 'x', '\x1b]8;;https://example.org\x07x'],
  ['style', 'the ground of a blank', '', '\x1b[41m\x1b[X'],
  ['style', 'the colour of a line under a blank', '\x1b[4;31m ', '\x1b[4;32m '],
  ['cursor', 'its place', '', '\x1b7'],
  ['cursor-visibility', 'hidden', '', '\x1b[?25l'],
  ['cursor-shape', 'a bar', '', '\x1b[6 q'],
  ['reverse-video', 'on', '', '\x1b[?5h'],
  ['line-sizes', 'double width', '', '\x1b#6'],
  ['line-sizes', 'the halves', '\x1b#3', '\x1b#4'],
  ['colors', 'the foreground', '', '\x1b]10;blue\x07'],
  ['colors', 'the palette', '\x1b]4;9;red\x07', '\x1b]4;9;blue\x07'],
  ['scrollback', 'a row more', SCROLL_OFF, `${SCROLL_OFF}\n`],
  ['scrollback', 'its text', `a${SCROLL_OFF}`, `b${SCROLL_OFF}`],
  ['scrollback', 'its styles', `a${SCROLL_OFF}`, `\x1b[1ma${SCROLL_OFF}`],
  ['replies', 'an answer', '', '\x1b[5n'],
];

function dumpWith({ before, row, col }, plant) {
  let replies = '';
  const terminal = new Terminal({ ...SIZE, onReply: (bytes) => (replies += Buffer.from(bytes)) });
  terminal.write(`${before}\x1b[m\x1b[${row};${col}H\x1b[2K${plant}`);
  // With nothing saved, this goes to the corner; else one column past the chosen cell.
  terminal.write('\x1b8\x1b[C');
  return { ...dumpOf(terminal), replies };
}

it('has a plant for every field that is compared', () => {
  expect(new Set([...PLANTS.map(([field]) => field), 'images', 'text-sizes'])).toEqual(
    new Set(Object.keys(FIELDS)),
  );
  expect([...Object.keys(STYLES), 'link'].sort()).toEqual([...STYLE_FIELDS].sort());
});

it.each(PLANTS)('finds a difference in %s: %s', (field, kind, one, other) => {
  fc.assert(
    fc.property(scene, (where) => {
      fc.pre(field !== 'cursor' || where.row + where.col > 2);
      const [a, b] = [dumpWith(where, one), dumpWith(where, other)];
      for (const sides of [
        [a, b],
        [b, a],
      ]) {
        const { fields, details, cells } = difference(sides[0], sides[1], { replies: true });
        expect(fields).toEqual([field]);
        expect(details[0].values[0]).not.toBe(details[0].values[1]);
        if (field === 'style') expect(cells).toMatchObject([{ row: where.row, col: where.col }]);
        if (STYLE_FIELDS.includes(kind)) expect(cells[0].field).toBe(kind);
      }
      expect(difference(b, JSON.parse(JSON.stringify(b)), { replies: true }).fields).toEqual([]);
    }),
    SETTINGS,
  );
});

it.each([
  ['\x1bPq#0;2;100;0;0#0~~\x1b\\', true],
  ['\x1b_Gf=24,a=T,s=1,v=1;AAAA\x1b\\', true],
  ['\x1b_Ga=p,i=1\x1b\\', true],
  ['\x1b]1337;File=size=3;inline=1:AAAA\x07', true],
  ['\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\', false],
  ['\x1b]1337;SetMark\x07', false],
  ['\x1bP$qm\x1b\\', false],
])('knows whether %j leaves an image that the dump lacks', (bytes, draws) => {
  const dump = dumpWith({ before: '', row: 1, col: 1 }, bytes);
  expect(gapsOf(dump, [dump])).toEqual(draws ? [{ field: 'images', what: 'images' }] : []);
});
