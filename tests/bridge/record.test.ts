// `vtlab record` on a PTY whose terminal is the engine, and once in real tmux.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { Pty } from '../../bridge/pty/pty.ts';
import { OwnReplies, profileFor } from '../../bridge/record/identity.ts';
import { parseScript } from '../../engine/lab/script/index.ts';
import { Terminal, type TerminalOptions } from '../../engine/terminal/index.ts';
import { needs } from '../support/needs.ts';
import { cli } from '../support/paths.ts';
import { it } from './fixture.ts';
import { eventually, type Sandbox } from './support.ts';

const RECORD = `'${process.execPath}' '${cli}' record`;

/** `ahead` is typed just before the terminal's first reply. Status 99 says that the tty was left changed. */
function start(box: Sandbox, args: string, options: TerminalOptions & { ahead?: string } = {}) {
  const command = `a=$(stty -g); sh -c 'echo $$ >pid; exec "$@"' - ${RECORD} ${args}
    status=$?; [ "$a" = "$(stty -g)" ] || status=99; exit $status`;
  const size = { cols: 60, rows: 10 };
  const send = (input: string | Uint8Array) => void pty.write(Buffer.from(input));
  let { ahead = '' } = options;
  const terminal = new Terminal({
    ...size,
    onReply(bytes) {
      send(ahead);
      ahead = '';
      send(bytes);
    },
    ...options,
  });
  const output: Buffer[] = [];
  const env = { ...box.env, TERM: 'users-own', SHELL: '/bin/sh', PS1: 'ready> ' };
  const pty: Pty = new Pty(
    { file: '/bin/sh', args: ['-c', command], cwd: box.folder, env },
    size,
    (bytes) => {
      output.push(bytes);
      terminal.write(bytes);
    },
  );
  const read = (name: string) => readFileSync(join(box.folder, name), 'latin1');
  return {
    ...{ terminal, send, read, pty },
    output: () => Buffer.concat(output).toString('latin1'),
    shows: (text: string) => eventually(() => terminal.lines().join('\n').includes(text), text),
    status: async () => Object.values(await pty.exited)[0],
  };
}

const settingsOf = (terminal: Terminal) => {
  const { modes, keyboard, margins, altScreen, sgr } = terminal.state();
  return { modes, keyboard, margins, altScreen, sgr };
};

/** Runs a command on a PTY, closes that once the command prints `up`, and prints its status. */
const HANG_UP = `import os, pty, sys
pid, fd = pty.fork()
if pid == 0: os.execv(sys.argv[1], sys.argv[1:])
seen = b''
while b'up!' not in seen: seen += os.read(fd, 1024)
os.close(fd)
print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))`;

