// vtlab compare and vtlab shrink, as a user runs them.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { readProc } from '../../bridge/pty/processes.ts';
import { needs, needsThat } from '../support/needs.ts';
import { eventually, Sandbox } from './support.ts';

const ERASE_AT_THE_EDGE = '@size 10x2\n0123456789\\e[KX';
const ALL_PROGRAMS = ['xterm', 'Xvfb', 'tmux', 'screen'];

let box: Sandbox;
let env: { TMPDIR: string };
beforeEach(() => {
  box = new Sandbox();
  env = { TMPDIR: join(box.folder, 't') };
  mkdirSync(env.TMPDIR);
});
afterEach(() => box.dispose());

const vtlab = (args: string, script: string, more = {}) =>
  box.run([...args.split(' '), '--from', 'vt', '-'], script, { ...env, ...more });

/** The environments of the processes that were started in this test's scratch folder. */
const started = () =>
  readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((pid) => readProc(pid, 'environ'))
    .filter((environ) => environ.includes(`=${env.TMPDIR}`));

describe('vtlab compare', () => {
  it('prints the screens side by side, and exits 1 on DIFFERS', async () => {
    const { stdout, status } = await vtlab('compare --with xterm.js', ERASE_AT_THE_EDGE);
    expect(stdout).toMatch(/^DIFFERS: /);
    expect(stdout).toMatch(/│012345678X│ +│0123456789≠\n│ {10}│ +│X {9}≠/);
    expect(stdout).toContain('After step 2, \\e[K');
    expect(stdout).not.toContain('\x1b');
    expect(status).toBe(1);
  });

  it('does not draw the empty rows at the bottom of every screen', async () => {
    const script = '@size 10x9\n0123456789\\e[KX\\n';
    const { stdout } = await vtlab('compare --with xterm.js', script);
    expect(stdout.match(/^│/gm)).toHaveLength(3);
    expect(stdout).toMatch(/┘\nno text in rows 4 to 9 +no text in rows 4 to 9\ncursor 2,10/);
  });

  // GNU screen keeps the pending wrap through EL, so step 3 is the first to land elsewhere.
  it('never blames a step that only stands in for the one that made the difference', async (test) => {
    needs(test, 'screen');
    const stepsBlamed = async (script: string) => {
      const { stdout } = await vtlab('compare --with screen --json', script);
      return JSON.parse(stdout).causes.map(({ step }) => step);
    };
    expect(await stepsBlamed('@size 10x3\n0123456789\\e[Kab\\e[mcd')).toEqual([3]);
    const scrolled = '@size 10x4\n\\n0123456789\\e[Kab\\e[mcd\\e[4H\\n';
    expect(await stepsBlamed(scrolled)).not.toContain(6);
  });

  it('gives every backend by default, and exits 1 on UNDEFINED', async (test) => {
    needs(test, ...ALL_PROGRAMS);
    const { stdout, status } = await vtlab('compare --json', ERASE_AT_THE_EDGE);
    const { verdict, results, firstDivergence } = JSON.parse(stdout);
    expect(Object.keys(results)).toEqual([
      'vtlab',
      'xterm.js',
      'ghostty',
      'xterm',
      'tmux',
      'screen',
      'kitty',
      'alacritty',
      'vte',
      'zellij',
    ]);
    expect(results.xterm).toMatchObject({ lines: ['012345678X', ''], cursor: { row: 1, col: 10 } });
    expect(results.tmux).toMatchObject({
      lines: ['0123456789', 'X'],
      version: expect.stringMatching(/^3/),
    });
    expect([verdict, firstDivergence.step, status]).toEqual(['UNDEFINED', 2, 1]);
  });

  it('reports a missing terminal, and a peer that a huge count keeps busy', async () => {
    const script = 'a\\e[2147483647L';
    const { stdout, status } = await vtlab(
      'compare --json --timeout 2 --with xterm,xterm.js',
      script,
      { PATH: box.folder },
    );
    expect(JSON.parse(stdout).results).toMatchObject({
      xterm: { status: 'missing', reason: expect.stringContaining('apt install xterm') },
      'xterm.js': { status: 'timeout' },
    });
    expect(status).toBe(2);
  });

  it.for([
    ['never answers', 'sleep 600', 'timeout'],
    [
      'gives its version and then hangs',
      'case $1 in -[vV]*) echo "tmux 3 version 4 (379)";; *) sleep 600;; esac',
      'timeout',
    ],
    [
      'gives its version and then dies',
      'case $1 in -[vV]*) echo "tmux 3 version 4 (379)";; *) exit 3;; esac',
      'crashed',
    ],
  ])('gets no screen from a terminal that %s', async ([, body, status], test) => {
    needs(test, 'Xvfb');
    needsThat(test, process.platform === 'linux', '/proc');
    for (const name of ['xterm', 'tmux', 'screen']) box.file(name, `#!/bin/sh\n${body}\n`, 0o755);
    const PATH = `${box.folder}:${process.env.PATH}`;
    const { stdout } = await vtlab('compare --json --timeout 5 --with xterm,tmux,screen', 'a', {
      PATH,
    });
    expect(JSON.parse(stdout).results).toMatchObject({
      xterm: { status },
      tmux: { status },
      screen: { status },
    });
    await eventually(() => started().length === 0, 'every stand-in has ended');
  });

  it('exits 2 without a terminal that was named, and 0 without one that was not', async () => {
    const named = await vtlab('compare --with tmux,xterm.js', 'a', { VTLAB_TMUX: '/nonexistent' });
    expect(named).toMatchObject({
      status: 2,
      stdout: expect.stringMatching(/^INCOMPLETE: Not compared with tmux/),
    });
    const any = await vtlab('compare', 'a', { VTLAB_TMUX: '/nonexistent', PATH: box.folder });
    expect(any).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No screen: tmux is missing'),
    });
  });

  it.for([
    ['| ⚠\\uFE0F ok|\\r\\n', 'In tmux, cell 1,4 is the right half of "⚠\ufe0f", not blank.'],
    ['漢字日\\e[1;2H\\e[@', 'In tmux, row 1 is "漢 字日", not "   字日".'],
    ['\\e[?25l\\e[!pa', 'In tmux, the cursor is hidden, not shown.'],
  ])('finds how tmux differs on %s', async ([script, words], test) => {
    const { VTLAB_TMUX = 'tmux' } = process.env;
    const version = spawnSync(VTLAB_TMUX, ['-V'], { encoding: 'utf8' }).stdout ?? '';
    needsThat(test, version.includes('3.6'), 'tmux 3.6 (set VTLAB_TMUX)');
    const { stdout, status } = await vtlab('compare --with tmux', script, { VTLAB_TMUX });
    expect([status, stdout]).toEqual([1, expect.stringContaining(words)]);
  });

  it('says that a real terminal differed on the way', async (test) => {
    needs(test, 'tmux');
    const { stdout, status } = await vtlab(
      'compare --with tmux',
      `${ERASE_AT_THE_EDGE}\\e[H\\e[2J\\e[3J`,
    );
    expect(stdout).toMatch(/differed on the way, and met again.*\nAfter step 2[^]*--at last-frame/);
    expect(status).toBe(0);
  });

  it('refuses an unknown backend', async () => {
    expect(await vtlab('compare --with teletype', 'a')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('not a backend'),
    });
  });

  it('lets a script reach no file, and leaves nothing behind', async (test) => {
    needs(test, ...ALL_PROGRAMS);
    needsThat(test, process.platform === 'linux', '/proc');
    // Printing, screen dumps, logging, the clipboard, and GNU screen's own commands.
    const script = `a\\e[i\\e[10i\\e[11i\\e[?46h\\e]46;${box.folder}/log\\a\\e]52;c;aGk=\\a\\e]83;hardcopy ${box.folder}/copy\\a`;
    const { stdout } = await vtlab('compare --json --with xterm,tmux,screen', script);
    expect(JSON.parse(stdout).groups).toEqual([['vtlab', 'xterm', 'tmux', 'screen']]);
    await eventually(() => started().length === 0, 'every terminal has ended');
    expect(readdirSync(box.folder, { recursive: true })).toEqual(['t']);
  });

  it.for(['SIGTERM', 'SIGKILL'] as const)(
    "keeps the user's display and tmux out of it, and ends all on %s",
    async (signal, test) => {
      needs(test, ...ALL_PROGRAMS);
      needsThat(test, process.platform === 'linux', '/proc');
      const users = {
        DISPLAY: `${box.folder}/display:0`,
        TMUX: `${box.folder}/tmux,1,0`,
        STY: 'users-screen',
      };
      const file = box.file('busy.vt', 'a\\e[2147483647L');
      const child = box.spawn(
        ['compare', '--timeout', '600', '--with', 'xterm,tmux,xterm.js', file],
        { ...env, ...users },
      );
      const terminals = () =>
        started().filter((environ) => environ.includes(`HOME=${env.TMPDIR}/vtlab-`));
      await eventually(
        () => ['DISPLAY=:', 'TMUX='].every((name) => terminals().join().includes(name)),
        'both have started',
      );
      for (const value of Object.values(users)) expect(terminals().join()).not.toContain(value);
      child.kill(signal);
      await once(child, 'exit');
      await eventually(() => started().length === 0, 'every terminal has ended');
      await expect.poll(() => readdirSync(env.TMPDIR)).toEqual([]);
    },
  );
});

