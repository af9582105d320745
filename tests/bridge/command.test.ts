import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { parseScript, runScript } from '../../engine/lab/script/index.ts';
import { needs } from '../support/needs.ts';
import { it } from './fixture.ts';
import * as programs from './programs.ts';
import { rowsOf } from './support.ts';

const size = ({ cols, rows }) => ['--cols', `${cols}`, '--rows', `${rows}`];

describe('vtlab session', () => {
  it.for(programs.FULL_SCREEN_PROGRAMS)(
    'drives $name',
    async ({ name, cmd, quit }, { box, skip }) => {
      needs({ skip }, name);
      box.file('entries.txt', programs.NUMBERED_LINES);
      expect(await box.session('start', 'a', '--cmd', cmd, ...size(programs.START))).toMatchObject({
        stdout: 'a\n',
        status: 0,
      });
      expect((await box.session('wait-regex', 'a', 'entry 9')).stderr).toMatch(
        /^# matched=True alive=True/,
      );

      const inside = await box.session('snapshot', 'a');
      expect(inside.stdout).toMatch(/^\[screen 10x60\] cursor=r\d+c\d+ {2}alt_screen/);
      expect(inside.stderr).toMatch(/^# hash=\d+ visual_hash=\d+ alive=True alt_screen=True\n$/);

      const refused = await box.session('resize', 'a', ...size({ cols: 99999, rows: 99999 }));
      expect(refused.status).toBe(1);
      expect(refused.stderr).toMatch(/^error: .*1,000 columns.*500 rows.*100,000 cells\n$/);
      expect(await box.session('alive', 'a')).toMatchObject({ stdout: 'alive\n', status: 0 });

      const resized = await box.session('resize', 'a', ...size(programs.RESIZED), '--json');
      expect(JSON.parse(resized.stdout)).toEqual({ ok: true, sid: 'a', cols: 40, rows: 14 });
      expect(
        (await box.session('wait-regex', 'a', programs.SHOWN_WHEN_RESIZED, '--check')).status,
      ).toBe(0);

      await box.session('send-text', 'a', quit);
      const after = JSON.parse((await box.session('wait-regex', 'a', '^14 40$', '--json')).stdout);
      expect(after).toMatchObject({ size: programs.RESIZED, hints: { alt_screen: false } });
      expect(rowsOf(after)).toEqual(programs.PRIMARY_SCREEN_AFTER);

      const script = parseScript((await box.session('export', 'a')).stdout);
      expect(script.events.filter(({ type }) => type !== 'wait')).toMatchObject([
        { type: 'resize', ...programs.RESIZED },
      ]);
      expect(runScript(script).terminal.lines().filter(Boolean)).toEqual(
        programs.PRIMARY_SCREEN_AFTER,
      );

      expect((await box.session('close', 'a')).status).toBe(0);
      expect(readdirSync(box.home)).toEqual([]);
      await box.nothingIsLeft();
    },
  );

  it("gives the program the caller's folder and environment, not the daemon's", async ({ box }) => {
    await box.run(['session', 'start', '--cmd', 'cat'], '', { WHO: 'launcher' });
    mkdirSync(join(box.folder, 'a b'));
    const cmd = 'echo "$WHO|$EXTRA|$TERM|$COLORTERM|$LANG|$COLUMNS|${PWD##*/}"';
    await box.run(
      ['session', 'start', '--id', 'b', '--cmd', cmd, '--cwd', 'a b', '--env', 'EXTRA=x=y z'],
      '',
      { WHO: 'caller', COLUMNS: '5' },
    );
    expect((await box.session('wait', 'b')).stdout).toMatch(
      /\| caller\|x=y z\|xterm-256color\|truecolor\|\w+\.UTF-8\|\|a b$/m,
    );
  });

  it('keeps its secret in a private file in a private folder', async ({ box }) => {
    await box.session('start', 'a', '--cmd', 'cat');
    expect(statSync(box.home).mode & 0o777).toBe(0o700);
    expect(
      readdirSync(box.home).map((name) => statSync(join(box.home, name)).mode & 0o777),
    ).toEqual([0o600]);
  });

  it('has one daemon, however many start at once', async ({ box }) => {
    await Promise.all([...'abcde'].map((id) => box.session('start', id, '--cmd', 'cat')));
    const { sessions } = JSON.parse((await box.run(['session', 'list', '--json'])).stdout);
    expect(sessions.map(({ sid }) => sid).sort()).toEqual([...'abcde']);
  });

  it('treats a timeout as an outcome, unless told to check', async ({ box }) => {
    await box.session('start', 'a', '--cmd', 'cat');
    const wait = ['wait-regex', 'a', 'never', '--timeout-ms', '50'] as const;
    expect(await box.session(...wait)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^# matched=False alive=True/),
    });
    expect((await box.session(...wait, '--check')).status).toBe(1);
  });

  it('reads text from standard input, and records it only when asked to', async ({ box }) => {
    for (const [id, flags] of [
      ['a', []],
      ['b', ['--record-input']],
    ] as const) {
      await box.session(
        'start',
        id,
        '--cmd',
        'stty -echo; echo ready; read word; echo "${#word} letters"',
        ...flags,
      );
      await box.session('wait-regex', id, 'ready');
      await box.run(['session', 'send-line', '--id', id, '--stdin'], 'hunter2\r\n');
      expect((await box.session('wait-regex', id, 'letters')).stdout).toContain('| 7 letters');
    }
    expect((await box.session('export', 'a')).stdout).not.toContain('hunter2');
    expect(await box.session('export', 'b')).toMatchObject({
      stdout: expect.stringContaining('@input "hunter2\\r"'),
      stderr: expect.stringContaining('passwords'),
    });
  });

  it('runs a list of steps, and leaves nothing', async ({ box }) => {
    const steps = [
      { action: 'send_line', text: 'abc' },
      { action: 'wait_regex', pattern: 'ABC' },
      { action: 'resize', cols: 20, rows: 3 },
      { action: 'snapshot' },
    ];
    box.file('steps.json', `\ufeff${JSON.stringify(steps, null, 2).replaceAll('\n', '\r\n')}`);
    const cmd = 'read word; echo $word | tr a-z A-Z; cat';
    const { stdout, status } = await box.run([
      'session',
      'run',
      '--cmd',
      cmd,
      '--steps',
      'steps.json',
    ]);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^===== step1:wait_regex matched=True[^]*\| ABC\n\n===== step3:snapshot .*\n\[screen 3x20\]/,
    );
    await box.nothingIsLeft();
  });

  it('reports death by a signal as that', async ({ box }) => {
    await box.session('start', 'a', '--cmd', 'sleep 1000');
    const { sessions } = JSON.parse((await box.run(['session', 'list', '--json'])).stdout);
    process.kill(sessions[0].pid, 'SIGKILL');
    expect((await box.session('wait-regex', 'a', 'never')).stderr).toContain(
      'alive=False signal=SIGKILL',
    );
    expect(await box.session('alive', 'a')).toEqual({
      stdout: 'dead\n',
      stderr: '# the program was killed by SIGKILL\n',
      status: 1,
    });
  });
});

