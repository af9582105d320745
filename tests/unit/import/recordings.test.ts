import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { RECORDING_FULL } from '../../../engine/protocol/index.ts';
import { importScript } from '../../../engine/lab/import/index.ts';
import { formatScript } from '../../../engine/lab/script/index.ts';
import { needs, needsThat } from '../../support/needs.ts';
import { latin1, sent } from './support.ts';

const read = (input, options?) => formatScript(importScript(Buffer.from(input), options).script);

const V1 = JSON.stringify(
  {
    version: 1,
    width: 9,
    height: 3,
    stdout: [
      [0.5, 'a\n'],
      [0.25, 'é'],
    ],
  },
  null,
  2,
);
const V2 =
  '{"version":2,"width":9,"height":3,"title":"T"}\n[0.5,"o","a\\n"]\n[0.75,"r","5x2"]\n[0.75,"i","q"]\n[1,"m",""]\n[1,"o","é"]\n';
const V3 =
  '{"version":3,"term":{"cols":9,"rows":3},"title":"T"}\n# note\n[0.5,"o","a\\n"]\n[0.25,"r","5x2"]\n[0,"i","q"]\n[0.25,"m",""]\n[0,"o","é"]\n[0,"x","0"]\n';
const WITH_EVENTS =
  '@title T\n@size 9x3\n@wait 500\na\\n\n@wait 250\n@resize 5x2\n@input "q"\n@wait 250\n@marker\né\n';

function frame(seconds, micros, text) {
  const header = Buffer.alloc(12);
  [seconds, micros, text.length].forEach((value, index) => header.writeUInt32LE(value, index * 4));
  return Buffer.concat([header, Buffer.from(text, 'latin1')]);
}
const TTYREC = Buffer.concat([
  frame(1_700_000_000, 900_000, 'a\xff'),
  frame(1_700_000_001, 100_000, 'bc'),
]);

describe.each([
  ['as it is', (data) => data],
  ['gzipped', gzipSync],
])('%s', (_, pack) => {
  test.each([
    ['asciicast 1', V1, '@size 9x3\n@wait 500\na\\n\n@wait 250\né\n'],
    ['asciicast 2', V2, WITH_EVENTS],
    ['asciicast 3', V3, WITH_EVENTS],
    ['ttyrec', TTYREC, '@size 80x24\na\\xff\n@wait 200\nbc\n'],
    ['raw bytes', Buffer.from('\x1b[m\xff\r\n', 'latin1'), '@size 80x24\n\\e[m\\xff\\r\\n\n'],
    ['plain output', 'a\nb', '@size 80x24\na\\r\\n\nb\n'],
    ['a script', '@size 2x2\nab\n', '@size 2x2\nab\n'],
    [
      'a typescript',
      'Script started on x [TERM="a" COLUMNS="9" LINES="3"]\na\r\n\nScript done on y\n',
      '@size 9x3\na\\r\\n\n',
    ],
  ])('%s', (_, data, script) => expect(read(pack(data))).toBe(script));
});

test('a file named .raw is taken as it is, whatever it looks like', () => {
  for (const data of [Buffer.from('\ufeffprintf x\n'), gzipSync('x'), Buffer.from(V2)]) {
    expect(sent(data, { name: 'a.raw' })).toEqual(data);
  }
  expect(sent(gzipSync('echo x'), { name: 'a.raw.gz' }).toString()).toBe('echo x');
  expect(sent(gzipSync('echo x'), { from: 'vt' }).toString()).toBe('echo x');
});

test.each([
  ['asciicast 2', Buffer.from(V2).subarray(0, -5), 'a\n'],
  ['asciicast 1', Buffer.from(V1).subarray(0, -14), 'a\n'],
  ['ttyrec', TTYREC.subarray(0, -1), 'a\xffb'],
  ['ttyrec, in a header', TTYREC.subarray(0, -5), 'a\xff'],
])('%s that was cut off opens up to there', (name, data, bytes) => {
  const { script, warnings } = importScript(data);
  expect(latin1(script.bytes)).toBe(bytes);
  expect(warnings).toMatchObject([{ message: expect.stringContaining('cut off'), unread: false }]);
});

