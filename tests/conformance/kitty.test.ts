// These hold for kitty 0.26 and 0.48. The values are from kitty's specifications and its real window.
import { existsSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scriptOfParts, type Part } from '../../engine/lab/script/feed.ts';
import { needsThat } from '../support/needs.ts';
import { folderFor, testProcess } from './python-adapters.ts';
import { useTerminals } from './terminals.ts';

const { run, need, show } = useTerminals();

const attempt = (...feed: (Part | string)[]) =>
  run('kitty', scriptOfParts({ cols: 10, rows: 4 }, feed));
const SCROLLS = 'a\r\nb\r\nc\r\nd\r\ne\r\nf';
const refused = (why: string) => ({ status: 'cannot-show', reason: expect.stringContaining(why) });

it.for<[string, (Part | string)[], object]>([
  ['a pending wrap', ['0123456789'], { cursor: { row: 1, col: 10 } }],
  ['origin mode', ['\x1b[2;3r\x1b[?6hx'], { lines: ['', 'x', '', ''], cursor: { row: 2, col: 2 } }],
  ['a reflow', ['abcdefgh', { cols: 5, rows: 3 }], { cols: 5, lines: ['abcde', 'fgh', ''] }],
  ['a tab', ['a\tb'], { lines: ['a       b', '', '', ''] }],
  ['clusters', ['e\u0301⚠️漢x'], { cells: { 1: ['e\u0301', '⚠️', '', '漢', '', 'x'] } }],
  [
    'clusters in the scrollback',
    ['e\u0301漢\tx\n\n\n\n\ry'],
    { cells: { '-1': ['e\u0301', '漢', '', ...'     x'] }, lines: ['', '', '', 'y'] },
  ],
  ['the scrollback behind the other screen', [`${SCROLLS}\x1b[?1049h`], { scrollback: ['a', 'b'] }],
  [
    'the looks of the cursor',
    ['\x1b[?25l\x1b[4 q'],
    { cursorVisible: false, cursorShape: 'underline' },
  ],
  ['a bar', ['\x1b[5 q'], { cursorVisible: true, cursorShape: 'bar' }],
  ['reverse video', ['\x1b[?5h'], { reverseVideo: true }],
  ['its end', ['\x1b[?5h\x1bc'], { reverseVideo: false }],
  [
    'the answers of its window',
    ['\x1b]4;1;?\x07\x1bP+q436f\x1b\\'],
    { replies: '\x1b]4;1;rgb:cccc/0404/0303\x1b\\\x1bP1+r436f=323536\x1b\\' },
  ],
  [
    'where an image leaves the cursor',
    ['\x1b_Ga=T,i=1,f=24,s=1,v=1,c=3,r=2,t=d;AAAA\x1b\\'],
    { cursor: { row: 2, col: 4 }, replies: '\x1b_Gi=1;OK\x1b\\' },
  ],
])('gives %s', async ([, feed, wanted], test) => {
  await need(test, 'kitty');
  expect(await show('kitty', ...feed)).toMatchObject(wanted);
});

it('gives styles, of erased cells and in the scrollback too', async (test) => {
  await need(test, 'kitty');
  const bytes =
    '\x1b[2;3;9;4:3;58:5:9ma\x1b[m\x1b]8;;x:\x07b\x1b]8;;\x07\x1b[44m\x1b[K\x1b[m\n\n\n\n';
  const lines = { strike: true, underline: true, underlineStyle: 'curly', underlineColor: 9 };
  expect((await show('kitty', bytes)).styles?.runs).toEqual([
    { row: -1, col: 1, length: 1, style: { faint: true, italic: true, ...lines } },
    { row: -1, col: 2, length: 1, style: { link: true } },
    { row: -1, col: 3, length: 8, style: { bg: 4 } },
  ]);
});

it.for([
  ['\x1b]4;200;blue\x07\x1b]12;red\x07', { 200: '#0000ff', cursor: '#ff0000' }],
  ['\x1b]4;1;#cc0403\x07\x1b]11;#000000\x07', { 1: '#cc0403', background: '#000000' }],
  ['\x1b]10;red\x07\x1b]4;1;red\x07\x1b]110\x07\x1b]104\x07', {}],
  ['\x1b]30001\x07\x1b]4;1;red\x07\x1b]30101\x07', {}],
  ['\x1b[?5h\x1b]4;1;red', {}],
] as const)('gives the colours that %j sets', async ([bytes, colors], test) => {
  await need(test, 'kitty');
  expect((await show('kitty', bytes)).colors).toEqual(colors);
});