describe('what was written for SmartCLI', () => {
  it('may give a text that begins with a dash and holds a space', async ({ box }) => {
    await box.session('start', 'a', '--cmd', 'cat');
    await box.session('send-text', 'a', '-- INSERT --');
    expect(await box.session('wait-regex', 'a', '-- INSERT --', '--check')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('  0 | -- INSERT --\n'),
    });
    expect((await box.session('send-text', 'a', '--jsno')).stderr).toMatch(/unknown option/);
  });

  it('is told which pattern matched, as Python quotes it', async ({ box }) => {
    await box.session('start', 'a', '--cmd', `echo "it's 1"; cat`);
    const any = async (...args: string[]) =>
      (await box.session('wait-any', 'a', '--pattern', 'never', ...args)).stderr;
    expect(await any('--pattern', 's \\d')).toMatch(
      /^# index=1 matched=True pattern='s \\\\d' alive=True/,
    );
    expect(await any('--pattern', "it's")).toContain(` pattern="it's" `);
    expect(await any('--timeout-ms', '1')).toMatch(
      /^# index=-1 matched=False pattern=None alive=True/,
    );
  });

  it('may close by force, and twice, with or without a daemon', async ({ box }) => {
    for (const id of 'ab') await box.session('start', id, '--cmd', 'cat');
    for (const id of 'ab') {
      const closed = { status: 0, stdout: `closed ${id}\n` };
      expect(await box.session('close', id, '--force')).toEqual({ ...closed, stderr: '' });
      expect(await box.session('close', id)).toEqual({
        ...closed,
        stderr: expect.stringMatching(/^# no such session/),
      });
    }
    expect((await box.session('close', 'a', '--check')).status).toBe(1);
  });

  it('may have steps with keys of its own, and a line without text', async ({ box }) => {
    const steps = [
      { action: 'send_line', comment: 'only Enter' },
      { action: 'wait_regex', pattern: 'got <>' },
    ];
    const args = ['session', 'run', '--check', '--cmd', 'read a; echo "got <$a>"', '--steps', '-'];
    expect(await box.run(args, JSON.stringify(steps))).toMatchObject({
      status: 0,
      stderr: '# -, step 0: send_line ignores "comment"\n',
    });
  });

  it('may call the doctor', async ({ box }) => {
    expect((await box.run(['session', 'doctor'], '', { PATH: box.folder })).stdout).toMatch(
      /^ok +pty /m,
    );
  });
});

