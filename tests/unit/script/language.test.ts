import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  CHECKS,
  DIRECTIVES,
  escapeBytes,
  formatCheck,
  formatScript,
  makeScript,
  parseScript,
  readScript,
  withSetting,
} from '../../../engine/lab/script/language.ts';
import { decodeText } from '../../../engine/lab/script/text-file.ts';

const sent = (text) => Buffer.from(parseScript(text).bytes).toString('latin1');
const utf8 = (text) => new TextEncoder().encode(text);

const piece = fc.oneof(
  fc.uint8Array({ maxLength: 6 }),
  fc.string({ unit: 'binary', maxLength: 4 }).map(utf8),
  fc
    .constantFrom('\x1b', '\x1b[', '?1049h', '\x1b]0;', '\x1b\\', 'H', '\r\n', '#', '@', ' ', '␛')
    .map(utf8),
  fc.constantFrom('\ufeff', '\u2028', 'e\u0301', 'x'.repeat(139), '\\', '"').map(utf8),
);
const anyBytes = fc.array(piece, { maxLength: 40 }).map((p) => new Uint8Array(Buffer.concat(p)));

describe('reading', () => {
  test.each([
    ['a\nb\r\nc\rd', 'abcd'],
    ['\\e\\E\\a\\b\\t\\n\\v\\f\\r\\\\\\"\\#\\@', '\x1b\x1b\x07\b\t\n\v\f\r\\"#@'],
    ['\\x1b\\xFF\\033\\0\\18\\0331', '\x1b\xff\x1b\0\x018\x1b1'],
    ['\\u00e9\\u{1F600}\\uD83D\\uDE00é', '\xc3\xa9\xf0\x9f\x98\x80\xf0\x9f\x98\x80\xc3\xa9'],
    ['\x1b[m␛[m', '\x1b[m\x1b[m'],
    ['# comment \\q\n a # b @c \n', ' a # b @c '],
  ])('%j sends %j', (text, bytes) => expect(sent(text)).toBe(bytes));

  test('settings and events', () => {
    const text =
      '@title A b\n@size 10x4\n@profile tmux\n@quirk line-edit-keeps-column off\nab\n' +
      '@resize 5x2\n@split\nc\n@wait 1.5\n@input "q\\r"\n@expect row 1 "a\\"b"\n@goal cursor 2,4';
    expect(parseScript(text)).toEqual({
      title: 'A b',
      size: { cols: 10, rows: 4 },
      profile: 'tmux',
      quirks: { 'line-edit-keeps-column': false },
      bytes: utf8('abc'),
      events: [
        { type: 'resize', offset: 2, line: 6, cols: 5, rows: 2 },
        { type: 'split', offset: 2, line: 7 },
        { type: 'wait', offset: 3, line: 9, ms: 1.5 },
        { type: 'input', offset: 3, line: 10, bytes: utf8('q\r') },
        { type: 'expect', offset: 3, line: 11, check: { what: 'row', row: 1, text: 'a"b' } },
        { type: 'goal', offset: 3, line: 12, check: { what: 'cursor', row: 2, col: 4 } },
      ],
    });
  });

  test('a file as people save it reads as a clean one', () => {
    const clean = '@size 10x4\né\\e[H\n@expect cursor 1,1\n';
    const saved = '@Size 10 X 4 \r\né\\e[H\r\n@EXPECT Cursor 1 , 1\t\r\n\r\n';
    const little = Buffer.from(`\ufeff${saved}`, 'utf16le');
    const big = Buffer.from(little).swap16();
    for (const file of [utf8(`\ufeff${saved}`), little, big]) {
      expect(parseScript(decodeText(file))).toEqual(parseScript(clean));
    }
    expect(parseScript(`\ufeff${saved}`)).toEqual(parseScript(clean));
    expect(() => decodeText(Buffer.from('a\nb\xe9', 'latin1'))).toThrow(/line 2, column 2.*0xe9/);
  });

  test('text that is not valid is refused at its line, and a U+FFFD of its own is not', () => {
    const little = (text) => Buffer.from(text, 'utf16le');
    const own = '\ufeffa\ufffd\r\nb';
    for (const file of [utf8(own), little(own), little(own).swap16()]) {
      expect(decodeText(file)).toBe('a\ufffd\r\nb');
      expect(() => decodeText(Buffer.from([...file, 0xc3]))).toThrow(/^line 2, column 2/);
    }
    expect(() => decodeText(little(`${own}\ud800c`))).toThrow(/^line 2, column 2.*UTF-16/);
    expect(() => decodeText(Buffer.from([0xe9, 0x61]))).toThrow(/^line 1, column 1.*0xe9/);
    for (const file of [little('@size 4x2'), little('@size 4x2').swap16()]) {
      expect(() => decodeText(file)).toThrow(/^line 1.*UTF-16 without a BOM/);
    }
  });

  test.each([
    ['ok\nab\\q', 2, 3, /\\q is not an escape.*\\e/],
    ['\\x1', 1, 1, /two hex digits/],
    ['\\400', 1, 1, /\\377/],
    ['\\uD800', 1, 1, /not a character/],
    ['\\u{110000}', 1, 1, /not a character/],
    ['a\\\nb', 1, 2, /backslash ends the line/],
    ['@sise 1x1', 1, 1, /did you mean @size/],
    ['@size 0x4', 1, 7, /1,000 columns/],
    ['@resize 1000x500', 1, 9, /100,000 cells/],
    ['@size big', 1, 7, /as in @size 80x24/],
    ['\nx\n@size 2x2', 3, 1, /above line 2.*@resize/],
    ['@profile constructor', 1, 10, /one of default/],
    ['@quirk nope on', 1, 8, /not a quirk/],
    ['@wait -1', 1, 7, /milliseconds/],
    ['@split # why', 1, 8, /comment takes a whole line/],
    ['@expect row 0 ""', 1, 13, /count from 1/],
    ['@expect row 1 "a', 1, 15, /closing quote/],
    ['@expect row 1 "a\\q"', 1, 17, /not an escape/],
    ['@expect pen "\\e[1m"', 1, 13, /SGR parameters/],
    ['@expect \x1b[2J', 1, 9, /^\\e\[2J is not a check/],
  ])('%j is wrong at %i:%i', (text, line, column, reason) => {
    expect(readScript(text).errors).toMatchObject([
      { line, column, reason: expect.stringMatching(reason) },
    ]);
    expect(() => parseScript(text)).toThrow(`line ${line}, column ${column}`);
  });

  test('every fault is listed', () => {
    expect(readScript('\\q\\w\n@no\nok').errors.map((e) => e.line)).toEqual([1, 1, 2]);
  });

  test('64 MiB is the limit', () => {
    const full = 'x'.repeat(64 * 1024 * 1024);
    expect(parseScript(full).bytes.length).toBe(full.length);
    expect(() => parseScript(`${full}x`)).toThrow(/64 MiB/);
  }, 60_000);

  test('the examples in the tables are right', () => {
    for (const { example } of DIRECTIVES) expect(readScript(example).errors).toEqual([]);
    for (const { example } of CHECKS) {
      expect(formatCheck(parseScript(`@expect ${example}`).events[0].check)).toBe(example);
    }
  });
});

describe('writing', () => {
  test('any bytes come back the same, even through an editor that trims lines', () => {
    fc.assert(
      fc.property(anyBytes, fc.nat(), (bytes, cut) => {
        const events = [{ type: 'input', offset: cut % (bytes.length + 1), bytes }];
        const text = formatScript(makeScript({ bytes, events }));
        expect(text).not.toMatch(/[^\P{C}\n]| $/mu);
        expect(parseScript(text)).toMatchObject({ bytes, events });
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test('lines break where a reader would break them', () => {
    const bytes = utf8('a\r\n#b\x1b[?1049h\x1b[H\x1b[1m漢\x1b[2;1Hx\x1b]0;t\x1b\\y ');
    expect(formatScript(makeScript({ bytes, title: 'one\ntwo' })).split('\n')).toEqual([
      '@title one two',
      '@size 80x24',
      'a\\r\\n',
      '\\#b',
      '\\e[?1049h',
      '\\e[H\\e[1m漢',
      '\\e[2;1Hx',
      '\\e]0;t\\e\\\\',
      'y\\x20',
      '',
    ]);
  });

  test('what cannot be seen is escaped', () => {
    expect(escapeBytes('\x9b\u200d\u202eé\0')).toBe('\\u009B\\u200D\\u202Eé\\x00');
  });

  test.each([
    ['a', 'size', '2x2', '@size 2x2\na'],
    ['# c\r\n@Size 1 x 1\r\na', 'size', '2x2', '# c\r\n@size 2x2\r\na'],
    ['@title t', 'profile', 'tmux', '@title t\n@profile tmux\n'],
    ['@quirk a-b on\n@quirk a on\nx', 'quirk a', null, '@quirk a-b on\nx'],
  ])('withSetting(%j, %j, %j)', (text, name, value, changed) => {
    expect(withSetting(text, name, value)).toBe(changed);
  });
});

describe('the source map', () => {
  test('maps both ways', () => {
    const { sourceMap } = readScript('@size 9x9\na\\e[\r\n# c\n1m😀\n@resize 2x2\n@resize 3x3\nz');
    expect(sourceMap.rangeOf(1, 4)).toEqual({ line: 2, column: 2, endLine: 4, endColumn: 3 });
    expect(sourceMap.rangeOf(6)).toEqual({ line: 4, column: 3, endLine: 4, endColumn: 5 });
    expect([1, 2, 3, 4, 9].map((column) => sourceMap.offsetAt(2, column))).toEqual([0, 1, 1, 2, 3]);
    expect([4, 5, 6, 7].map((line) => sourceMap.positionAfterLine(line))).toEqual([
      { offset: 9, resizes: 0 },
      { offset: 9, resizes: 1 },
      { offset: 9, resizes: 2 },
      { offset: 10, resizes: 0 },
    ]);
  });

  test('holds far from the start, in long lines and short', () => {
    const { sourceMap } = readScript(`${'\\ea\n# c\n'.repeat(500)}${'\\x41'.repeat(500)}`);
    for (let i = 0; i < 500; i++) {
      expect(sourceMap.rangeOf(2 * i + 1)).toMatchObject({ line: 2 * i + 1, column: 3 });
      expect(sourceMap.rangeOf(1000 + i)).toMatchObject({ line: 1001, column: 4 * i + 1 });
      expect(sourceMap.offsetAt(2 * i + 2, 2)).toBe(2 * i + 2);
      expect(sourceMap.offsetAt(1001, 4 * i + 1)).toBe(1000 + i);
    }
  });
});