test('a gzipped recording that was cut off keeps its whole lines', () => {
  const lines = Array.from({ length: 5000 }, (_, i) => `[${i},"o","${i * i} "]\n`);
  const packed = gzipSync(`{"version":2,"width":9,"height":3}\n${lines.join('')}`);
  const { script, warnings } = importScript(packed.subarray(0, packed.length / 2));
  expect(latin1(script.bytes)).toMatch(/^0 1 4 9 .* 4000000 /);
  expect(warnings[0].message).toContain('gzip data is cut off');
});

test('what is wrong in a recording is named', () => {
  expect(() => read(V2.replace('[0.75,"i"', '[oops'))).toThrow(/^line 4: expected an event/);
  expect(() => read(V2.replace('5x2', '5000x2'))).toThrow(/^line 3: .*1,000 columns/);
  expect(() => read(V2.replace('"version":2', '"version":9'))).toThrow(/version from 1 to 3/);
  expect(() => read('0.000100 5\n0.100000 2\n')).toThrow(/timing of a typescript/);
  expect(() => read(gzipSync(Buffer.alloc(65 << 20)))).toThrow(/64 MiB/);
  const damaged = gzipSync('abcdef', { level: 0 });
  damaged[16] ^= 1;
  expect(() => read(damaged)).toThrow(/damaged/);
});

test('a recorded script opens wherever a kill has cut it, but a mistake added by hand is named', () => {
  const head = '# Recorded from a live program.\n@size 9x2\nok\n';
  const rest = Buffer.from('@wait 12\n@input "q\\r"\né\\e[m\\xff\\u{E0001}\\\\\n');
  for (let length = 0; length < rest.length; length++) {
    const cut = Buffer.concat([Buffer.from(head), rest.subarray(0, length)]);
    expect(latin1(sent(cut, { name: 'a.vt' }))).toMatch(/^ok/);
  }
  expect(() => read(`${head}@expct row 1 "no"`)).toThrow(/@expect/);
});

test.each([
  '{"version":2,"width":9,"height":3,"command":"a secret","env":{"K":"secret"}}\n[0,"o","ok"]\n',
  'Script started on x [COMMAND="a\nsecret" TERM="a" COLUMNS="9" LINES="3"]\nok',
  `Skript gestartet am x [COMMAND="${'secret '.repeat(2000)}" <not executed on terminal>]\nok`,
  'Script started on x\nCommand: a secret\nok',
])("another recorder's command line is left out (%#)", (file) => {
  expect(read(file)).toMatch(/^@size \d+x\d+\nok\n$/);
});

test('the limit is on the bytes that a recording sends, and one that was cut there says so', () => {
  const event = `[0,"o","${'\\u001b'.repeat(2 ** 20)}"]\n`;
  const cast = `{"version":2,"width":9,"height":3}\n${event.repeat(11)}[0,"m","${RECORDING_FULL}"]\n`;
  const { script, warnings } = importScript(gzipSync(cast, { level: 1 }));
  expect([script.bytes.length, warnings[0].message]).toEqual([11 * 2 ** 20, RECORDING_FULL]);
  expect(script.events.filter(({ type }) => type === 'marker')).toEqual([]);
});

test('the advanced timing format gives input and resizes', () => {
  const timing =
    'H 0.0 COLUMNS 9\nH 0.0 LINES 3\nH 0.0 OUTPUT_LOG f\nH 0.0 INPUT_LOG f\n' +
    'O 0.1 1\nI 0.0 1\nS 0.2 SIGWINCH ROWS=2 COLS=5\nO 0.0 1\n';
  expect(read('Script started on x\naqb', { timing })).toBe(
    '@size 9x3\n@wait 100\na\n@input "q"\n@wait 200\n@resize 5x2\nb\n',
  );
});