it('keeps the columns of a row in which a reflow has left half a wide character', async (test) => {
  await need(test, 'kitty');
  const feed = [
    'a\r\nbcde\r\nfghi\r\njklm\r\nnopq\r\nrstu\r\nvwxy\r\nzA\x1b[3r',
    { cols: 14, rows: 4 },
    'BCDEFGHIJKLMNOP\x1b[3d👩‍💻\x1b[H🇳🇴\x1b[H\x1bM\x1b[1;3r',
    { cols: 11, rows: 3 },
    '\x1b[1;9H%',
  ];
  const shown = await show('kitty', { cols: 4, rows: 6 }, ...feed);
  expect(shown.cells?.[1].indexOf('%')).toBe(8);
});

it('gives the newest 1,000 rows', async (test) => {
  await need(test, 'kitty');
  const lines = Array.from({ length: 2050 }, (_, n) => String(n));
  expect((await show('kitty', lines.join('\r\n'))).scrollback).toEqual(lines.slice(-1004, -4));
});

it.for([
  '\x1b[14t',
  '\x1b[16t',
  `\x1bP+q${Buffer.from('kitty-query-font_size').toString('hex')}\x1b\\`,
])('leaves out the replies after %j, which only a window can answer', async (query, test) => {
  await need(test, 'kitty');
  expect(await show('kitty', `\x1b[6n${query}`)).not.toHaveProperty('replies');
});

it.for(['\x1b[?2026h', '\x1bP=1s\x1b\\'])(
  'shows an update that %j leaves open',
  async (start, test) => {
    await need(test, 'kitty');
    for (const ending of [
      '',
      '\x1b',
      '\x1b[2;',
      '\x1b]0;a',
      '\x1bP=1s',
      '\x1b_Ga=q\x1b',
      '\x1b(',
    ]) {
      expect(await show('kitty', `a${start}b\x1b[?5h\x1b[6n${ending}`), ending).toMatchObject({
        lines: ['ab', '', '', ''],
        cursor: { row: 1, col: 3 },
        reverseVideo: true,
        replies: '\x1b[1;3R',
      });
    }
  },
);

it.for([
  ['\x1b]66;s=2;a\x07', 'another size'],
  ['\x1b]66;s=2;a\x07\n\n\n\n\n\n', 'another size'],
  ['\x1b[>29;2:1:1 q', 'more than one cursor'],
])('cannot show %j, unless it ignores it', async ([bytes, why], test) => {
  await need(test, 'kitty');
  const result = await attempt(bytes);
  const isOld = result.version?.startsWith('0.26');
  expect(result).toMatchObject(isOld ? { lines: ['', '', '', ''] } : refused(why));
});

it('cannot show right-to-left text, whose words it turns around', async (test) => {
  await need(test, 'kitty');
  expect(await attempt('שלום')).toMatchObject(refused('right-to-left'));
});

