import { describe, expect, it } from 'vitest';
import { gridRuns, tagOrigin, Terminal } from '../../../engine/terminal/index.ts';
import { after } from './support.ts';

describe('sizes and options', () => {
  it.each([
    [0, 5],
    [5, 0],
    [1001, 1],
    [1, 501],
    [1000, 101],
    [2.5, 3],
    [NaN, 3],
  ])('refuses %dx%d and keeps its state', (cols, rows) => {
    const term = after('keep');
    const before = term.state();
    expect(() => term.resize(cols, rows)).toThrow(/1 to 1,000 columns, 1 to 500 rows/);
    expect(() => new Terminal({ cols, rows })).toThrow(RangeError);
    expect(term.state()).toEqual(before);
  });

  it('takes the largest sizes', () => {
    expect(after('x', { cols: 1000, rows: 100 }).line(1)).toBe('x');
    expect(after('x', { cols: 200, rows: 500 }).state().lines).toHaveLength(500);
  });

  it('names a wrong profile, quirk, scrollback or place', () => {
    expect(() => new Terminal({ profile: 'toString' })).toThrow(/profiles are default, xterm/);
    expect(() => new Terminal({ quirks: { nope: true } })).toThrow(/unknown quirk "nope"/);
    expect(() => new Terminal({ scrollback: -1 })).toThrow(/whole number/);
    expect(() => after('').cell(0, 1)).toThrow(/no row 0/);
    expect(() => after('').cell(1, 11)).toThrow(/no column 11/);
  });

  it('keeps the newest rows, up to the limit of the scrollback', () => {
    const term = after('1\r\n2\r\n3\r\n4\r\n5', { rows: 1, scrollback: 3 });
    expect(term.lines('scrollback')).toEqual(['2', '3', '4']);
  });

  it('tells of a resize by the stream alone, and refuses one past the limits', () => {
    const sizes = [];
    const term = new Terminal({ onResize: (size) => sizes.push(size) });
    term.resize(20, 5);
    term.write('\x1b[8;2;30t\x1b[8;9999;9999t');
    expect(sizes).toEqual([{ cols: 30, rows: 2 }]);
  });

  it('neither resizes nor reports content when window operations are refused', () => {
    const stream = '\x1b[8;2;30t\x1b[?40h\x1b[?3h\x1b[21t\x1b[20t\x1b]52;c;?\x07\x1b[1;1*y\x1b[18t';
    expect(after(stream, { quirks: { 'window-ops-refused': true } }).replies).toEqual([
      '\x1b[8;3;10t',
    ]);
  });

  it('reports white on black when it is dark', () => {
    expect(after('\x1b]10;?;?\x07', { dark: true }).replies).toEqual([
      '\x1b]10;rgb:ffff/ffff/ffff\x07',
      '\x1b]11;rgb:0000/0000/0000\x07',
    ]);
  });

  it('joins a surrogate pair that two strings share', () => {
    const term = after('\ud83d');
    term.write('\ude00');
    expect(term.line(1)).toBe('😀');
  });
});