test.for(['classic', 'advanced'])('what the real script records (%s timing)', (format, context) => {
  needs(context, 'script');
  needsThat(context, process.platform === 'linux', "util-linux's script");
  const cwd = mkdtempSync(join(tmpdir(), 'vtlab-script-'));
  const command = 'printf "\\033[1ma\\n"; sleep 0.1; printf b';
  execFileSync('script', ['-m', format, '-T', 'timing', '-O', 'out', '-c', command], {
    cwd,
    stdio: 'ignore',
  });
  const [out, timing] = ['out', 'timing'].map((name) => readFileSync(join(cwd, name)));
  rmSync(cwd, { recursive: true });
  expect(latin1(sent(out))).toBe('\x1b[1ma\r\nb');
  const timed = importScript(out, { timing: timing.toString() });
  expect(latin1(timed.script.bytes)).toBe('\x1b[1ma\r\nb');
  expect(timed.warnings).toEqual([]);
});

const cast = (header, ...events) =>
  [header, ...events].map((line) => `${JSON.stringify(line)}\n`).join('');
const HEADER_2 = { version: 2, width: 9, height: 3 };
const HEADER_3 = { version: 3, term: { cols: 9, rows: 3 } };
const warningsOf = (input, options?) => importScript(Buffer.from(input), options).warnings;

describe('asciicast', () => {
  test.each([['text'], [{ text: 'x' }], [null], [7], [[1]]])(
    'an unknown event with the data %j is ignored, but its interval counts',
    (data) => {
      for (const code of ['s', 'b', 'out', '']) {
        const file = cast(HEADER_3, [0, 'o', 'a'], [1, code, data], [2, 'o', 'b']);
        expect(read(file)).toBe('@size 9x3\na\n@wait 3000\nb\n');
      }
    },
  );

  test('each unknown kind is named once, so that a later warning is not crowded out', () => {
    const file = `${cast(HEADER_2, ...Array(200).fill([1, 's', {}]))}[2,"o","a`;
    expect(warningsOf(file)).toMatchObject([
      { line: 2, message: expect.stringContaining('"s"'), unread: false },
      { message: expect.stringContaining('cut off') },
    ]);
  });

  test.each([
    [0, 0, '80x24'],
    [0, 5, '80x5'],
    [7, 0, '7x24'],
  ])('a size of %ix%i is %s', (cols, rows, size) => {
    for (const header of [
      { version: 1, width: cols, height: rows, stdout: [] },
      { version: 2, width: cols, height: rows },
      { version: 3, term: { cols, rows } },
    ]) {
      expect(read(cast(header))).toBe(`@size ${size}\n`);
    }
    const resized = cast(HEADER_2, [0, 'o', 'a'], [0, 'r', `${cols}x${rows}`]);
    expect(read(resized)).toBe(`@size 9x3\na\n@resize ${size}\n`);
  });

  test.each([
    [HEADER_2, [10, 10.5, 20, 30]],
    [HEADER_3, [10, 0.5, 9.5, 10]],
  ])('idle_time_limit caps each pause (%j)', (header, times) => {
    const events = [
      [times[0], 'o', 'a'],
      [times[1], 'o', 'b'],
      [times[2], 'unknown', ''],
      [times[3], 'o', 'c'],
    ];
    expect(read(cast({ ...header, idle_time_limit: 1.5 }, ...events))).toBe(
      '@size 9x3\n@wait 1500\na\n@wait 500\nb\n@wait 1500\nc\n',
    );
    for (const none of [null, 0, -1]) {
      expect(read(cast({ ...header, idle_time_limit: none }, ...events))).toBe(
        '@size 9x3\n@wait 10000\na\n@wait 500\nb\n@wait 19500\nc\n',
      );
    }
  });

  test('delays under a millisecond add up in version 1', () => {
    const file = cast({ ...HEADER_2, version: 1, stdout: Array(1000).fill([0.0004, 'a']) });
    const { events } = importScript(file).script;
    expect(events.reduce((sum, event) => sum + ('ms' in event ? event.ms : 0), 0)).toBe(400);
  });

  test("a marker's label is optional", () => {
    const file = cast(HEADER_2, [0, 'm'], [0, 'm', null], [0, 'm', 'Two words']);
    expect(read(file)).toBe('@size 9x3\n@marker\n@marker\n@marker Two words\n');
  });
});

