// These hold for VTE 0.70 and 0.84. The values are from VTE's source and its answers to queries.
import { expect, it } from 'vitest';
import { scriptOfParts, type Part } from '../../engine/lab/script/feed.ts';
import { testProcess } from './python-adapters.ts';
import { useTerminals } from './terminals.ts';

const { run, need, show } = useTerminals();

const SCROLLS = 'a\r\nb\r\nc\r\nd\r\ne\r\nf';

it.for<[string, (Part | string)[], object]>([
  ['a pending wrap', ['0123456789'], { cursor: { row: 1, col: 10 } }],
  ['origin mode', ['\x1b[2;3r\x1b[?6hx'], { lines: ['', 'x', '', ''], cursor: { row: 2, col: 2 } }],
  ['a reflow', ['abcdefgh', { cols: 5, rows: 3 }], { cols: 5, lines: ['abcde', 'fgh', ''] }],
  ['wrapped rows apart', ['0123456789<&>'], { lines: ['0123456789', '<&>', '', ''] }],
  ['a tab', ['a\tb'], { lines: ['a       b', '', '', ''] }],
  ['marks and wide characters', ['e\u0301x漢'], { cells: { 1: ['e\u0301', 'x', '漢', ''] } }],
  ['them in the scrollback', ['漢\tx\n\n\n\n'], { cells: { '-1': ['漢', '', ...'      x'] } }],
  [
    'the scrollback behind the other screen',
    [`${SCROLLS}\x1b[?1049h\x1b[Hx`],
    { scrollback: ['a', 'b'], lines: ['x', '', '', ''] },
  ],
  ['a screen after ED 3', [`${SCROLLS}\x1b[3J`], { scrollback: [], lines: [...'cdef'] }],
  ['a screen after RIS', [`${SCROLLS}\x1bcx`], { scrollback: [], cursor: { row: 1, col: 2 } }],
  ['REP across a resize', ['a', { cols: 8, rows: 4 }, '\x1b[2b'], { lines: ['aaa', '', '', ''] }],
  ['nothing for half a character', [Uint8Array.of(0x61, 0xe4, 0xb8)], { lines: ['a', '', '', ''] }],
  ['U+FFFD for a last bad byte', [Uint8Array.of(0x61, 0xff)], { lines: ['a\ufffd', '', '', ''] }],
  ['an open update', ['a\x1b[?2026hb'], { lines: ['ab', '', '', ''] }],
  [
    'the looks of the cursor',
    ['\x1b[?25l\x1b[4 q'],
    { cursorVisible: false, cursorShape: 'underline' },
  ],
  ['a bar', ['\x1b[5 q'], { cursorVisible: true, cursorShape: 'bar', reverseVideo: false }],
  ['reverse video', ['\x1b[?5ha'], { reverseVideo: true, styles: { runs: [] } }],
  ['no answer from a clipboard', ['\x1b]52;c;aGk=\x07\x1b]52;c;?\x07'], { replies: '' }],
])('gives %s', async ([, feed, wanted], test) => {
  await need(test, 'vte');
  expect(await show('vte', ...feed)).toMatchObject(wanted);
});

it('has the cursor where VTE reports it, in a pending wrap at a side margin', async (test) => {
  await need(test, 'vte');
  const { cursor, replies } = await show('vte', '\x1b[?69h\x1b[1;3sabc\x1b[6n');
  expect(replies).toBe(`\x1b[${cursor.row};${cursor.col}R`);
});

it('has taken all of a long script before it is resized', async (test) => {
  await need(test, 'vte');
  const lines = Array.from({ length: 200_000 }, (_, n) => String(n));
  expect(await show('vte', `${lines.join('\r\n')}\x1b[99Gx`, { cols: 20, rows: 4 })).toMatchObject({
    lines: [...lines.slice(-4, -1), '199999   x'],
    scrollback: lines.slice(-1004, -4),
  });
});

it.for([
  [
    '\x1b[3;5;9;53;4:3ma',
    {
      italic: true,
      blink: true,
      strike: true,
      overline: true,
      underline: true,
      underlineStyle: 'curly',
    },
  ],
  ['\x1b[1;2;38;5;8;48;5;7ma', { bold: true, fg: 8, bg: 7 }],
  ['\x1b[7ma', { inverse: true }],
  ['\x1b[7;31ma\x1b]4;1;blue\x07\x1b]11;red\x07\x1b[?5h', { inverse: true, fg: 1 }],
  // The rig's own palette has this colour.
  ['\x1b[38;2;3;243;3ma', { fg: '#03f303' }],
] as const)('gives the style of %j', async ([bytes, style], test) => {
  await need(test, 'vte');
  const { styles } = await show('vte', bytes);
  expect(styles?.runs).toEqual([{ row: 1, col: 1, length: 1, style }]);
  expect(styles?.fields).toEqual(expect.arrayContaining(Object.keys(style)));
});

it('gives the style of erased cells, in the scrollback too', async (test) => {
  await need(test, 'vte');
  const erase = '\r漢\x1b[44m\x1b[K\x1b[m';
  expect((await show('vte', `${erase}\n\n\n\n${erase}`)).styles?.runs).toEqual(
    [-1, 4].map((row) => ({ row, col: 3, length: 8, style: { bg: 4 } })),
  );
});

it('leaves out colours that may be swapped', async (test) => {
  await need(test, 'vte');
  const { styles } = await show('vte', '\x1b[7;31;42ma');
  expect(styles?.fields.filter((field) => /fg|bg|inverse|bold/.test(field))).toEqual(['bold']);
});

it.for([
  ['\x1b]4;200;blue\x07\x1b]12;red\x07', { 200: '#0000ff', cursor: '#ff0000' }],
  ['\x1b]11;#000000\x07\x1b]10;blue\x07\x1b[?5h', { background: '#000000', foreground: '#0000ff' }],
  ['\x1b]10;red\x07\x1b]4;1;red\x07\x1b]110\x07\x1b]104\x07', {}],
  ['\x1b]4;1;red', {}],
] as const)('gives the colours that %j sets', async ([bytes, colors], test) => {
  await need(test, 'vte');
  expect((await show('vte', bytes)).colors).toEqual(colors);
});

it.for<[Part | string, string]>([
  ['\x1b[1;08ma', 'invisible'],
  ['\x1b[38;5;1;\r8ma', 'invisible'],
  ['שלום', 'right-to-left'],
  ['\x1b[2 kab', 'right-to-left'],
  ['\x1b[?40h\x1b[?3h', 'another size'],
  ['\x1b[8;2;5t', 'another size'],
  ['ab\r\x1b[X\x1b[C\u0301', 'erased cell'],
  [{ cols: 1, rows: 4 }, 'two columns'],
])('cannot show %j', async ([part, why], test) => {
  await need(test, 'vte');
  expect(await run('vte', scriptOfParts({ cols: 10, rows: 4 }, [part]))).toMatchObject({
    status: 'cannot-show',
    reason: expect.stringContaining(why),
  });
});

testProcess({ name: 'vte', variable: 'VTLAB_VTE_PYTHON', program: '/usr/bin/python3', need });
