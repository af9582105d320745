// What the tests of kitty and of VTE both check: how the process of each lives and ends.
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, vi, type TestContext } from 'vitest';
import { BACKENDS } from '../../bridge/backends/index.ts';
import { BackendPool } from '../../engine/lab/compare/pool.ts';
import { scriptOfParts } from '../../engine/lab/script/feed.ts';
import { needsThat } from '../support/needs.ts';
import { cli } from '../support/paths.ts';

export function folderFor(test: TestContext, prefix = 'vtlab-test-'): string {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  test.onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The processes in a group that have not ended. */
function membersOf(group: number): string[] {
  return readdirSync('/proc').filter((pid) => {
    try {
      const [state, , its] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
      return Number(its) === group && state !== 'Z';
    } catch {
      return false;
    }
  });
}

interface Adapter {
  name: string;
  /** The variable that names its program, and the program without it. */
  variable: string;
  program: string;
  need(test: TestContext, name: string): Promise<void>;
}

export function testProcess({ name, variable, program, need }: Adapter): void {
  const script = scriptOfParts({ cols: 4, rows: 1 }, ['ok']);

  /** Puts a script in front of the program, which notes how the adapter was started. */
  async function watch(test: TestContext, before = ':') {
    await need(test, name);
    needsThat(test, process.platform === 'linux', '/proc');
    const folder = folderFor(test);
    const note = `env > ${folder}/env; echo $$ > ${folder}/new; mv ${folder}/new ${folder}/pid`;
    writeFileSync(
      join(folder, 'program'),
      `#!/bin/sh\ncase $2 in *.py) ${note}; ${before};; esac\nexec ${process.env[variable] || program} "$@"\n`,
      { mode: 0o755 },
    );
    vi.stubEnv(variable, join(folder, 'program'));
    const pool = new BackendPool(BACKENDS, { timeoutMs: 50_000 });
    test.onTestFinished(() => pool.close());
    const read = (file: string) => readFileSync(join(folder, file), 'utf8');
    return { pool, folder, env: () => read('env'), pid: () => Number(read('pid')) };
  }

  it('says how to get it', async () => {
    vi.stubEnv(variable, '/nonexistent');
    expect(await new BackendPool(BACKENDS).run(name, script)).toMatchObject({
      status: 'missing',
      reason: expect.stringContaining('apt install'),
    });
  });

  it('reports a crash, and starts anew for the next script', async (test) => {
    const { pool, pid } = await watch(test);
    await pool.version(name);
    process.kill(pid(), 'SIGKILL');
    expect(await pool.run(name, script)).toMatchObject({
      status: 'crashed',
      reason: expect.stringContaining('SIGKILL'),
    });
    expect(await pool.run(name, script)).toMatchObject({ lines: ['ok'] });
  });

  it("has nothing of the user's, and leaves nothing behind", async (test) => {
    const { pool, folder, env, pid } = await watch(test);
    writeFileSync(join(folder, 'kitty.conf'), 'foreground #123456\n');
    for (const each of [
      'HOME',
      'DISPLAY',
      'DBUS_SESSION_BUS_ADDRESS',
      'KITTY_CONFIG_DIRECTORY',
      'XDG_RUNTIME_DIR',
      'PYTHONPATH',
    ]) {
      vi.stubEnv(each, folder);
    }
    expect(await pool.run(name, scriptOfParts(script.size, ['\x1b]10;?\x07']))).toMatchObject({
      replies: expect.stringMatching(/rgb:(?!1212)/),
    });
    expect(env()).not.toContain(folder);
    const home = /^HOME=(.*)/m.exec(env())![1];
    await pool.close();
    await expect.poll(() => membersOf(pid()), { timeout: 20_000 }).toEqual([]);
    expect(existsSync(home)).toBe(false);
  });

  it('ends when vtlab is killed, even if it is too busy to read', async (test) => {
    const { folder, pid } = await watch(test, 'sleep 600');
    const vtlab = spawn(process.execPath, [cli, 'compare', '-', '--with', name], {
      env: { ...process.env, TMPDIR: folder },
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    vtlab.stdin.end('a');
    await expect.poll(pid, { timeout: 20_000 }).toBeGreaterThan(0);
    vtlab.kill('SIGKILL');
    await expect.poll(() => membersOf(pid()), { timeout: 20_000 }).toEqual([]);
    const homes = () => readdirSync(folder).filter((file) => file.startsWith('vtlab-'));
    await expect.poll(homes, { timeout: 20_000 }).toEqual([]);
  });
}
