import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { cli } from '../../support/paths.ts';

function vtlab(input: string, command: string, ...args: string[]) {
  const argv = [cli, command, '-', '--from', 'raw', '--size', '20x4', ...args];
  return spawnSync(process.execPath, argv, { input, encoding: 'utf8' });
}

describe('vtlab explain', () => {
  const stream = 'ab\x1b[31m\x1b[6n\x1b]2;\x7f\u009b\x07\x1b[K';

  it('prints one line for each step, and no control byte', () => {
    const { stdout, status } = vtlab(stream, 'explain');
    const lines = stdout.trimEnd().split('\n');
    expect(status).toBe(0);
    expect(lines).toHaveLength(5);
    expect(lines[1]).toMatch(/\\e\[31m.*SGR.*red.*pen 0 → 31/);
    expect(lines[2]).toContain('reply \\e[1;3R');
    expect(lines.join('')).not.toMatch(/\p{Cc}/u);
  });

  it('picks steps by range, kind and text', () => {
    const steps = (...args: string[]) =>
      JSON.parse(vtlab(stream, 'explain', '--json', ...args).stdout).map(
        (row: { step: number }) => row.step,
      );
    expect(steps('--steps', '2-3')).toEqual([2, 3]);
    expect(steps('--kind', 'text,erase')).toEqual([1, 5]);
    expect(steps('--search', 'no such thing')).toEqual([]);
  });

  it('notes what was typed after each step of a script that it is still indexing', () => {
    const input = `${'x'.repeat(999)}\n@input "k"\n`.repeat(60);
    const argv = [cli, 'explain', '-', '--from', 'vt', '--json'];
    const rows = JSON.parse(spawnSync(process.execPath, argv, { input, encoding: 'utf8' }).stdout);
    expect(rows.map((row: { inputs: string[] }) => row.inputs)).toEqual(Array(60).fill(['k']));
  });

  it('stops when its reader has gone', async () => {
    // All of its rows would take minutes.
    const child = spawn(process.execPath, [cli, 'explain', '-', '--from', 'raw', '--json']);
    child.stdin.end('a\r'.repeat(30e6));
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

describe('vtlab blame', () => {
  it('prints the step, its offset and its length', () => {
    const { stdout } = vtlab('hello\r\x1b[1mJ', 'blame', '1,1', '--json');
    expect(JSON.parse(stdout)).toMatchObject({
      step: 4,
      offset: 10,
      length: 1,
      history: [{ step: 1, offset: 0, length: 5 }],
    });
  });

  it('says so of a cell that nothing touched', () => {
    expect(JSON.parse(vtlab('a', 'blame', '2,2', '--json').stdout)).toMatchObject({ step: null });
    expect(vtlab('a', 'blame', '2,2').stdout).toContain('No step has touched it');
  });
});

describe('vtlab lint', () => {
  it('exits 1 on findings and 0 without', () => {
    const found = vtlab('\x1b[?25l', 'lint', '--json');
    expect([found.status, JSON.parse(found.stdout)]).toMatchObject([
      1,
      [{ rule: 'left-cursor-hidden' }],
    ]);
    expect(vtlab('\x1b[?25l', 'lint').stdout).toContain('Send \\e[?25h');
    expect(vtlab('fine', 'lint')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^No findings\.\nChecked: .*Not checked: /),
    });
  });
});

it.each([
  [['blame', '5,1'], /no cell 5,1/],
  [['blame', 'there'], /ROW,COL/],
  [['blame', '1,1', '--at', '9'], /no step 9/],
  [['explain', '--steps', '3-1'], /ends before/],
  [['explain', '--kind', 'colour'], /rendition/],
])('%j is refused in one line, with exit 2', ([command, ...args], message) => {
  const { status, stdout, stderr } = vtlab('a', command, ...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});
