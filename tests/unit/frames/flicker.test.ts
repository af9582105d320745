import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { findingFlicker } from '../../../engine/lab/lint/flicker.ts';
import { lint } from '../../../engine/lab/lint/index.ts';
import { parseScript } from '../../../engine/lab/script/index.ts';
import { Timeline } from '../../../engine/lab/timeline/index.ts';
import { finish } from '../../../engine/lab/timeline/task.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const counts = (text) =>
  Object.fromEntries(
    finish(findingFlicker(Timeline.of(parseScript(text)))).map(({ rule, count }) => [rule, count]),
  );

const body = (rows, tick) =>
  [...Array.from({ length: rows - 1 }, (_, n) => `task ${n} is waiting`), `tick ${tick}`].join(
    '\\r\\n',
  );
const synchronized = (text) => `\\e[?2026h${text}\\e[?2026l`;
/** Five frames on a screen of six rows. */
const app = (draw, between = '@wait 50') =>
  `@size 24x6\n${[0, 1, 2, 3, 4].map(draw).join(`\n${between}\n`)}`;

it.each([
  [
    'clears for each frame',
    app((n) => `\\e[2J\\e[H${body(5, n)}`),
    { 'erase-and-redraw': 4, 'needless-redraw': 4 },
  ],
  [
    'does so with no timing',
    app((n) => `\\e[H\\e[J${body(5, n)}`, ''),
    { 'erase-and-redraw': 4, 'needless-redraw': 4 },
  ],
  [
    'clears in a write of its own',
    app((n) => `\\e[2J\\e[H\n@split\n${body(5, n)}`),
    { 'erase-and-redraw': 4, 'needless-redraw': 4 },
  ],
  [
    'clears for an animation',
    app((n) => `\\e[2J\\e[H${`${n}${n}${n}\\r\\n`.repeat(3)}`),
    { 'erase-and-redraw': 4 },
  ],
  [
    'erases its rows',
    app((n) => `${n ? '\\e[2K\\e[A'.repeat(4) : 'x\\r\\n'}\\e[2K\\r${body(5, n)}`),
    { 'erase-and-redraw': 4, 'needless-redraw': 4 },
  ],
  [
    'clears inside an update',
    app((n) => synchronized(`\\e[2J\\e[H${body(5, n)}`)),
    { 'needless-redraw': 4 },
  ],
  [
    'wipes the scrollback',
    app((n) => synchronized(`\\e[2J\\e[3J\\e[H${body(8, n)}`)),
    { 'needless-redraw': 4, 'scrollback-wiped': 4 },
  ],
  [
    'is taller than the screen',
    app((n) => synchronized(`\\e[7A\\r\\e[J${body(8, n)}`)),
    { 'needless-redraw': 4, 'scrollback-copies': 4 },
  ],
  [
    'draws with a visible cursor',
    app((n) => `\\e[5;9H${n}\\e[1;4H${n}\\e[3;20H${n}`),
    { 'cursor-jumps': 5 },
  ],
  ['never ends an update', app((n) => `\\e[?2026h\\e[H${n}`), { 'update-not-ended': 4 }],
  [
    'hides the cursor to draw',
    app((n) => `\\e[?25l\\e[5;9H${n}\\e[1;4H${n}\\e[3;20H${n}\\e[?25h`),
    {},
  ],
  ['writes only what changes', app((n) => (n ? `\\rtick ${n}` : body(5, n))), {}],
  ['logs the same lines', app(() => `${body(8, 0)}\\r\\n`.replaceAll('waiting', 'ok')), {}],
  ['redraws after each resize', app((n) => `\n@resize ${25 + n}x6\n\\e[2J\\e[H${body(5, 0)}`), {}],
  ['redraws at Ctrl+L', app(() => `\\e[2J\\e[H${body(5, 0)}`, '@wait 900\n@input "\\x0c"'), {}],
  [
    'is clear at a prompt',
    app(() => '\\e[H\\e[2J\\e[3J\n@wait 2\n$\\x20\n@wait 900\nclear\\r\\n'),
    {},
  ],
  [
    'is clear and ls, with no timing',
    app(() => `\\e[H\\e[2J\\e[3J\\e[?2004h$ ls\\r\\n${body(3, 0)}\\r\\n$ clear\\r\\n`, ''),
    {},
  ],
])('a program that %s', (_, text, expected) => {
  expect(counts(text)).toEqual(expected);
});

it('points at the first bytes to change', () => {
  const timeline = Timeline.of(parseScript(app((n) => `\\e[2J\\e[3J\\e[H${body(5, n)}`)));
  const bytesOf = (rule) => {
    const { offset, length } = lint(timeline).find((finding) => finding.rule === rule);
    return [
      offset > 0,
      Buffer.from(timeline.script.bytes.subarray(offset, offset + length)).toString(),
    ];
  };
  expect(bytesOf('erase-and-redraw')).toEqual([true, '\x1b[2J']);
  expect(bytesOf('scrollback-wiped')).toEqual([true, '\x1b[3J']);
});

it('flags a real Ink app, and its scrollback only if it is taller than the screen', () => {
  expect(Object.keys(counts(read('ink-tall.vt')))).toEqual(['needless-redraw', 'scrollback-wiped']);
  expect(Object.keys(counts(read('ink-short.vt')))).toEqual(['needless-redraw']);
});

it.each(['vim', 'vim-resized', 'less', 'htop', 'shell', 'tmux'])('is silent on real %s', (name) => {
  expect(counts(read(`../../conformance/recordings/${name}.vt`))).toEqual({});
});

it.each(['vim-paging', 'vim-redrawn', 'less-backwards', 'less-ends'])(
  'is silent where keys ask for whole screens: real %s',
  (name) => expect(counts(read(`${name}.vt`))).toEqual({}),
);

it('flags an editor that clears the screen for every key', () => {
  const keys = Array.from({ length: 8 }, (_, n) => `\\e[2J\\e[H${body(5, n)}\\e[2;1H\n@wait 200`);
  expect(counts(`@size 24x6\n\\e[?1h${keys.join('\n')}`)).toEqual({
    'erase-and-redraw': 7,
    'needless-redraw': 7,
  });
});
