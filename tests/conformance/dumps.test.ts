// Each backend gives all that it can of a dump. The values follow from what each terminal is known to
// obey: its source, and its own answers to queries.
import { describe, expect, it, vi } from 'vitest';
import { openTmux } from '../../bridge/backends/tmux/index.ts';
import { scriptOfParts } from '../../engine/lab/script/feed.ts';
import { isSame, type CellStyle, type ScreenDump } from '../../engine/lab/dump/index.ts';
import { parseScript } from '../../engine/lab/script/index.ts';
import { needsThat } from '../support/needs.ts';
import { useTerminals } from './terminals.ts';

const { run, need, show } = useTerminals();

const VERSIONS = { xterm: '', tmux: '3.6', screen: '4.9', ghostty: '' };
type Name = keyof typeof VERSIONS;
const NAMES = Object.keys(VERSIONS) as Name[];

const all = <Value>(value: Value) => ({ xterm: value, tmux: value, screen: value, ghostty: value });

/** The style of each cell that has one, by `row,col`. */
function stylesOf({ styles }: ScreenDump): Record<string, CellStyle> {
  return Object.fromEntries(
    (styles?.runs ?? []).flatMap(({ row, col, length, style }) =>
      Array.from({ length }, (_, n) => [`${row},${col + n}`, style]),
    ),
  );
}

const SCROLLS = 'a\r\nb\r\nc\r\nd\r\ne\r\nf';

/** What is looked at, the bytes, the field, and its value in each; undefined where it is left out. */
const FIELDS: [string, string, keyof ScreenDump, Record<Name, unknown>][] = [
  ['no scrollback', 'a', 'scrollback', all([])],
  ['a scrollback', SCROLLS, 'scrollback', all(['a', 'b'])],
  ['it behind the alternate screen', `${SCROLLS}\x1b[?1049hx`, 'scrollback', all(['a', 'b'])],
  [
    'a cleared screen',
    'a\x1b[2J',
    'scrollback',
    { ...all([]), tmux: ['a'], screen: ['a', '', '', ''] },
  ],
  [
    'columns in the scrollback',
    '漢\tx\n\n\n\n',
    'cells',
    { ...all({ '-1': ['漢', '', ...' '.repeat(6), 'x'] }), screen: undefined },
  ],
  ['a new emoji', '🥲 d', 'cells', all({ 1: ['🥲', '', ' ', 'd'] })],
  [
    'an emoji that a selector widens',
    '⚠️k',
    'cells',
    { ...all({ 1: ['⚠️', 'k'] }), tmux: { 1: ['⚠️', '', 'k'] }, ghostty: { 1: ['⚠️', '', 'k'] } },
  ],
  [
    'a wide character that ICH splits',
    '漢字\x1b[1;2H\x1b[@',
    'cells',
    { ...all({ 1: [' ', ' ', ' ', '字', ''] }), tmux: { 1: ['漢', '', ' ', '字', ''] } },
  ],
  ['line drawing', '\x1b(0lqk', 'lines', all(['┌─┐', '', '', ''])],
  ['a cursor that shows', '\x1b[?25l\x1b[?25h', 'cursorVisible', all(true)],
  ['a hidden cursor', '\x1b[?25l\x1b]0;unfinished', 'cursorVisible', all(false)],
  ['it in VT52 mode', '\x1b[?25l\x1b[?2l', 'cursorVisible', all(false)],
  ['it after DECSTR', '\x1b[?25l\x1b[!pa', 'cursorVisible', { ...all(false), xterm: true }],
  ['a block', 'a', 'cursorShape', { ...all('block'), ghostty: undefined }],
  ['an underline', '\x1b[3 q', 'cursorShape', { ...all('underline'), ghostty: undefined }],
  ['a bar', '\x1b[6 q', 'cursorShape', { ...all('bar'), ghostty: undefined }],
  ['reverse video', 'a\x1b[?5h', 'reverseVideo', { ...all(true), tmux: false }],
  ['its end', '\x1b[?5ha\x1b[?5l', 'reverseVideo', all(false)],
  [
    'line sizes, of a blank row too',
    '\x1b#6a\r\n\x1b#3\r\n\x1b#4b',
    'lineSizes',
    { ...all({}), xterm: { 1: 'double-width', 2: 'double-top', 3: 'double-bottom' } },
  ],
  ...(
    [
      ['no colours', '\x1b]11;?\x07', {}],
      ['a colour', '\x1b]4;200;blue\x07\x1b]12;red\x07', { 200: '#0000ff', cursor: '#ff0000' }],
      [
        'colours set as they were',
        '\x1b]10;#000000\x07\x1b]4;1;#cd0000\x07',
        { foreground: '#000000', 1: '#cd0000' },
      ],
      ['a colour under reverse video', '\x1b]10;blue\x07\x1b[?5h', { foreground: '#0000ff' }],
      ['colours that were reset', '\x1b]10;red\x07\x1b]4;1;red\x07\x1b]110\x07\x1b]104\x07', {}],
      ['an unfinished colour', '\x1b]4;1;red', {}],
    ] as const
  ).map(([what, bytes, colors]): (typeof FIELDS)[number] => [
    what,
    bytes,
    'colors',
    { xterm: colors, tmux: colors, screen: {}, ghostty: undefined },
  ]),
  [
    'a background',
    '\x1b]11;#123456\x07',
    'colors',
    { ...all({ background: '#123456' }), screen: undefined, ghostty: undefined },
  ],
];

