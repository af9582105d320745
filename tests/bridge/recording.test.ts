import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { programName } from '../../bridge/session/program-name.ts';
import { RECORDING_FULL } from '../../engine/protocol/index.ts';
import { importScript } from '../../engine/lab/import/index.ts';
import { readLink } from '../../engine/lab/link/index.ts';
import { needs } from '../support/needs.ts';
import { cli } from '../support/paths.ts';
import { it } from './fixture.ts';
import { eventually, type Sandbox } from './support.ts';

const NAMES = ['run.vt', 'run.cast', 'run.raw'];

const text = (box: Sandbox, name: string) => readFileSync(join(box.folder, name), 'utf8');
const mode = (box: Sandbox, name: string) => statSync(join(box.folder, name)).mode & 0o777;
const opened = (box: Sandbox, name: string) =>
  importScript(readFileSync(join(box.folder, name)), { name });
const output = (box: Sandbox, name: string) =>
  Buffer.from(opened(box, name).script.bytes).toString('latin1');

/** A line of bash in which `vtlab` is the command. */
function shell(box: Sandbox, line: string) {
  const script = `set -o pipefail; vtlab() { "$NODE" "$CLI" "$@"; }; ${line}`;
  const env = { ...box.env, NODE: process.execPath, CLI: cli };
  return spawnSync('bash', ['-c', script], { cwd: box.folder, env, encoding: 'utf8' });
}

it.for([
  ['by a kill', 'tw\\x', 'cut off in its last line'],
  ['at the limit', `# ${RECORDING_FULL}\n`, 'reached its limit'],
])('a recording that was cut %s opens, and says so', ([, end, words], { box }) => {
  box.file('cut.vt', `# Recorded from a live program.\n@size 9x2\none\n${end}`);
  const { status, stdout, stderr } = shell(box, 'vtlab run cut.vt');
  expect([status, stdout.trim()]).toEqual([0, 'one']);
  expect(stderr).toContain(words);
});

describe('exec --record', () => {
  it.for(NAMES)(
    '%s holds the run so far after a kill, for its owner alone',
    async (name, { box }) => {
      box.file(name, name === 'run.vt' ? 'old' : '', 0o644);
      const child = box.spawn([
        'exec',
        '--overwrite',
        '--record',
        name,
        '--',
        'sh',
        '-c',
        'printf sofar; cat',
      ]);
      await eventually(() => text(box, name).includes('sofar'), 'the output is written');
      child.kill('SIGKILL');
      await once(child, 'close');
      expect([output(box, name), mode(box, name)]).toEqual(['sofar', 0o600]);
    },
  );

  it('keeps a file that is there, and runs nothing', async ({ box }) => {
    box.file('notes.txt', 'mine\n', 0o644);
    expect(await box.run(['exec', '--record', 'notes.txt', '--', 'touch', 'ran'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--overwrite'),
    });
    expect([text(box, 'notes.txt'), readdirSync(box.folder)]).toEqual(['mine\n', ['notes.txt']]);
  });

  it('overwrites through a link, after the program has read the old content', async ({ box }) => {
    symlinkSync(box.file('notes.txt', 'mine\n', 0o644), join(box.folder, 'link'));
    await box.run(['exec', '--overwrite', '--record', 'link', '--', 'cat', 'notes.txt']);
    expect([output(box, 'notes.txt'), mode(box, 'notes.txt')]).toEqual(['mine\r\n', 0o600]);
    expect(lstatSync(join(box.folder, 'link')).isSymbolicLink()).toBe(true);
  });

  it.for([['missing'], ['./broken'], ['env', 'missing']])(
    'keeps the old file when %j cannot start',
    async (command, { box }) => {
      box.file('broken', '#!/no/such/interpreter\n', 0o755);
      box.file('run.vt', 'old\n');
      const { status } = await box.run([
        'exec',
        '--overwrite',
        '--record',
        'run.vt',
        '--',
        ...command,
      ]);
      expect([status === 0, text(box, 'run.vt')]).toEqual([false, 'old\n']);
    },
  );

  it.for(['x.ttyrec', 'x.sh', 'x.vt.gz'])('refuses the name %s', async (name, { box }) => {
    expect((await box.run(['exec', '--record', name, '--', 'touch', 'ran'])).status).toBe(2);
    expect(readdirSync(box.folder)).toEqual([]);
  });

  it.for(['run.vt', 'run.cast'])(
    '%s replays as it ran, under the name of its program',
    async (name, { box }) => {
      const program = [
        '/usr/bin/env',
        'KEY=secret',
        'printf',
        '\\033[8;5;6t0123456789\\300\\200\\033]11;?\\a',
      ];
      const terminal = ['--profile', 'xterm', '--quirk', 'reflow'];
      await box.run(['exec', ...terminal, '--record', name, '--', ...program]);
      expect(opened(box, name).script).toMatchObject({
        title: 'env',
        profile: 'xterm',
        quirks: { reflow: true, 'window-ops-refused': true },
        theme: 'dark',
      });
      expect(text(box, name)).not.toMatch(/secret|\/usr/);
      // As in xterm, an overlong form is one replacement character.
      expect((await box.run(['run', name])).stdout).toMatch(/^0123456789\ufffd(?!\ufffd)/);
    },
  );

  it('says what raw bytes cannot hold', async ({ box }) => {
    const { stderr } = await box.run(['exec', '--size', '9x2', '--record', 'a.raw', '--', 'true']);
    expect(stderr).toMatch(/9x2.*window-ops-refused.*theme dark/s);
  });

  it('sends a recording down a pipe without the screen', ({ box, skip }) => {
    needs({ skip }, 'bash');
    const line = 'vtlab exec --record /dev/stdout -- printf once | vtlab run -';
    expect(shell(box, line).stdout.trim()).toBe('once');
  });

  it.for(NAMES)('%s exits 2 when a write fails, and opens up to there', (name, { box, skip }) => {
    needs({ skip }, 'bash');
    const program = `sh -c 'echo first; sleep 0.2; seq 9000'`;
    const { status, stderr } = shell(box, `ulimit -f 4; vtlab exec --record ${name} -- ${program}`);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/cannot write the recording.*size/),
    ]);
    expect(output(box, name)).toMatch(/^first/);
  });
});