describe('vtlab shrink', () => {
  const NOISE = 'some \\e[33mnoise\\e[m\\r\\n'.repeat(300);

  it('prints a script on which the two still differ', async () => {
    const { stdout, stderr, status } = await vtlab(
      'shrink --with vtlab,xterm.js',
      `${NOISE}\\e[1;80Hx\\e[K${NOISE}`,
    );
    expect(stdout).toMatch(/^@size 2x1\n[^\n]{2,10}\\e\[K\n$/);
    expect([stderr, status]).toEqual([
      expect.stringContaining('vtlab and xterm.js differ in text'),
      0,
    ]);
    expect((await vtlab('compare --with xterm.js', stdout)).status).toBe(1);
  });

  it('shrinks against a real terminal', async (test) => {
    needs(test, 'tmux');
    const { stdout } = await vtlab('shrink --with vtlab,tmux', `${NOISE}abc\\e[L`);
    expect(stdout).toMatch(/^@size 2x\d\n.\\e\[L\n$/);
  });

  it('keeps a difference in the scrollback, and the size on request', async () => {
    const { stdout, stderr } = await vtlab(
      'shrink --with xterm.js --keep-size',
      '@size 6x4\n\\e[1ma\\r\\nb\\e[1;3r\\e[2S\\e[r',
    );
    expect([stdout, stderr]).toEqual([
      '@size 6x4\n\\e[S\n',
      expect.stringContaining('differ in the scrollback'),
    ]);
  });

  it('keeps an @expect failing or a lint finding', async () => {
    const script = `${NOISE}\\e[?25l${NOISE}\n@expect mode ?25 on`;
    expect((await vtlab('shrink --expect', script)).stdout).toBe(
      '@size 2x1\n\\e[?25l\n@expect mode ?25 on\n',
    );
    expect((await vtlab('shrink --lint left-cursor-hidden', script)).stdout).toBe(
      '@size 2x1\n\\e[?25l\n',
    );
  });

  it.each([
    ['shrink', 'say what must stay'],
    ['shrink --with vtlab,xterm,tmux', 'takes two backends'],
    ['shrink --with vtlab,vtlab:xterm', 'nothing to shrink: vtlab and vtlab:xterm show the same'],
  ])('%s exits 2', async (args, message) => {
    expect(await vtlab(args, 'a')).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
