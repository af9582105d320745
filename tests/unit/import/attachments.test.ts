// Files that people attach to a report: logs, art, and what vtlab does not read.
import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { importScript } from '../../../engine/lab/import/index.ts';
import { needs } from '../../support/needs.ts';
import { latin1, sent } from './support.ts';

const file = (text: string) => Buffer.from(text, 'latin1');

describe('a file in no format', () => {
  const LOG = '\x1b[32mok\x1b[0m one\n\x1b[31mno\x1b[0m\x1b[K two\n';
  const SHOWN = '\x1b[32mok\x1b[0m one\r\n\x1b[31mno\x1b[0m\x1b[K two\r\n';

  test.each([
    ['a coloured log', file(LOG)],
    ['with CR LF', file(SHOWN)],
    ['with a BOM', Buffer.from(`\ufeff${LOG}`)],
    ['in UTF-16', Buffer.from(`\ufeff${SHOWN}`, 'utf16le')],
    ['gzipped', gzipSync(LOG)],
  ])('gets CR LF: %s', (_, bytes) => {
    for (const name of ['build.log', 'pane.txt', '-']) {
      expect(latin1(sent(bytes, { name }))).toBe(SHOWN);
    }
  });

  test('keeps its lone CRs and its invalid bytes', () => {
    expect(latin1(sent(file('\x1b[m1%\r2%\xff\n')))).toBe('\x1b[m1%\r2%\xff\r\n');
  });

  test.each([[{ name: 'a.raw' }], [{ from: 'raw' }], [{ crlf: false }]])(
    'is exact with %j',
    (how) => {
      expect(latin1(sent(file(LOG), how))).toBe(LOG);
    },
  );

  test.each([
    ['it has passed a tty', 'a\r\nb\r\n\x1b[1mc\nd'],
    ['it takes over the screen', '\x1b[?1049h\x1b[3;3Ha\nb'],
  ])('is exact if %s', (_, text) => {
    expect(latin1(sent(file(text)))).toBe(text);
  });
});

describe('ANSI art', () => {
  function sauce({ cols = 0, rows = 0, dataType = 1, comments = 0 }) {
    const record = Buffer.alloc(128);
    record.write('SAUCE00Boxes'.padEnd(42));
    record.set([dataType, 1], 94);
    record.writeUInt16LE(cols, 96);
    record.writeUInt16LE(rows, 98);
    record[104] = comments;
    return record;
  }

  test('is code page 437, as iconv has it', (context) => {
    needs(context, 'iconv');
    const high = Buffer.from(Array.from({ length: 128 }, (_, at) => 128 + at));
    const expected = execFileSync('iconv', ['-f', 'CP437', '-t', 'UTF-8'], { input: high });
    expect(sent(high, { name: 'A.ANS' }).toString()).toBe(expected.toString());
    expect(sent(file('\x03\x10\x1b[m\r\n\x1aend'), { name: 'a.ans' }).toString()).toBe(
      '♥►\x1b[m\r\n',
    );
  });

  test('takes its width and its title from SAUCE, under any name', () => {
    const comment = file(`COMNT${'hello'.padEnd(64)}`);
    const art = Buffer.concat([
      file('\xc9\xbb'),
      comment,
      sauce({ cols: 132, rows: 40, comments: 1 }),
    ]);
    const { script } = importScript(art, { name: 'art.txt' });
    expect(Buffer.from(script.bytes).toString()).toBe('╔╗');
    expect(script).toMatchObject({ size: { cols: 132, rows: 41 }, title: 'Boxes' });
  });

  test('is refused if SAUCE says that it is no text', () => {
    const bitmap = Buffer.concat([file('ab'), sauce({ dataType: 5 })]);
    expect(() => importScript(bitmap)).toThrow(/not text with ANSI/);
  });
});

describe('zstd', () => {
  const zstd = (input, ...flags) => execFileSync('zstd', ['-qc', ...flags], { input });

  test('is unpacked at every length, with and without its checksum', (context) => {
    needs(context, 'zstd');
    for (const length of [1, 3, 4, 8, 31, 32, 45, 64, 200_001]) {
      const bytes = Buffer.from(Array.from({ length }, (_, at) => (at * at) % 251));
      for (const flag of ['--check', '--no-check']) {
        expect(sent(zstd(bytes, flag), { name: 'a.raw.zst' }).equals(bytes)).toBe(true);
      }
    }
    expect(sent(Buffer.concat([zstd('printf '), zstd("'ab'")])).toString()).toBe('ab');
  });

  test('is refused if it is damaged or too big', (context) => {
    needs(context, 'zstd');
    const damaged = zstd('abcdefgh');
    damaged[damaged.indexOf('d')] ^= 1;
    expect(() => importScript(damaged)).toThrow('the zstd data is damaged');
    expect(() => importScript(zstd(Buffer.alloc(100 << 20)))).toThrow(/64 MiB/);
  });
});

describe('a file that vtlab does not read', () => {
  test.for([
    ['bzip2 -c', /bzip2.*run bunzip2/],
    ['xz -c', /xz.*run unxz/],
    ['tar -c -C /dev null', /tar archive.*run tar -xf/],
    ['tar -cz -C /dev null', /tar archive.*run tar -xf/],
  ])('%s', ([command, message], context) => {
    needs(context, command.split(' ')[0]);
    const packed = execFileSync('sh', ['-c', `printf 'hello' | ${command}`]);
    expect(() => importScript(packed, { name: 'run.cast.x' })).toThrow(message);
    expect(sent(packed, { from: 'raw' })).toEqual(packed);
  });

  test('a zip archive or a picture', () => {
    expect(() => importScript(file('PK\x03\x04\x14\0'))).toThrow(/zip archive.*run unzip/);
    expect(() => importScript(file('\x89PNG\r\n\x1a\n'))).toThrow(/a picture/);
  });

  test('a VT100 animation is not taken for a script, and a script with an ESC still is one', () => {
    const animation = file('\x1b[2J\x1b[H\x1b#6 /\\ \r\n\x1b[5;5H@\r\n');
    expect(() => importScript(animation, { name: 'globe.vt' })).toThrow(
      expect.objectContaining({ message: expect.stringContaining('VT100'), otherwise: 'raw' }),
    );
    expect(sent(animation, { name: 'globe.vt', from: 'raw' })).toEqual(animation);
    expect(latin1(sent(file('@size 9x2\n\x1b[2Ja\nb\n'), { name: 'a.vt' }))).toBe('\x1b[2Jab');
  });
});