describe('cells', () => {
  it('tells a space from a cell never written, and the halves of a wide character apart', () => {
    const term = after(' 中');
    expect([1, 2, 3, 4].map((col) => term.cell(1, col))).toMatchObject([
      { text: ' ', width: 1, written: true },
      { text: '中', width: 2, written: true },
      { text: '', width: 0, written: true },
      { text: '', width: 1, written: false },
    ]);
  });

  it.each([
    [
      '1;2;3;5;7;8;9;53',
      {
        bold: true,
        faint: true,
        italic: true,
        blink: true,
        inverse: true,
        invisible: true,
        strike: true,
        overline: true,
      },
    ],
    [
      '1;2;3;4;5;7;8;9;53;22;23;24;25;27;28;29;55',
      {
        bold: false,
        faint: false,
        italic: false,
        underline: false,
        blink: false,
        inverse: false,
        invisible: false,
        strike: false,
        overline: false,
      },
    ],
    ['30;107', { fg: 0, bg: 15 }],
    ['38;5;0;48;2;0;0;0', { fg: 0, bg: '#000000' }],
    ['38:2::10:20:30;48:5:9;1', { fg: '#0a141e', bg: 9, bold: true, italic: false }],
    ['38:2:10:20:30', { fg: '#0a141e' }],
    ['31;38;5;256;1', { fg: 1, bold: true }],
    ['31;41;39;49', { fg: null, bg: null }],
    ['4', { underline: 'single' }],
    ['21', { underline: 'double' }],
    ['4:2', { underline: 'double' }],
    ['4:3;58:5:9', { underline: 'curly', underlineColor: 9, italic: false, strike: false }],
    ['4:4;58;2;1;2;3', { underline: 'dotted', underlineColor: '#010203' }],
    ['4:5;4', { underline: 'single' }],
    ['4:3;4:0;58:5:1;59', { underline: false, underlineColor: null }],
    ['1;4:3;58:5:1;;32', { bold: false, underline: false, underlineColor: null, fg: 2 }],
  ])('takes SGR %s', (sgr, style) => {
    const term = after(`\x1b[${sgr}mx`);
    expect(term.cell(1, 1)).toMatchObject(style);
    expect(after(`\x1b[${term.state().sgr}m`).pen()).toEqual(term.pen());
  });

  it('erases in the background alone', () => {
    expect(after('\x1b[4;7;31;44m\x1b[K').cell(1, 5)).toMatchObject({
      fg: null,
      bg: 4,
      underline: false,
      inverse: false,
    });
  });

  it('keeps a link through SGR 0 and insertion, and frees it with the cell', () => {
    const term = after('\x1b]8;id=a;http://x/?p;q\x1b\\a\x1b[mb\x1b]8;;\x07c\r\x1b[@');
    const link = { uri: 'http://x/?p;q', id: 'a' };
    expect(gridRuns(term.grid(), 1).map(({ length, style }) => [length, style.link])).toEqual([
      [1, null],
      [2, link],
      [7, null],
    ]);
    term.write('xyz');
    expect(term.grid().notes.size).toBe(0);
  });

  it.each([
    ['a family', '👨‍👩‍👧‍👦', 2],
    ['a flag', '🇳🇴', 2],
    ['an emoji by its selector', '❤️', 2],
    ['a keycap', '1️⃣', 2],
    ['a skin tone', '👍🏽', 2],
    ['Hangul jamo', '\u1112\u1161\u11ab', 2],
    ['three marks', 'e\u0301\u0302\u0303', 1],
  ])('gives %s one cell under mode 2027, in insert mode too', (_, text, width) => {
    const term = after(`ab\r\x1b[?2027h\x1b[4h${text}`);
    expect(term.cell(1, 1)).toMatchObject({ text, width });
    expect([term.line(1), term.cursor().col]).toEqual([`${text}ab`, width + 1]);
  });

  it('starts a new flag at the third indicator, and wraps a cluster that grows at the edge', () => {
    expect(after('\x1b[?2027h🇳🇴🇸🇪').cell(1, 3).text).toBe('🇸🇪');
    expect(after('\x1b[?2027hab❤️x', { cols: 3 }).lines()).toEqual(['ab', '❤️x', '']);
  });
});

describe('state', () => {
  it('says through which mode the alternate screen was entered, and what was saved', () => {
    const term = after('\x1b[1;31mab\x1b[?1049h\x1b[m\x1b[2;2H\x1b7');
    expect(term.state()).toMatchObject({
      altScreen: true,
      altMode: 1049,
      savedCursors: {
        primary: { row: 1, col: 3, sgr: '1;31' },
        alt: { row: 2, col: 2, sgr: '0' },
        mode1049: null,
      },
      modes: { '?1049': true, '?47': false },
    });
    expect(term.lines('primary')[0]).toBe('ab');
    expect(after('\x1b[?1047h\x1b[?47h').state().altMode).toBe(1047);
  });

  it('reports a pending wrap only while autowrap would act on it', () => {
    expect(after('0123456789').cursor().pendingWrap).toBe(true);
    expect(after('\x1b[?7l0123456789').cursor().pendingWrap).toBe(false);
  });

  it('gives the sizes of rows and which rows wrapped', () => {
    const term = after('\x1b#3\n\x1b#4\n\x1b#6\n\x1b#6\x1b#5abcdefghijk', { rows: 5 });
    expect(term.grid().lineSizes).toEqual([
      'double-top',
      'double-bottom',
      'double-width',
      'single',
      'single',
    ]);
    expect(term.state().wrappedRows).toEqual([4]);
  });

  it('tracks what modern programs send', () => {
    const term = after(
      '\x1b[?2026;2004;1004h\x1b[>4;2m\x1b[>1u\x1b[=4;2u\x1b]7;file:///srv\x07\x1b]4;1;red\x07',
    );
    expect(term.state()).toMatchObject({
      modes: { '?2026': true, '?2004': true, '?1004': true },
      keyboard: { kittyFlags: 5, modifyOtherKeys: 2 },
      directory: 'file:///srv',
      colors: { 1: '#ff0000' },
    });
    term.write('\x1b[?1049h');
    expect(term.state().keyboard.kittyFlags).toBe(0);
    term.write('\x1b[?1049l\x1b[<u');
    expect(term.state().keyboard.kittyFlags).toBe(0);
  });

  it('keeps control characters out of the title, and so out of its report', () => {
    expect(after('\x1b[>0t\x1b]2;610d62\x07\x1b[21t').replies).toEqual(['\x1b]la?b\x1b\\']);
  });
});

it('moves tags with their cells and drops them from cells that are written', () => {
  const term = after('abc\r\ndef');
  term.tagCells();
  term.write('\x1b[H\x1b[L\x1b[3;1H\x1b[PX');
  expect(tagOrigin(term.tagAt(2, 3))).toEqual({ grid: 'primary', row: 1, col: 3 });
  expect(tagOrigin(term.tagAt(3, 2))).toEqual({ grid: 'primary', row: 2, col: 3 });
  expect([term.tagAt(1, 1), term.tagAt(3, 1)]).toEqual([0, 0]);
});