describe('a script that would reach outside', () => {
  const base64 = (text: string) => Buffer.from(text).toString('base64');
  const IMAGE = 'a=T,i=1,f=24,s=1,v=1';
  const resize = { cols: 9, rows: 4 };

  /** Those marked `odd` are a command to one version of kitty, and noise to another. */
  const SPELLINGS: [string, (medium: string, name: string) => (Part | string)[], 'odd'?][] = [
    ['plainly', (t, name) => [`\x1b_G${IMAGE},t=${t};${name}\x1b\\`]],
    ['as a quiet query', (t, name) => [`\x1b_Gt=${t},q=2,a=q,i=1,f=24,s=1,v=1;${name}\x1b\\`]],
    ['after t=d', (t, name) => [`\x1b_Gt=d,${IMAGE},t=${t};${name}\x1b\\`]],
    ['in chunks', (t, name) => [`\x1b_G${IMAGE},t=${t},m=1;${name}\x1b\\\x1b_Gm=0;\x1b\\`]],
    ['around a resize', (t, name) => [`\x1b_G${IMAGE},t`, resize, `=${t};${name}\x1b\\`]],
    ['in an open update', (t, name) => [`\x1b[?2026h\x1b_G${IMAGE},t=${t};${name}\x1b\\`]],
    ['unfinished', (t, name) => [`\x1b[?5h\x1b_G${IMAGE},t=${t};${name}`], 'odd'],
    [
      'for tmux',
      (t, name) => [`\x1bPtmux;\x1b\x1b_G${IMAGE},t=${t};${name}\x1b\x1b\\\x1b\\`],
      'odd',
    ],
    ['in a broken string', (t, name) => [`\x1bPx\x1b_G${IMAGE},t=${t};${name}\x1b\\`], 'odd'],
    ['with C1 controls', (t, name) => [`\x9fG${IMAGE},t=${t};${name}\x9c`], 'odd'],
    ['with NUL and DEL', (t, name) => [`\x1b_\0G${IMAGE},t\x7f=\0${t};${name}\x1b\\`], 'odd'],
    [
      'with a letter whose low byte fits',
      (t, name) => [
        `\x1b_G${IMAGE},t=${String.fromCharCode(0x100 + t.charCodeAt(0))};${name}\x1b\\`,
      ],
      'odd',
    ],
  ];

  it.for(SPELLINGS)('touches no file that an image names %s', async ([, spell, odd], test) => {
    await need(test, 'kitty');
    needsThat(test, existsSync('/dev/shm'), '/dev/shm');
    // kitty deletes only a temporary file with these words in its path.
    const file = join(folderFor(test, 'tty-graphics-protocol-'), 'image');
    const memory = `/vtlab-test-${process.pid}`;
    test.onTestFinished(() => rmSync(`/dev/shm${memory}`, { force: true }));
    for (const [medium, name, path] of [
      ['f', file, file],
      ['t', file, file],
      ['s', memory, `/dev/shm${memory}`],
    ]) {
      writeFileSync(path, 'RGB');
      utimesSync(path, 0, 0);
      const result = await attempt(...spell(medium, base64(name)));
      const isNoise = odd && result.status === 'ok';
      expect(result).toMatchObject(isNoise ? { replies: '' } : refused('a file or shared memory'));
      expect(statSync(path).atimeMs).toBe(0);
    }
  });

  it.for([
    ['\x1b]52;c;aGk=\x07', 'the clipboard'],
    ['\x1b]052;c;?\x1b\\', 'the clipboard'],
    ['\x1b]9;hello\x07', 'a notification'],
    ['\x1b]99;;hello\x1b\\', 'a notification'],
    ['\x1b]777;notify;a;b\x07', 'a notification'],
    ['\x1b]5113;ac=send;id=a\x1b\\', 'file transfer'],
    ['\x1bP@kitty-cmd{"cmd":"ls","version":[0,26,0]}\x1b\\', 'remote control'],
    ['\x1bP@kitty-ask|name\x1b\\', 'askpass'],
    ['\x1bP@kitty-edit|0:a\x1b\\', 'edit'],
  ])('is refused: %j', async ([bytes, why], test) => {
    await need(test, 'kitty');
    expect(await attempt(bytes)).toMatchObject(refused(why));
  });

  it('is not seen in what only looks like one', async (test) => {
    await need(test, 'kitty');
    const shown = await show('kitty', '\x1b]0;_Gt=f\x07\x1b]777;precmd\x07\x07Gt=f;\x1b]52;c;aGk=');
    expect(shown.lines[0]).toBe('Gt=f;');
  });
});

it('reports the crash of kitty 0.26 on a wide character in one column', async (test) => {
  await need(test, 'kitty');
  const result = await run('kitty', scriptOfParts({ cols: 1, rows: 2 }, ['\x1b[?7l中中']));
  const crashed = { status: 'crashed', reason: expect.stringContaining('SIGSEGV') };
  expect(result).toMatchObject(result.version?.startsWith('0.26') ? crashed : { status: 'ok' });
  expect((await show('kitty', 'a')).lines[0]).toBe('a');
});

testProcess({ name: 'kitty', variable: 'VTLAB_KITTY', program: 'kitty', need });