describe('a typescript', () => {
  const STARTED = 'Script started on Tue Mar  4 10:00:00 2025\n';
  const DONE = '\nScript done on Tue Mar  4 10:00:05 2025\n';
  const freeBsd = (command, output) =>
    `${STARTED}Command: ${command}\n${output}\nCommand exit status: 0${DONE}`;
  const DATE = '2025-03-04 10:00:00+01:00';
  const started = (size, command = 'a secret', words = 'Script started on') =>
    `${words} ${DATE} [COMMAND="${command}" TERM="xterm" TTY="/dev/pts/1" COLUMNS="${size[0]}" LINES="${size[1]}"]\n`;
  const done = (words = 'Script done on') => `\n${words} ${DATE} [COMMAND_EXIT_CODE="0"]\n`;
  const session = (size, output) => started(size) + output + done();
  const GERMAN = `${started([9, 3], 'a\nsecret', 'Skript gestartet auf')}a\r\n${done('Skript beendet am')}`;
  const NO_TTY = `Skript gestartet auf ${DATE} [COMMAND="secret" <ohne Terminal ausgeführt>]\na\r\n`;

  test.each([
    ['OpenBSD and NetBSD', `${STARTED}a\r\n${DONE}`, 'a\r\n'],
    ['FreeBSD and macOS', freeBsd('a secret', 'a\r\n'), 'a\r\n'],
    ['no last line break', freeBsd('a secret', 'a'), 'a'],
    ['no output', freeBsd('a secret', ''), ''],
    ['a raw program', freeBsd('a secret', '\x1b[Ha\nb\n'), '\x1b[Ha\nb\n'],
    ['a translation', GERMAN, 'a\r\n'],
    ['a translation, not on a terminal', NO_TTY + done('Skript beendet am'), 'a\r\n'],
    ['a limit', `${started([9, 3])}a\nScript done on ${DATE} [<max output size exceeded>]\n`, 'a'],
    ['fields in the command', `${started([9, 3], "grep ' [COMMAND=\"' secret")}a${done()}`, 'a'],
  ])('%s: the banners are left out, of an appended session too', (_, file, output) => {
    expect(latin1(sent(Buffer.from(file)))).toBe(output);
    expect(latin1(sent(Buffer.from(file.repeat(3))))).toBe(output.repeat(3));
    expect(warningsOf(file.repeat(3))).toEqual([]);
  });

  test('banners that the program printed stay', () => {
    const printed = (freeBsd('x', 'a') + session([5, 2], 'b') + GERMAN).replace(/\r?\n/g, '\r\n');
    for (const file of [freeBsd('cat', printed), session([9, 3], printed), STARTED + printed]) {
      expect(sent(Buffer.from(file.repeat(2))).toString()).toBe(printed.repeat(2));
    }
  });

  test('a session that was killed has no last banner', () => {
    const file = `${started([9, 3])}$ ${session([9, 3], 'b')}`;
    expect(read(file)).toBe('@size 9x3\n$ b\n');
    expect(warningsOf(file)).toMatchObject([{ message: expect.stringContaining('banner') }]);
    expect(read(`${STARTED}a${DONE}${started([9, 3]).slice(0, 60)}`)).toBe('@size 80x24\na\n');
  });

  test('a session may be appended to one without banners', () => {
    expect(read(`a\r\n${freeBsd('a secret', 'b')}`)).toBe('@size 80x24\na\\r\\n\nb\n');
  });

  test('a BSD command of several lines is left out, with a word', () => {
    const file = freeBsd('sh -c a\nsecret\n\nsecret', 'ok\r\n');
    expect(read(file)).toBe('@size 80x24\nok\\r\\n\n');
    expect(warningsOf(file)).toMatchObject([{ unread: false }]);
    expect(warningsOf(freeBsd('ls', 'lost\nits CRs\n'))).toMatchObject([{ unread: true }]);
  });

  test('a file that was converted to CR LF loses its banners too', () => {
    const file = freeBsd('a secret', 'a\r\n').replace(/\r?\n/g, '\r\n');
    expect(read(file.repeat(2))).toBe('@size 80x24\na\\r\\n\na\\r\\n\n');
  });

  test("a usage line is no translation's banner", () => {
    for (const text of ['usage: x [COMMAND]\n', 'usage: x [<file>]\n']) {
      expect(importScript(text).format).not.toBe('typescript');
    }
  });

  const THREE = session([9, 3], 'a') + session([9, 3], 'bb') + session([5, 2], 'cccc');

  test("a later session's other size is a resize", () => {
    expect(read(THREE)).toBe('@size 9x3\nabb\n@resize 5x2\ncccc\n');
    expect(read(THREE, { size: { cols: 7, rows: 7 } })).toBe('@size 7x7\nabb\n@resize 5x2\ncccc\n');
    expect(read(started([9, 3], 'COLUMNS="2" LINES="2"'))).toBe('@size 9x3\n');
  });

  test.each([
    ['all', '1 1\n2 2\n3 4\n', '@wait 1000\na\n@wait 2000\nbb\n@resize 5x2\n@wait 3000\ncccc\n', 0],
    ['the last', '1 1\n2 3\n', 'abb\n@resize 5x2\n@wait 1000\nc\n@wait 2000\nccc\n', 1],
    ['none', '', 'abb\n@resize 5x2\ncccc\n', 1],
    ['the first', '1 1\n', '@wait 1000\nabb\n@resize 5x2\ncccc\n', 1],
  ])('a timing for %s of the sessions', (_, timing, script, remarks) => {
    expect(read(THREE, { timing })).toBe(`@size 9x3\n${script}`);
    expect(warningsOf(THREE, { timing })).toHaveLength(remarks);
  });

  test('a log of input and output says where it cannot tell them apart', () => {
    const timing = 'H 0.0 OUTPUT_LOG f\nH 0.0 INPUT_LOG f\nI 0.1 1\nO 0.1 3\n';
    expect(warningsOf(THREE, { timing }).some(({ unread }) => unread)).toBe(true);
  });

  test("busybox writes no banners, and its timing is util-linux's classic one", () => {
    expect(read('ab', { timing: '0.100000 1\n0.200000 1\n' })).toBe(
      '@size 80x24\n@wait 100\na\n@wait 200\nb\n',
    );
  });

  test.each(['LE', 'BE'])('a recording of script -r is refused by name (%s)', (order) => {
    const record = (kind, data) => {
      const stamp = Buffer.alloc(24);
      stamp[`writeBigUInt64${order}`](BigInt(data.length), 0);
      stamp[`writeBigUInt64${order}`](1_741_082_400n, 8);
      stamp[`writeUInt32${order}`](0x0a0d, 16);
      stamp[`writeUInt32${order}`](kind.charCodeAt(0), 20);
      return Buffer.concat([stamp, Buffer.from(data)]);
    };
    const file = Buffer.concat([record('s', ''), record('o', '\x1b[mhi'), record('e', '')]);
    for (const options of [{}, { from: 'typescript' }]) {
      expect(() => read(file, options)).toThrow(/script -r/);
    }
  });

  test.for(['classic', 'advanced'])('the real script -a (%s timing)', (format, context) => {
    needs(context, 'script');
    needsThat(context, process.platform === 'linux', "util-linux's script");
    const cwd = mkdtempSync(join(tmpdir(), 'vtlab-script-'));
    // The outer script gives the inner one a terminal. Its input stays open, or it would send ^D.
    const record = (cols, text) =>
      `stty cols ${cols} rows 3; script -qa -m ${format} -T timing -O out -c 'echo ${text} # secret'`;
    const command = `${record(30, 'Script done on x')}; ${record(20, 'two')}`;
    const args = ['-c', 'mkfifo in; script -qc "$0" /dev/null <> in', command];
    execFileSync('sh', args, { cwd, stdio: 'ignore' });
    const [out, timing] = ['out', 'timing'].map((name) => readFileSync(join(cwd, name)));
    rmSync(cwd, { recursive: true });
    const script = '@size 30x3\nScript done on x\\r\\n\n@resize 20x3\ntwo\\r\\n\n';
    expect(read(out)).toBe(script);
    const timed = importScript(out, { timing: timing.toString() }).script;
    const events = timed.events.filter(({ type }) => type === 'resize');
    expect(formatScript({ ...timed, events })).toBe(script);
  });
});