describe('bad input', () => {
  it('is refused in one line that names the cause, and the session lives', async ({ box }) => {
    await box.session('start', 'a', '--cmd', 'cat');
    box.file('plain.txt', 'text');
    box.file('object.json', '{}');
    box.file('typo.json', '[{"action": "snapshot"}, {"action": "send_lime"}]');
    const cases: [string[], number, RegExp][] = [
      [['start', '--cmd', 'no-such-program --flag'], 1, /no-such-program was not found on PATH/],
      [['start', '--cmd', 'A=1 "no such"'], 1, /no such was not found on PATH/],
      [['start', '--cmd', './plain.txt'], 1, /not an executable file/],
      [['start', '--cmd', ' '], 1, /command is empty/],
      [['start', '--cmd', 'cat', '--cwd', 'nowhere'], 1, /no such folder: .*nowhere/],
      [['start', '--cmd', 'cat', '--id', 'a'], 1, /'a' already exists/],
      [['start', '--cmd', 'cat', '--id', '../a'], 1, /a session id is 1 to 64 letters/],
      [['start', '--cmd', 'cat', '--cols', '0'], 1, /outside the limits/],
      [['start', '--cmd', 'cat', '--cols', 'wide'], 2, /whole number/],
      [['start', '--cmd', 'cat', '--env', 'NAME'], 2, /NAME=VALUE/],
      [['snapshot', '--id', 'b'], 1, /no such session 'b'; 'vtlab session list'/],
      [['snapshot'], 2, /--id/],
      [['keys', '--id', 'a', 'x', 'Etner'], 1, /unknown key "Etner": use/],
      [['wait-regex', '--id', 'a', '(open'], 1, /bad regex "\(open": Unterminated group/],
      [['mouse', '--id', 'a', 'click', '--row', '0', '--col', '0'], 1, /not listening for a mouse/],
      [['send-text', '--id', 'a'], 2, /TEXT or --stdin/],
      [['run', '--cmd', 'cat', '--steps', 'none.json'], 2, /none.json: there is no such file/],
      [['run', '--cmd', 'cat', '--steps', 'object.json'], 2, /must hold a JSON list/],
      [['run', '--cmd', 'cat', '--steps', 'typo.json'], 2, /step 1: unknown action "send_lime"/],
    ];
    for (const [args, status, message] of cases) {
      const result = await box.run(['session', ...args]);
      expect(result, args.join(' ')).toEqual({
        status,
        stdout: '',
        stderr: expect.stringMatching(/^error: .*\n$/),
      });
      expect(result.stderr).toMatch(message);
    }
    // Not even the good key before the unknown one was typed.
    expect(rowsOf(JSON.parse((await box.session('snapshot', 'a', '--json')).stdout))).toEqual([]);
    expect((await box.run(['session', 'list'])).stdout).toMatch(/^a\t.*state=alive\n$/);
  });

  it('starts no daemon just to say that there is no session', async ({ box }) => {
    expect(await box.run(['session', 'list', '--json'])).toMatchObject({
      stdout: '{"ok":true,"sessions":[]}\n',
      status: 0,
    });
    expect((await box.session('close', '../../etc')).stderr).toMatch(/^error: .*a session id is/);
    expect(readdirSync(box.folder)).toEqual([]);
  });
});

describe('the command itself', () => {
  it('has an example in the help of each command, and a version', async ({ box }) => {
    const { stdout } = await box.run(['--help']);
    const names = [...stdout.matchAll(/^ {2}vtlab (\w+)/gm)].map(([, name]) => name);
    expect(names.join(' ')).toBe(
      'serve run explain blame lint frames compare shrink test fuzz convert exec record play probe keys session mcp doctor',
    );
    for (const name of names) {
      expect((await box.run([name, '--help'])).stdout).toContain(`Example:\n  vtlab ${name}`);
    }
    expect((await box.run(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\S*\n$/);
  });

  it('answers wrong usage with one line and exit 2, control bytes spelt out', async ({ box }) => {
    expect(await box.run(['\x1b]0;x\x07'])).toEqual({
      status: 2,
      stdout: '',
      stderr: "error: unknown command '\\e]0;x\\x07'\n",
    });
  });

  it('says how to get a file into the page', async ({ box }) => {
    box.file('app.vt', 'a');
    for (const before of [[], ['open'], ['serve']]) {
      const { status, stderr } = await box.run([...before, 'app.vt']);
      expect([status, stderr]).toEqual([2, expect.stringContaining('drop the file there')]);
    }
  });

  it('is quiet when its reader goes away', async ({ box }) => {
    const child = box.spawn(['explain', box.file('long.vt', 'a\\r\\n'.repeat(50_000))]);
    let stderr = '';
    child.stderr.on('data', (data) => (stderr += data));
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await new Promise((resolve) => child.on('close', resolve))).toBe(0);
    expect(stderr).toBe('');
  });

  it('has a doctor who says what a missing piece would give, and how to get it', async ({
    box,
  }) => {
    const { stdout } = await box.run(['doctor'], '', { PATH: box.folder });
    expect(stdout).toMatch(/^ok +pty /m);
    expect(stdout).toMatch(/^missing +tmux .*install.*\n +It would give /im);
  });
});
