import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { surroundingsFor } from '../../bridge/pty/program.ts';
import { parseScript } from '../../engine/lab/script/index.ts';
import { needs } from '../support/needs.ts';
import { it } from './fixture.ts';

/** Sends a query and then CPR, and prints every byte that came back. */
const asking = (query: string, before = '') => [
  '--',
  'bash',
  '-c',
  `${before} stty raw -echo; printf '${query}\\e[6n'; IFS= read -r -d R reply; stty sane; printf '\\e[H\\e[J'; printf %s "$reply" | cat -v; echo; stty size`,
];

describe('vtlab exec', () => {
  it("prints the last screen, and exits with the program's status", async ({ box }) => {
    const result = await box.run([
      'exec',
      '--size',
      '10x3',
      '--',
      'sh',
      '-c',
      'seq 5000; printf "a\\033[31mb"; exit 7',
    ]);
    expect(result).toEqual({ stdout: '4999\n5000\nab\n', stderr: '', status: 7 });
  });

  it("gives a program its profile's TERM, where that is described", async ({ box }) => {
    mkdirSync(join(box.folder, 'terminfo/x'), { recursive: true });
    writeFileSync(join(box.folder, 'terminfo/x/xterm-kitty'), '');
    const env = { TERMINFO: join(box.folder, 'terminfo') };
    const term = async (profile) =>
      (
        await box.run(['exec', '--profile', profile, '--', 'sh', '-c', 'echo $TERM'], '', env)
      ).stdout.trim();
    expect([await term('kitty'), await term('xterm.js')]).toEqual([
      'xterm-kitty',
      'xterm-256color',
    ]);

    const caller = { cwd: box.folder, env };
    expect(surroundingsFor(caller, { profile: 'kitty', env: { TERM: 'vt100' } }).env.TERM).toBe(
      'vt100',
    );
  });

  it('reports death by a signal as that', async ({ box }) => {
    const { status, stderr, stdout } = await box.run([
      'exec',
      '--json',
      '--',
      'sh',
      '-c',
      'kill -TERM $$',
    ]);
    expect([status, stderr]).toEqual([143, 'the program was killed by SIGTERM\n']);
    expect(JSON.parse(stdout)).toMatchObject({ cols: 80, rows: 24, signal: 'SIGTERM' });
  });

  it('does not hang up on a program that closes its standard streams', async ({ box }) => {
    const program = 'exec <&- >&- 2>&-; sleep 0.3; echo later > /dev/tty; exit 4';
    expect(await box.run(['exec', '--', 'sh', '-c', program])).toEqual({
      stdout: 'later\n',
      stderr: '',
      status: 4,
    });
  });

  it('erases a whole UTF-8 character in a line that is being typed', async ({ box }) => {
    const { stdout } = await box.run(
      ['exec', '--', 'sh', '-c', 'read x; printf %s "$x" | wc -c'],
      'aé\x7f\n',
    );
    expect(stdout).toMatch(/^ *1$/m);
  });

  it('passes standard input, and its end to each reader, after an unfinished line too', async ({
    box,
  }) => {
    const { stdout, status } = await box.run(
      ['exec', '--', 'sh', '-c', 'wc -c; wc -c'],
      'one\ntwo',
    );
    expect([stdout.replace(/ /g, ''), status]).toEqual(['one\ntwo7\n0\n', 0]);
  });

  it('ends the input of a line editor too', async ({ box }) => {
    const { stdout, status } = await box.run(['exec', '--', process.execPath], '6 * 7\n');
    expect([stdout, status]).toEqual([expect.stringMatching(/^42$/m), 0]);
  });

  it('answers a query once, with no end of input in the way', async ({ box, skip }) => {
    needs({ skip }, 'bash');
    expect((await box.run(['exec', ...asking('ab', 'sleep 1.3;')])).stdout).toBe('^[[1;3\n24 80\n');
  });

  it('keeps resizes and reports that could type from the program, unless allowed', async ({
    box,
    skip,
  }) => {
    needs({ skip }, 'bash');
    const reports =
      '\\e[8;25;40t\\e]2;hi\\a\\e[21t\\e]52;c;aGk=\\a\\e]52;c;?\\a\\e[HA\\e[7;1;1;1;1;1*y';
    expect((await box.run(['exec', ...asking(reports)])).stdout).toBe('^[[1;2\n24 80\n');
    const allowed = await box.run(['exec', '--allow-window-ops', ...asking(reports)]);
    expect(allowed.stdout.replaceAll('\n', '')).toMatch(
      /^\^\[\]lhi\^\[\\\^\[\]52;c;aGk=.*\^\[P7!~[0-9A-F]{4}\^\[\\\^\[\[1;225 40$/,
    );
  });

  it('records the bytes as they came, with their times', async ({ box }) => {
    await box.run([
      'exec',
      '--record',
      'run.vt',
      '--',
      'sh',
      '-c',
      "printf '\\377\\303'; sleep 0.5; printf '\\251'",
    ]);
    const script = parseScript(readFileSync(join(box.folder, 'run.vt'), 'utf8'));
    expect([...script.bytes]).toEqual([0xff, 0xc3, 0xa9]);
    expect(script.quirks).toEqual({ 'window-ops-refused': true });
    expect(
      script.events.reduce((sum, event) => sum + (event.type === 'wait' ? event.ms : 0), 0),
    ).toBeGreaterThan(400);
  });

  it.for(['run.cast', 'run.raw'])(
    'records %s in the format that its name says',
    async (name, { box }) => {
      await box.run(['exec', '--record', name, '--', 'printf', 'a\\033[Cb']);
      expect((await box.run(['run', name])).stdout.trim()).toBe('a b');
    },
  );

  it('ends a program that outlasts its time', async ({ box }) => {
    expect((await box.run(['exec', '--timeout-ms', '100', '--', 'sleep', '1000'])).status).toBe(
      124,
    );
    expect(box.running(/sleep/)).toEqual([]);
  });

  it('names a missing program, and a recording that cannot be written', async ({ box }) => {
    expect(await box.run(['exec', '--', 'no-such-program'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: no such program: no-such-program .*\n$/),
    });
    expect(await box.run(['exec', '--record', 'no/run.vt', '--', 'true'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: cannot write .*no\/run.vt.*\n$/),
    });
  });
});