describe('vtlab record', () => {
  it('keeps the run and exits as after SIGHUP when its terminal is closed', ({ box, skip }) => {
    needs({ skip }, 'python3');
    const { folder, env } = box;
    const record = [
      process.execPath,
      cli,
      'record',
      'a.vt',
      '--',
      'sh',
      '-c',
      'echo up!; sleep 60',
    ];
    const status = execFileSync('python3', ['-c', HANG_UP, ...record], { cwd: folder, env });
    expect(String(status)).toBe('129\n');
    expect(readFileSync(join(folder, 'a.vt'), 'utf8')).toContain('up!');
  });

  it('passes bytes through unchanged, and names the terminal', async ({ box }) => {
    const bytes = 'a\nb\xff\x1b]0;t\x07\0' + 'flood '.repeat(50_000);
    box.file('bytes', Buffer.from(bytes, 'latin1'));
    const run = start(
      box,
      `a.vt --json -- sh -c 'stty -opost; cat bytes; echo $TERM; exit 7' secret >json`,
      { profile: 'kitty', dark: false },
    );
    expect(await run.status()).toBe(7);
    const printed = `${bytes}users-own\n`;
    expect(run.output().split('\x1b[c')[1].startsWith(printed)).toBe(true);
    const text = run.read('a.vt');
    const script = parseScript(text);
    expect(Buffer.from(script.bytes).toString('latin1') === printed).toBe(true);
    expect(script).toMatchObject({ title: 'sh', profile: 'kitty', theme: 'light' });
    expect(text).toMatch(/^# Terminal: kitty\(/m);
    expect(text).not.toContain('secret');
    expect(statSync(join(box.folder, 'a.vt')).mode & 0o777).toBe(0o600);
    expect(JSON.parse(run.read('json'))).toMatchObject({ saved: true, cols: 60, exit_code: 7 });
  });

  it('gives the program what was typed ahead, and one reply to its own query', async ({ box }) => {
    const program = String.raw`read line; stty raw -echo; printf "\033[>c<>"; head -c 13 >got; echo "$line" >>got`;
    const run = start(box, `a.vt -- sh -c '${program}'`, { profile: 'tmux', ahead: 'early\r' });
    await run.shows('<>');
    run.send('pwd');
    expect(await run.status()).toBe(0);
    expect(run.read('got')).toBe('\x1b[>84;0;0cpwdearly\n');
    expect(run.read('a.vt')).not.toMatch(/@input|pwd/);
  });

  it('records the shell, its resizes and, on request, its input', async ({ box }) => {
    const run = start(box, 'a.vt --record-input');
    await run.shows('ready>');
    run.terminal.resize(50, 8);
    run.pty.device.resize({ cols: 50, rows: 8 });
    await eventually(() => run.read('a.vt').includes('@resize 50x8'), 'the resize is written');
    run.send('stty size; exit\r');
    expect(await run.status()).toBe(0);
    expect(run.terminal.lines()).toContain('8 50');
    expect(run.read('a.vt')).toContain('@input "stty size; exit\\r"');
  });

  it.for([
    ['the program is killed', 'kill -9 $$', 137],
    ['vtlab is terminated', 'kill $PPID; sleep 60', 143],
  ] as const)('gives the terminal back when %s', async ([, ending, status], { box }) => {
    const mess = String.raw`\033[31mone\n\033[>1u\033[?1049h\033[?1003h\033[?25l\033[2;5r\033[>3ufull\033]0;cut`;
    const run = start(box, `a.vt -- sh -c 'printf "${mess}"; ${ending}'`);
    run.terminal.write('prompt\r\n');
    const before = settingsOf(run.terminal);
    expect(await run.status()).toBe(status);
    expect(settingsOf(run.terminal)).toEqual(before);
    expect(run.terminal.lines().slice(0, 3)).toEqual([
      'prompt',
      'one',
      expect.stringContaining('SIG'),
    ]);
    expect(run.read('a.vt')).not.toContain('1049l');
  });

  it('goes on in a terminal that answers nothing', async ({ box }) => {
    const run = start(box, 'a.cast -- echo hi', { onReply() {} });
    expect(await run.status()).toBe(0);
    const header = JSON.parse(run.read('a.cast').split('\n')[0]);
    expect(header.vtlab).toMatchObject({ terminal: 'unknown, as it did not answer' });
  });

  it('refuses a file that is there, and a missing file name', async ({ box }) => {
    box.file('a.vt', 'precious');
    const run = start(box, 'a.vt -- touch ran');
    expect(await run.status()).toBe(2);
    expect([run.read('a.vt'), existsSync(join(box.folder, 'ran'))]).toEqual(['precious', false]);
    expect((await box.run(['record', '--', 'vim'])).stderr).toContain('before the --');
  });

  it('drops a late reply of its own, but not one that the program asked for', () => {
    const background = '\x1b]11;rgb:0/0/0\x07';
    const [late, asked] = [new OwnReplies(), new OwnReplies()];
    for (const replies of [late, asked]) expect(replies.takeFrom('a\x1b[?1;2cb')).toBe('ab');
    expect(late.takeFrom(`c${background}${background}`)).toBe(`c${background}`);
    asked.noteOutput(Buffer.from('\x1b]11;?\x07'));
    expect(asked.takeFrom(background)).toBe(background);
  });

  it.for([
    ['XTerm(412)', '64', '41;412;0', 'xterm'],
    [null, '1;2', '0;276;0', 'xterm.js'],
    ['VTE(8400)', '61', '61;8400;1', 'default'],
    [null, '1;2', '1;95;0', 'default'],
  ])('takes %s, %s, %s for the profile %s', ([xtversion, da1, da2, profile]) => {
    expect(profileFor({ xtversion, da1, da2, theme: null, cursor: null })).toBe(profile);
  });

  it('is answered by real tmux', async ({ box, skip }) => {
    needs({ skip }, 'tmux');
    const socket = join(box.folder, 'socket');
    const line = `${RECORD} a.vt -- echo hi; touch done`;
    const options = { cwd: box.folder, env: box.env };
    execFileSync('tmux', ['-S', socket, 'new', '-d', '-x', '50', '-y', '9', line], options);
    await eventually(() => existsSync(join(box.folder, 'done')), 'it has ended');
    const script = parseScript(readFileSync(join(box.folder, 'a.vt'), 'utf8'));
    expect(script).toMatchObject({ profile: 'tmux', size: { cols: 50 } });
    expect(Buffer.from(script.bytes).toString()).toBe('hi\r\n');
  });
});
