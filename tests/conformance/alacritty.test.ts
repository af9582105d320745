// The values follow from Alacritty's source and from pictures of its window, in 0.11 and 0.17.
import { rmSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { alacritty } from '../../bridge/backends/alacritty/index.ts';
import { BackendPool } from '../../engine/lab/compare/pool.ts';
import { scriptOfParts } from '../../engine/lab/script/feed.ts';
import { testRig, useCommand } from './rig.ts';
import { useTerminals } from './terminals.ts';

const terminals = useTerminals();
const { run, need, show } = terminals;

testRig('alacritty', terminals);

it('gives clusters, and wide characters that edits have cut', async (test) => {
  await need(test, 'alacritty');
  const rows = ['e\u0301⚠️k', '中x\r\x1b[P', '中x\x1b[2G\x1b[P', '漢字\x1b[2G\x1b[@'];
  expect(await show('alacritty', rows.join('\r\n'))).toMatchObject({
    lines: ['e\u0301⚠️k', ' x', '中x', '漢 字'],
    cells: { 1: ['e\u0301', '⚠️', 'k'], 3: ['中', 'x'], 4: ['漢', '', ' ', '字', ''] },
  });
});

it('gives the colours that were set, even to what they were', async (test) => {
  await need(test, 'alacritty');
  const { replies } = await show('alacritty', '\x1b]4;1;?\x07');
  const red = replies!.replace(/.*rgb:(..)..\/(..)..\/(..).*/s, '#$1$2$3');
  const bytes = `\x1b]4;1;${red};2;#010203;200;#040506\x07\x1b]104;2\x07\x1b]12;#070809\x07`;
  const { colors } = await show('alacritty', bytes);
  expect(colors).toEqual({ 1: red, 200: '#040506', cursor: '#070809' });
});

it("keeps one script's clipboard from the next", async (test) => {
  await need(test, 'alacritty');
  await show('alacritty', '\x1b]52;c;aGk=\x07');
  expect((await show('alacritty', '\x1b]52;c;?\x07')).replies).not.toContain('aGk=');
});

it.for([
  ['one column', ['a', { cols: 1, rows: 4 }]],
  ['a resize inside a sequence that is held back', ['\x1b[?2026h\x1b[2', { cols: 5, rows: 4 }]],
] as const)('cannot show %s', async ([, parts], test) => {
  await need(test, 'alacritty');
  const script = scriptOfParts({ cols: 10, rows: 4 }, [...parts]);
  expect(await run('alacritty', script)).toMatchObject({ status: 'cannot-show' });
});

it('reports a panic that the process outlives, and then works again', async (test) => {
  await need(test, 'alacritty');
  const { box } = useCommand(test, 'alacritty');
  const flag = box.file('panic', '');
  const standIn = `#!/bin/sh
    [ "$1" != --version -a -e ${flag} ] || exec ${process.env.VTLAB_ALACRITTY || 'alacritty'} "$@"
    printf "thread 'PTY reader' panicked at a.rs:1:2:\\nno such row\\n" >&2; exec sleep 600`;
  vi.stubEnv('VTLAB_ALACRITTY', box.file('alacritty.sh', standIn, 0o700));
  const pool = new BackendPool([alacritty]);
  test.onTestFinished(() => pool.close());
  const script = scriptOfParts({ cols: 5, rows: 1 }, ['a']);
  expect(await pool.run('alacritty', script)).toMatchObject({
    status: 'crashed',
    reason: expect.stringContaining('it panicked at a.rs:1:2: no such row'),
  });
  rmSync(flag);
  expect(await pool.run('alacritty', script)).toMatchObject({ lines: ['a'] });
});