const RED = { bg: 1 };
const UNDERLINE = { underline: true };
const DOUBLE = { '1,1': { ...UNDERLINE, underlineStyle: 'double' } };
const LINKED = { '1,10': { link: true }, '2,1': { link: true } };

const STYLES: [string, string, Partial<Record<Name, object>>][] = [
  ['an overline', '\x1b[53ma', { xterm: {}, tmux: { '1,1': { overline: true } }, screen: {} }],
  ['a double underline', '\x1b[21ma', { xterm: DOUBLE, tmux: DOUBLE, screen: {} }],
  [
    'a curly underline in a colour',
    '\x1b[4:3;58:5:9ma',
    { tmux: { '1,1': { ...UNDERLINE, underlineStyle: 'curly', underlineColor: 9 } } },
  ],
  [
    'a link that wraps',
    '\x1b[10G\x1b]8;;http://a\x07ab\x1b]8;;\x07c',
    { tmux: LINKED, ghostty: LINKED },
  ],
  ['erased cells', '\x1b[9G\x1b[41m\x1b[K', { ...all({ '1,9': RED, '1,10': RED }), screen: {} }],
  ['blanks behind a wide character and a tab', '漢\t\x1b[41m \x1b[m', all({ '1,9': RED })],
  [
    'bright and 256 colours',
    '\x1b[1;91;48;5;200ma',
    {
      ...all({ '1,1': { bold: true, fg: 9, bg: 200 } }),
      ghostty: { '1,1': { bold: true, fg: 9, bg: '#ff00d7' } },
    },
  ],
  ['the scrollback', '\x1b[41ma\x1b[m\n\n\n\n', { ...all({ '-1,1': RED }), screen: {} }],
];

describe.each(NAMES)('%s', (name) => {
  it.for(FIELDS)('gives %s', async ([, bytes, field, values], test) => {
    await need(test, name, VERSIONS[name]);
    expect((await show(name, bytes))[field]).toEqual(values[name]);
  });

  it.for(STYLES.filter(([, , values]) => name in values))(
    'gives the style of %s',
    async ([, bytes, values], test) => {
      await need(test, name, VERSIONS[name]);
      expect(stylesOf(await show(name, bytes))).toEqual(values[name]);
    },
  );

  it('gives the newest 1,000 rows whole, unless it is told not to', async (test) => {
    await need(test, name);
    const lines = Array.from({ length: 2050 }, (_, n) => String(n));
    const script = scriptOfParts({ cols: 80, rows: 2 }, [lines.join('\r\n')]);
    expect(await run(name, script)).toMatchObject({ scrollback: lines.slice(-1002, -2) });
    const without = await run(name, script, { scrollback: false });
    expect(without).toMatchObject({ lines: lines.slice(-2) });
    expect(without).not.toHaveProperty('scrollback');
  });
});

