import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findingHeat, framesOf } from '../../../engine/lab/frames/index.ts';
import { finish } from '../../../engine/lab/timeline/task.ts';
import { ALL_FAMILIES } from '../../../engine/lab/fuzz/index.ts';
import { generate } from '../../../engine/lab/fuzz/generate.ts';
import { findingFlicker } from '../../../engine/lab/lint/flicker.ts';
import { makeScript, parseScript } from '../../../engine/lab/script/index.ts';
import { Timeline } from '../../../engine/lab/timeline/index.ts';
import { Terminal } from '../../../engine/terminal/index.ts';
import { cli } from '../../support/paths.ts';
import { RUNS } from '../terminal/support.ts';

const script = (text) => parseScript(`@size 10x3\n${text}`);
const frames = (text) => framesOf(script(text)).frames;
const spans = (text) =>
  frames(text).map(({ offset, length, synchronized }) => [offset, length, synchronized]);

it('cuts at writes and pauses, and after a sequence that one of them cuts', () => {
  expect(spans('ab\n@split\nc\\e[3\n@wait 5\n1md\n@expect cursor 1,5\ne')).toEqual([
    [0, 2, false],
    [2, 6, false],
    [8, 2, false],
  ]);
  expect(frames('')).toEqual([]);
});

it('takes a bracket of mode 2026 whole, wherever the writes end', () => {
  expect(spans('a\\e[?2026hb\n@wait 9\nc\\e[?2026l\\e[?2026hd\\e[?2026le')).toEqual([
    [0, 1, false],
    [1, 18, true],
    [19, 17, true],
    [36, 1, false],
  ]);
});

it('ends a bracket that is left open at the next one, or after a second', () => {
  expect(spans('\\e[?2026ha\\e[?2026hb\n@wait 1000\nc')).toEqual([
    [0, 9, true],
    [9, 9, true],
    [18, 1, false],
  ]);
  expect(spans('\\e[?2026h\\e[?2026ha\\e[?2026l')).toEqual([[0, 25, true]]);
});

it.each([
  ['the same text again', '\\e[Habc', { written: 3, changed: 0, cleared: false, scrolled: 0 }],
  ['another colour', '\\e[H\\e[31mab', { written: 2, changed: 2 }],
  ['a wide character', '中', { written: 2, changed: 2 }],
  ['an accent', '\\u0301', { written: 0, changed: 1 }],
  ['spaces over blanks', '\\e[31m   ', { written: 3, changed: 0 }],
  ['a background', '\\e[44m\\e[K', { written: 0, changed: 8 }],
  ['REP', 'x\\e[3b', { written: 4, changed: 4 }],
  ['ED 2, and the same again', '\\e[2J\\e[Habc\\r\\nde', { written: 5, changed: 0, cleared: true }],
  ['ED from the corner', '\\e[H\\e[J', { changed: 5, cleared: true }],
  ['each row erased', '\\e[2K\\e[A\\e[2K', { cleared: true }],
  ['one row erased', '\\e[2K', { changed: 2, cleared: false }],
  ['the alternate screen', '\\e[?1049h', { changed: 5, cleared: false }],
  ['scrolling', '\\n\\n\\n', { changed: 5, scrolled: 2 }],
])('counts %s', (_, text, counts) => {
  expect(frames(`abc\\r\\nde\n@split\n${text}`)[1]).toMatchObject(counts);
});

it('does not count what a resize does', () => {
  expect(frames('a\\r\\nb\\r\\nc\n@resize 4x1\nd')).toMatchObject([
    { step: 1, lastStep: 7 },
    { step: 9, lastStep: 9, written: 1, changed: 1, scrolled: 0 },
  ]);
});

it('counts the rows that a sequence adds to the screen', () => {
  const grows = '@quirk window-ops-refused off\na\n@split\n\\e[8;6;10t\\e[6Hbc\\e[2J\\e[6Hde';
  expect(frames(grows)).toMatchObject([{ changed: 1 }, { written: 4, changed: 3 }]);
  expect(finish(findingFlicker(Timeline.of(script(grows))))).toEqual([]);
});

it('cuts any script into frames that hold each byte once', () => {
  for (let index = 0; index < 150; index++) {
    const fuzzed = generate(19, index, ALL_FAMILIES);
    const { frames } = framesOf(fuzzed);
    expect(frames.reduce((sum, { length }) => sum + length, 0)).toBe(fuzzed.bytes.length);
  }
});

it('finds as many changed cells as reading every cell does', () => {
  const piece = fc.constantFrom(
    'ab',
    '中',
    ' ',
    '\r\n',
    '\x1b[H',
    '\x1b[K',
    '\x1b[2J',
    '\x1b[L',
    '\x1b[P',
    '\x1b[41m',
    '\x1b[7m',
    '\x1b[m',
    '\x1b[?1049h',
    '\x1b[?1049l',
  );
  const write = fc
    .array(piece, { minLength: 1, maxLength: 6 })
    .map((pieces) => Buffer.from(pieces.join('')));
  fc.assert(
    fc.property(fc.array(write), (writes) => {
      const size = { cols: 5, rows: 3 };
      const terminal = new Terminal(size);
      const looks = () =>
        Array.from({ length: 15 }, (_, at) => {
          const { text, width, bg, inverse } = terminal.cell(Math.floor(at / 5) + 1, (at % 5) + 1);
          return `${width === 0 ? 'tail' : text.trim()} ${bg} ${inverse}`;
        });
      let offset = 0;
      const events = writes.map((bytes) => ({ type: 'split', offset: (offset += bytes.length) }));
      const changed = writes.map((bytes) => {
        const before = looks();
        terminal.write(bytes);
        return looks().filter((look, at) => look !== before[at]).length;
      });
      const found = framesOf(makeScript({ size, bytes: Buffer.concat(writes), events }));
      expect(found.frames.map((frame) => frame.changed)).toEqual(changed);
    }),
    RUNS,
  );
});

it('heats the cells that were given the character that they had', () => {
  const drawn = script('ab1\\r\\ncd\n@split\n\\e[Hab2\n@split\n\\e[2J\\e[Hxb3\\r\\nc');
  const { counts, frames } = finish(findingHeat(Timeline.of(drawn), framesOf(drawn).frames));
  expect([frames, [...counts.slice(0, 3)], [...counts.slice(10, 12)]]).toEqual([
    3,
    [1, 2, 0],
    [1, 0],
  ]);
});

it('is a command', () => {
  const input = '@size 10x3\n\\e[?2026hab\\e[?2026l\\e[2J\\e[Hax';
  const run = (...args) =>
    spawnSync(process.execPath, [cli, 'frames', '-', '--from', 'vt', ...args], {
      input,
      encoding: 'utf8',
    }).stdout;
  expect(JSON.parse(run('--json')).summary).toEqual({
    frames: 2,
    synchronized: 1,
    cleared: 1,
    written: 4,
    changed: 3,
    scrolled: 0,
  });
  expect(run()).toMatch(/2 +18 +9 +2 +1 +0 +cleared\nFrames: 2, of which 1 synchronized/);
});
