// The values follow from zellij's source, and from its own answers to queries.
import { expect, it } from 'vitest';
import { scriptOfParts } from '../../engine/lab/script/feed.ts';
import { testRig } from './rig.ts';
import { useTerminals } from './terminals.ts';

const terminals = useTerminals();
const { run, need, show } = terminals;

testRig('zellij', terminals);

it('keeps wrapped rows apart, down to a screen of one cell', async (test) => {
  await need(test, 'zellij');
  expect((await show('zellij', '0123456789ab')).lines).toEqual(['0123456789', 'ab', '', '']);
  expect(await run('zellij', scriptOfParts({ cols: 1, rows: 1 }, ['abc']))).toMatchObject({
    lines: ['c'],
    scrollback: ['a', 'b'],
  });
});

it('gives the scrollback after a line feed below the margins', async (test) => {
  await need(test, 'zellij');
  expect((await show('zellij', 'a\n\n\n\n\x1b[1;2r\x1b[4H\n')).scrollback).toEqual(['a']);
});

it('gives true columns on a screen too narrow to measure on, and no marks', async (test) => {
  await need(test, 'zellij', '0.43');
  const shown = await run('zellij', scriptOfParts({ cols: 3, rows: 1 }, ['中e\u0301']));
  expect(shown).toMatchObject({ cells: { 1: ['中', '', 'e'] } });
});

it('does not say that a cursor shows while it waits to wrap', async (test) => {
  await need(test, 'zellij');
  expect((await show('zellij', '0123456789')).cursorVisible).toBeUndefined();
  expect((await show('zellij', '0123456789\x1b[?25l')).cursorVisible).toBe(false);
});

it("gives the colours that it draws by their value, and answers with its display's", async (test) => {
  await need(test, 'zellij', '0.43');
  const bytes = '\x1b]4;1;#010203\x07\x1b]4;200;#040506\x07\x1b]11;#070809\x07\x1b]10;?\x07';
  const { colors, replies } = await show('zellij', bytes);
  expect([colors, replies]).toEqual([{ 200: '#040506' }, '\x1b]10;rgb:ffff/ffff/ffff\x07']);
});

it.for([
  ['a cursor below the screen', ['\x1b[?1049h\x1b[4H', { cols: 10, rows: 2 }]],
  ['a resize inside a sequence that holds a line feed', ['\x1b[2\n', { cols: 5, rows: 4 }, 'C']],
] as const)('cannot show %s', async ([, parts], test) => {
  await need(test, 'zellij', '0.43');
  const script = scriptOfParts({ cols: 10, rows: 4 }, [...parts]);
  expect(await run('zellij', script)).toMatchObject({ status: 'cannot-show' });
});

it('reports a crash, and then works again', async (test) => {
  await need(test, 'zellij', '0.43');
  // It erases in a row that it has not made yet.
  const script = scriptOfParts({ cols: 10, rows: 4 }, ['\x1b[B\x1b[1K']);
  expect(await run('zellij', script)).toMatchObject({
    status: 'crashed',
    reason: expect.stringMatching(/^it panicked at \S+grid\.rs:\d+: called `Option::unwrap/),
  });
  expect((await show('zellij', 'a')).lines[0]).toBe('a');
});