describe('standard output', () => {
  it('exits 2 when it is cut short', ({ box, skip }) => {
    needs({ skip }, 'bash');
    box.file('big.raw', 'x'.repeat(50_000));
    const { status, stderr } = shell(box, 'ulimit -f 4; vtlab convert big.raw --to vt > out.vt');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: .*standard output.*\n$/)]);
  });

  it('keeps the exit status when its reader has gone', async ({ box }) => {
    box.file(
      'steps.json',
      '[{"action":"snapshot"},{"action":"wait_regex","pattern":"no","timeout_ms":50}]',
    );
    box.file('long.raw', '\x1b[m'.repeat(50_000));
    const unread = async (...args: string[]) => {
      const child = box.spawn(args);
      child.stdout.destroy();
      child.stderr.destroy();
      return (await once(child, 'close'))[0];
    };
    expect(await unread('session', 'run', '--cmd', 'cat', '--steps', 'steps.json', '--check')).toBe(
      1,
    );
    expect(await unread('explain', 'long.raw')).toBe(0);
  });
});

it("a session's export has no command line, and its link no input unless asked", async ({
  box,
  skip,
}) => {
  needs({ skip }, 'bash');
  await box.session('start', 's', '--record-input', '--cmd', 'KEY=secret /bin/sleep 9876');
  await box.session('send-text', 's', 'typed');
  expect(shell(box, 'umask 022; vtlab session export --id s > run.vt').status).toBe(0);
  expect(text(box, 'run.vt')).toMatch(/^@title sleep\n.*^@theme dark\n.*^@input "typed"/ms);
  expect(text(box, 'run.vt')).not.toMatch(/secret|9876|bin/);
  expect(mode(box, 'run.vt')).toBe(0o600);

  const { call } = await box.mcp();
  const links = [
    (await box.session('export', 's', '--to', 'link')).stdout,
    (await call('export', { sid: 's', format: 'link' })).link,
    (await box.session('export', 's', '--to', 'link', '--with-input')).stdout,
    (await call('export', { sid: 's', format: 'link', with_input: true })).link,
  ];
  const holdsInput = links.map((link) => JSON.stringify(readLink(link)).includes('@input'));
  expect(holdsInput).toEqual([false, false, true, true]);
});

test.each([
  ['KEY=secret /home/me/bin/prog --token x', 'prog'],
  [`A='a b' B="c \\" d" C=e\\ f D= prog|less`, 'prog'],
  ['Rscript secret', 'Rscript'],
  ['"/home/secret folder/my prog" x', 'my prog'],
  ['/home/secret\\ folder/prog', 'prog'],
  ['2>/tmp/secret < in "$HOME/prog"', 'prog'],
  ['(cd ~/secret && exec ./prog); other', 'prog'],
  ['env KEY=secret prog', 'env'],
  ['KEY=$(pass secret x) prog', undefined],
  ['KEY=${A:-x secret y} prog', undefined],
  ['KEY=a/secret`x y` prog', undefined],
  ['KEY="open secret', undefined],
  ['<<END\nsecret\nEND', undefined],
  ['$SECRET x', undefined],
])('the program of %j is %j', (line, name) => expect(programName(line)).toBe(name));