it('tells a script the colours of its theme in xterm', async (test) => {
  await need(test, 'xterm');
  expect(await run('xterm', parseScript('@theme dark\n\\e]10;?;?\\a'))).toMatchObject({
    replies: '\x1b]10;rgb:ffff/ffff/ffff\x07\x1b]11;rgb:0000/0000/0000\x07',
    colors: {},
  });
});

it('finds no difference in a late palette colour that is set as it was', async (test) => {
  await need(test, 'xterm');
  const [same, other] = ['\x1b]4;21;#0000ff\x07', '\x1b]4;21;#0000fe\x07'];
  expect(isSame(await show('xterm', same), await show('vtlab', same))).toBe(true);
  expect(isSame(await show('xterm', same), await show('vtlab', other))).toBe(false);
});

it('samples Ghostty on the alternate screen without disturbing it', async () => {
  const head = `${SCROLLS}\x1b[?1049h\x1b[Hx\x1b[3`;
  const script = scriptOfParts({ cols: 10, rows: 4 }, [`${head}Ce\u0301`]);
  const result = await run('ghostty', script, { sampleAt: [{ offset: head.length, resizes: 0 }] });
  const shared = { scrollback: ['a', 'b'], cursorVisible: true, reverseVideo: false };
  expect(result).toMatchObject({
    ...shared,
    lines: ['x   e\u0301', '', '', ''],
    samples: [{ ...shared, lines: ['x', '', '', ''] }],
  });
});

it('leaves out what tmux 3.3 cannot give', async (test) => {
  vi.stubEnv('VTLAB_TMUX', '/usr/bin/tmux');
  const tmux = await openTmux().catch(() => undefined);
  vi.unstubAllEnvs();
  test.onTestFinished(() => tmux?.close?.());
  needsThat(test, Boolean(tmux?.version.startsWith('3.3')), 'tmux 3.3 in /usr/bin');
  const bytes = `漢${SCROLLS}\x1b[?25l\x1b]4;200;red\x07`;
  expect(await tmux?.show(scriptOfParts({ cols: 10, rows: 4 }, [bytes]))).toMatchObject({
    scrollback: ['漢a', 'b'],
    cursorVisible: false,
    styles: { textOnly: true },
    cursorShape: undefined,
    colors: undefined,
  });
});

// What xterm and tmux keep above the screen, which their profiles must keep too.
it.for([
  ['xterm', 'RIS', ['a\n\n\n\n\x1bc'], []],
  ['xterm', 'ED 3', ['a\n\n\n\n\x1b[3J'], []],
  ['xterm', 'DECSLRM', ['a\n\n\n\n\x1b[?69h\x1b[2s'], ['a']],
  ['xterm', 'a switch and a resize', ['a\n\n\n\n\x1b[?47h', { cols: 9, rows: 4 }], []],
  ['tmux', 'ED 1 in the last cell', ['a\x1b[4;10H\x1b[1J'], []],
] as const)('the scrollback of %s and its profile after %s', async ([name, , feed, rows], test) => {
  await need(test, name, VERSIONS[name]);
  expect((await show(name, ...feed)).scrollback).toEqual(rows);
  expect((await show(`vtlab:${name}`, ...feed)).scrollback).toEqual(rows);
});

it.for([
  ['on a wide character', '中\u0301b', ['中\u0301', '', 'b']],
  ['once UTF-8 is off', '中\u0301b\x1b[?42h\x1b%@', ['中\u0301', '', 'b']],
  ['in a cell of its own', '\n\n\n\n\x1b[2G\u0301\x1b[4Gb', [' ', '\u0301', ' ', 'b']],
] as const)('places a mark %s in xterm', async ([, bytes, cells], test) => {
  await need(test, 'xterm');
  expect(Object.values((await show('xterm', bytes)).cells ?? {})).toEqual([cells]);
});
