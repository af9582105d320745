// What must hold of the way that Alacritty and zellij are run and read, whatever their version.
import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, type TestContext } from 'vitest';
import { readProc } from '../../bridge/pty/processes.ts';
import { scriptOfParts } from '../../engine/lab/script/feed.ts';
import { eventually, Sandbox } from '../bridge/support.ts';
import type { useTerminals } from './terminals.ts';

/** The command in a sandbox, whose temporary folder shows what a terminal starts and leaves. */
export function useCommand(test: TestContext, name: string) {
  const box = new Sandbox();
  test.onTestFinished(() => box.dispose());
  const variable = `VTLAB_${name.toUpperCase()}`;
  const env = { TMPDIR: join(box.folder, 't'), [variable]: process.env[variable] ?? '' };
  mkdirSync(env.TMPDIR);
  const started = () =>
    readdirSync('/proc')
      .map((pid) => ({ pid: Number(pid), environ: readProc(Number(pid), 'environ') }))
      .filter(({ environ }) => environ.includes(`HOME=${env.TMPDIR}/vtlab-`));
  return { box, env, started };
}

export function testRig(name: string, { run, need, show }: ReturnType<typeof useTerminals>) {
  it.for([
    ['a CSI', '\x1b[2;'],
    ['a colour', '\x1b]4;200;#010203'],
    ['a DCS', '\x1bPztext;98'],
    ['a character', Uint8Array.of(0xe4, 0xb8)],
    ['a synchronized update', '\x1b[?2026h\x1bP=1s\x1b\\'],
  ] as const)('is read truly inside %s', async ([, ending], test) => {
    await need(test, name);
    const shown = await show(name, 'a\r\nbc', ending);
    expect(shown).toMatchObject({ lines: ['a', 'bc', '', ''], cursor: { row: 2, col: 3 } });
    expect([shown.colors, shown.replies]).toEqual([{}, '']);
  });

  it("keeps bytes and resizes in order, and gives only the script's replies", async (test) => {
    await need(test, name);
    const shown = await show(
      name,
      `${'line\r\n'.repeat(20_000)}\x1b[2J\x1b[?2026h\x1bP=1s\x1b\\\x1b[18t`,
      { cols: 7, rows: 3 },
      '\x1b[18t\x1b[5n\x1b[2',
      { cols: 6, rows: 5 },
      ';2H',
      Uint8Array.of(0xe4),
      { cols: 8, rows: 5 },
      Uint8Array.of(0xb8, 0xad),
      '\x1b[6n',
    );
    expect(shown).toMatchObject({ cols: 8, rows: 5, cursor: { row: 2, col: 4 } });
    expect(shown.replies).toBe('\x1b[8;4;10t\x1b[8;3;7t\x1b[0n\x1b[2;4R');
  });

  it('gives styles, columns, and the cursor from the corner of the screen', async (test) => {
    await need(test, name);
    const { styles, cells, cursor } = await show(
      name,
      '\x1b[1;91ma\x1b[0;4:3;58:5:3;38;2;1;2;3mb\x1b[0;7;48;5;200m中\x1b[m',
      '\x1b]8;;http://a\x07c\x1b]8;;\x07\td\x1b[2;4r\x1b[?6h\x1b[2;2H',
    );
    const curly = { underline: true, underlineStyle: 'curly', underlineColor: 3, fg: '#010203' };
    expect(styles?.runs).toEqual([
      { row: 1, col: 1, length: 1, style: { bold: true, fg: 9 } },
      { row: 1, col: 2, length: 1, style: curly },
      { row: 1, col: 3, length: 2, style: { inverse: true, bg: 200 } },
      { row: 1, col: 5, length: 1, style: { link: true } },
    ]);
    expect(cells).toEqual({ 1: ['a', 'b', '中', '', 'c', ' ', ' ', ' ', 'd'] });
    expect(cursor).toEqual({ row: 3, col: 2 });
  });

  it.for([
    ['\x1b[?25l', { cursorVisible: false }],
    ['\x1b[?25l\x1b[?25h', { cursorVisible: true, cursorShape: 'block' }],
    ['\x1b[3 q', { cursorVisible: true, cursorShape: 'underline' }],
    ['\x1b[?1049h\x1b[41m\x1b[2J\x1b[6 q', { cursorVisible: true, cursorShape: 'bar' }],
  ] as const)('gives the looks of the cursor, case %#', async ([bytes, looks], test) => {
    await need(test, name);
    expect(await show(name, bytes)).toMatchObject(looks);
  });

  it('gives the scrollback by rows, with its blank ones and its styles', async (test) => {
    await need(test, name);
    const shown = await show(name, '\n\x1b[41m\x1b[K\x1b[m\n0123456789  \r\nabcdefghijk\r\n\n\n');
    expect(shown.scrollback).toEqual(['', '', '0123456789', '', 'abcdefghij']);
    expect(shown.styles?.runs).toEqual([{ row: -4, col: 1, length: 10, style: { bg: 1 } }]);
  });

  it('gives the newest 1,000 rows behind the alternate screen, if asked', async (test) => {
    await need(test, name);
    const lines = Array.from({ length: 2050 }, (_, n) => String(n));
    const script = scriptOfParts({ cols: 9, rows: 2 }, [lines.join('\r\n'), '\x1b[?1049h\x1b[Hx']);
    const scrollback = lines.slice(-1002, -2);
    expect(await run(name, script)).toMatchObject({ lines: ['x', ''], scrollback });
    const without = await run(name, script, { scrollback: false });
    expect(without).toMatchObject({ lines: ['x', ''] });
    expect(without).not.toHaveProperty('scrollback');
  });

  it('shows the widest and the tallest screen', async (test) => {
    await need(test, name);
    for (const [cols, rows] of [
      [1000, 2],
      [2, 500],
    ]) {
      const shown = await run(name, scriptOfParts({ cols, rows }, ['\x1b[9999;9999H\bx']));
      expect(shown).toMatchObject({ cursor: { row: rows, col: cols } });
      expect(shown.status === 'ok' && shown.lines.at(-1)).toBe('x'.padStart(cols - 1));
    }
  });

  it('says how to get it', async (test) => {
    const { box } = useCommand(test, name);
    const missing = { [`VTLAB_${name.toUpperCase()}`]: join(box.folder, 'none') };
    const { stdout } = await box.run(['compare', '--json', '--with', name, '-'], 'a', missing);
    expect(JSON.parse(stdout).results[name]).toMatchObject({
      status: 'missing',
      reason: expect.stringMatching(`install .*${name}`),
    });
  });

  it("reads none of the user's settings, reaches no file, and leaves nothing", async (test) => {
    await need(test, name);
    const { box, env, started } = useCommand(test, name);
    const config = join(box.folder, '.config');
    mkdirSync(join(config, name), { recursive: true });
    const spy = box.file('spy', `#!/bin/sh\ntouch ${box.folder}/reached\n`, 0o700);
    box.file(`.config/${name}/alacritty.yml`, `bell: { command: ${spy} }`);
    box.file(`.config/${name}/alacritty.toml`, `bell.command = "${spy}"`);
    const kdl = box.file(`.config/${name}/config.kdl`, `copy_command "${spy}"`);
    const users = { XDG_CONFIG_HOME: config, ZELLIJ_CONFIG_FILE: kdl, SHELL: spy, BROWSER: spy };
    const before = readdirSync(box.folder, { recursive: true });
    const script = `a\\a\\e[i\\e]52;c;aGk=\\a\\e]9;hi\\a\\e]777;notify;a;b\\a\\e]7;file://${spy}\\a`;
    const args = ['compare', '--json', '--with', name, '--from', 'vt', '-'];
    const { stdout } = await box.run(args, script, { ...env, ...users });
    expect(JSON.parse(stdout).verdict).toBe('AGREES');
    await eventually(() => started().length === 0, 'the terminal has ended');
    expect(readdirSync(box.folder, { recursive: true })).toEqual(before);
  });

  it("has none of the user's environment, and ends while busy if vtlab is killed", async (test) => {
    await need(test, name);
    const { box, env, started } = useCommand(test, name);
    const users = {
      DISPLAY: `${box.folder}/display:0`,
      WAYLAND_DISPLAY: `${box.folder}/wayland`,
      DBUS_SESSION_BUS_ADDRESS: `unix:path=${box.folder}/bus`,
      XDG_RUNTIME_DIR: `${box.folder}/run`,
      ZELLIJ_SESSION_NAME: 'users-session',
    };
    const file = box.file('busy.vt', 'a\\e[65535b'.repeat(2000));
    const child = box.spawn(['compare', '--timeout', '600', '--with', name, file], {
      ...env,
      ...users,
    });
    // The fourteenth field is the time that it has worked, in hundredths of a second.
    const isBusy = ({ pid }) => Number(readProc(pid, 'stat').split(' ')[13]) > 40;
    await eventually(() => started().some(isBusy), 'it is busy');
    const environs = started().map(({ environ }) => environ);
    for (const value of Object.values(users)) expect(environs.join()).not.toContain(value);
    child.kill('SIGKILL');
    await once(child, 'exit');
    await eventually(() => started().length === 0, 'the terminal has ended');
  });
}
