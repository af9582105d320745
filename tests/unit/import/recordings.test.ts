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
  '{"version":3,"term":{"cols":9,"rows":3},"title":"T"}\n# note\n[0.5,"o","a\\n"]\n[0.25,"r","5x2"]\n[0,"i","q"]\n[0.25,"o","é"]\n[0,"x","0"]\n';
const WITH_EVENTS =
  '@title T\n@size 9x3\n@wait 500\na\\n\n@wait 250\n@resize 5x2\n@input "q"\n@wait 250\né\n';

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
    ['raw bytes', Buffer.from('\x1b[m\xff\n', 'latin1'), '@size 80x24\n\\e[m\\xff\\n\n'],
    ['plain output', 'a\nb', '@size 80x24\na\\n\nb\n'],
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
