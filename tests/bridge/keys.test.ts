// `vtlab keys`: its table, a pipe, and a PTY whose terminal is the engine.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { InputReader } from '../../bridge/keys/reader.ts';
import { Pty } from '../../bridge/pty/pty.ts';
import { readLink } from '../../engine/lab/link/index.ts';
import { encodeKey, Terminal } from '../../engine/terminal/index.ts';
import { cli } from '../support/paths.ts';
import { it } from './fixture.ts';
import type { Sandbox } from './support.ts';

const keys = (args: string[], input = '') =>
  spawnSync(process.execPath, [cli, 'keys', ...args], { input, encoding: 'utf8' });

function settingsOf(terminal: Terminal) {
  const { modes, keyboard } = terminal.state();
  return { modes, keyboard };
}

/** After the command, the shell reads one byte: a full stop, unless something was left unread. */
function start(box: Sandbox, args: string, before = '') {
  const command = `a=$(stty -g); sh -c 'echo $$ >pid; exec "$@"' - '${process.execPath}' '${cli}' keys ${args}
    status=$?; [ "$a" = "$(stty -g)" ] || status=99; stty raw -echo; printf '\\0'; head -c 1 >next; exit $status`;
  const size = { cols: 120, rows: 20 };
  const terminal: Terminal = new Terminal({
    ...size,
    quirks: { 'modern-reports': true },
    onReply: (bytes) => pty.write(Buffer.from(bytes)),
  });
  terminal.write(before);
  const found = settingsOf(terminal);
  const send = (input: string) => void pty.write(Buffer.from(input));
  let onOutput = () => {};
  const launch = { file: '/bin/sh', args: ['-c', command], cwd: box.folder, env: box.env };
  const pty = new Pty(launch, size, (bytes) => {
    terminal.write(bytes);
    if (bytes.includes(0)) send('.');
    onOutput();
  });
  const read = (name: string) => readFileSync(join(box.folder, name), 'utf8');
  return {
    terminal,
    send,
    pid: () => Number(read('pid')),
    tap(key: string) {
      const state = terminal.state();
      send(encodeKey(key, state) + encodeKey(key, state, { type: 'release' }));
    },
    shows: (text: string) =>
      new Promise<void>((resolve) => {
        onOutput = () => void (terminal.lines().some((line) => line.includes(text)) && resolve());
        onOutput();
      }),
    async ended() {
      const ending = await pty.exited;
      expect([settingsOf(terminal), read('next')]).toEqual([found, '.']);
      return 'exit_code' in ending && ending.exit_code;
    },
  };
}

describe('vtlab keys', () => {
  it('gives a key under each mode, with a link', () => {
    const [{ key, modes, link }] = JSON.parse(keys(['Shift+Enter', '--json']).stdout);
    expect(key).toBe('S-Enter');
    expect(modes[0]).toMatchObject({ bytes: '\\r', collisions: expect.arrayContaining(['Enter']) });
    expect(modes[5]).toMatchObject({
      enable: '\\e[>3u',
      bytes: '\\e[13;2u',
      release: '\\e[13;2:3u',
    });
    expect(readLink(link).view.keys).toEqual({ view: 'keys', key });
    expect(keys(['a', 'Nope'])).toMatchObject({ status: 2, stdout: '' });
  });

  it('decodes a pipe', () => {
    expect(keys([], '\x1b[13;2u\x1b').stdout).toMatch(
      /^\\e\[13;2u +the key S-Enter\n\\e +the key Escape/,
    );
    expect(keys(['--mouse']).status).toBe(2);
  });

  it('reads the same wherever the input is cut', () => {
    const parts = [
      '\x1b[13;2u',
      '\xc3\xa9',
      '\x1bOP',
      '\x1b[M \xe0\xc3',
      '\x1b[200~a\x1b[A\x1b[201~',
      '\x1b]11;rgb:0/0/0\x1b\\',
      '\x1b\xe2\x82\xac',
      '\x1b',
    ];
    const input = parts.join('');
    for (let cut = 0; cut <= input.length; cut++) {
      const reader = new InputReader();
      const events = [
        ...reader.read(input.slice(0, cut)),
        ...reader.read(input.slice(cut)),
        ...reader.flush(),
      ];
      expect(events.map(({ bytes }) => bytes.toString('latin1'))).toEqual(parts);
    }
  });

  it.for(['legacy', 'application', 'modify-other-keys-2', 'kitty-31'])(
    'quits on Ctrl+C under %s, and puts back the modes that it found',
    async (mode, { box }) => {
      const before = '\x1b[?1;1003;1015;2004h\x1b[>4;1m\x1b[>5u';
      const run = start(box, `--mode ${mode} --mouse --paste --focus`, before);
      await run.shows('Quit with Ctrl+C');
      expect(run.terminal.state()).toMatchObject({
        modes: { '?1': mode === 'application', '?1002': true, '?1006': true, '?1004': true },
        keyboard: { kittyFlags: mode === 'kitty-31' ? 31 : 0 },
      });
      run.tap('Escape');
      await run.shows('the key Escape');
      run.tap('NumLock-C-c');
      expect(await run.ended()).toBe(0);
    },
  );

  it('quits on Space three times', async ({ box }) => {
    const run = start(box, '--mode kitty-31');
    await run.shows('Quit with');
    for (let n = 0; n < 3; n++) run.tap('Space');
    expect(await run.ended()).toBe(0);
  });

  it('gives the terminal back on a signal', async ({ box }) => {
    const run = start(box, '--mode kitty-3 --mouse');
    await run.shows('Quit with');
    process.kill(run.pid(), 'SIGTERM');
    expect(await run.ended()).toBe(143);
  });

  it('gives the terminal back when it cannot write', async ({ box }) => {
    const run = start(box, '--mode application --focus 1</dev/null');
    await run.shows('Quit with');
    run.send('a');
    expect(await run.ended()).toBe(2);
  });
});
