// A link's position, and --at, in every command.
import { afterEach, beforeEach, expect, it } from 'vitest';
import { readLink } from '../../engine/lab/link/index.ts';
import { Sandbox } from './support.ts';

const SHOWN = '0123456789\\e[K';
const TEXT = `@size 10x2\n${SHOWN}\n@wait 1000\n\\e[H\\e[2J\\e[?25l\\e[?25hok\\e[?25l\n`;
const WHOLE = `#script=${encodeURIComponent(TEXT)}`;
const LINK = `${WHOLE}&at=13`;

let box: Sandbox;
beforeEach(() => void (box = new Sandbox()));
afterEach(() => box.dispose());

const vtlab = (words: string, file: string) => box.run(words.split(' ').toSpliced(1, 0, file));

it.each([
  ['run', /^012345678\n\n$/, 0],
  ['compare --with xterm.js', /^DIFFERS: After step 2 \(byte 13\)/, 1],
  ['shrink --with xterm.js', /\\e\[K\n$/, 0],
  ['convert --to text', /^012345678\n\n$/, 0],
  ['convert --to printf', /^printf '0123456789\\033\[K'/, 0],
  [
    'convert --to report --with xterm.js',
    /^## After step 2 \(byte 13\)[^]*9\\e\[K\n[^]*&at=13&/,
    0,
  ],
  ['explain', /^1 .*\n2 .*\n$/, 0],
  ['lint', /^(?![^]*left-cursor-hidden)/, 1],
  ['blame 1,1', /^cell 1,1 after step 2: "0"/, 0],
])('%s stops where the link does', async (words, stdout, status) => {
  expect(await vtlab(words, LINK)).toMatchObject({ stdout: expect.stringMatching(stdout), status });
});

it('takes --at over the link, and says when the link chose', async () => {
  expect((await vtlab('run', LINK)).stderr).toContain('byte 13 of 40');
  expect(await vtlab('run --at end', LINK)).toEqual({ stdout: 'ok\n\n', stderr: '', status: 0 });
  expect((await vtlab('run --at 3', LINK)).stdout).toBe('012\n\n');
  expect((await vtlab('run --at last-frame', WHOLE)).stdout).toBe('012345678\n\n');
  expect(await vtlab('run --at 41', WHOLE)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no byte 41'),
  });
});

it('puts the position into a link, which keeps the whole script', async () => {
  const { stdout } = await vtlab('convert --to link --at last-frame', WHOLE);
  expect(readLink(stdout)).toEqual({ text: TEXT, view: { at: { offset: 13, resizes: 0 } } });
});

it('checks an @expect that stands past the position', async () => {
  const file = box.file('late.vt', 'ab\n@expect row 1 "nope"');
  expect(await vtlab('run --at 1', file)).toMatchObject({
    stdout: expect.stringMatching(/^a\n/),
    status: 1,
  });
});

it('prints the scrollback on request', async () => {
  const file = box.file('long.vt', '@size 5x2\na\\r\\nb\\r\\nc\\r\\nd');
  expect((await vtlab('run --scrollback', file)).stdout).toBe('a\nb\nc\nd\n');
  expect(JSON.parse((await vtlab('run --scrollback --json', file)).stdout).scrollbackLines).toEqual(
    ['a', 'b'],
  );
});
