// `vtlab/driver`, with small shell programs. The guide's example runs in tests/package.
import assert from 'node:assert';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect } from 'vitest';
import { DriverError, launch, type App, type LaunchOptions } from '../../bridge/driver/index.ts';
import { parseScript, readLink, runScript } from '../../engine/index.ts';
import { dist } from '../support/paths.ts';
import { it as base } from './fixture.ts';
import { eventually } from './support.ts';

const { raw } = String;

const it = base.extend<{ shell: (line: string, options?: LaunchOptions) => Promise<App> }>({
  async shell({ box }, use) {
    let app: App | undefined;
    const usual = {
      cols: 30,
      rows: 4,
      timeout: 30_000,
      saveTo: join(box.folder, 'failures'),
      env: box.env,
    };
    await use(async (line, options) => {
      app = await launch('sh', ['-c', `stty -echo; ${line}`, 'secret-argument'], {
        ...usual,
        ...options,
      });
      return app;
    });
    await app?.close();
  },
});

const failureOf = (wait: Promise<unknown>) => wait.catch((error) => error) as Promise<DriverError>;

describe('vtlab/driver', () => {
  it('waits for text, a pattern and a function, and sends input', async ({ shell }) => {
    const app = await shell('printf "(a)$ "; read a; stty size; echo "$a"; exit 3');
    await app.waitFor('(a)$ ');
    app.resize(20, 5);
    app.type('h');
    app.paste('e');
    app.press('y', 'Enter');
    await app.waitFor(/^hey$/gm);
    await app.waitFor(async (terminal) => terminal.cursor().row === 3);
    expect(await app.waitForExit()).toEqual({ exitCode: 3, signal: null });
    await app.waitForQuiet();
    expect(app.snapshot()).toBe('(a)$ 5 20\nhey');
    expect(runScript(app.script()).terminal.lines()).toEqual(app.terminal.lines());
    expect(() => app.press('q')).toThrow('exited with status 3');
    await expect(app.waitFor('more', { timeout: Infinity })).rejects.toThrow('status 3');
  });

  it('counts the mouse from 1', async ({ shell }) => {
    const app = await shell(raw`stty raw; printf '\033[?1000;1006h>'; head -c 9 | tr '\033' E`);
    await app.waitFor('>');
    expect(() => app.mouse(0, 1)).toThrow('from 1 to 4');
    app.mouse(2, 3, { event: 'press' });
    await app.waitForExit();
    expect(app.snapshot()).toBe('>E[<0;3;2M');
  });

  it('never shows half of a synchronized update, however long it takes', async ({ shell }) => {
    const app = await shell(
      raw`printf 'old\033[?2026h\rhalf'; read a; printf ' whole\033[?2026l'; read a`,
    );
    await eventually(() => Buffer.from(app.script().bytes).includes('half'), 'it has printed');
    // A session shows an open update after 2 s.
    const error = await failureOf(app.waitFor('half', { timeout: 2200 }));
    expect(error.message).toContain('synchronized update that has not ended');
    expect(app.snapshot()).toBe('old');
    expect(app.lint().map(({ rule }) => rule)).toEqual(['left-synchronized-update']);
    app.press('Enter');
    await app.waitFor('half');
    expect(app.snapshot()).toBe('half whole');
    expect(app.frames().summary.synchronized).toBe(1);
  });

  it('fails with the screen, a file and a link that keep the secrets', async ({ shell }) => {
    const app = await shell('echo Password; read a; echo Wrong; read a', {
      recordInput: true,
    });
    await app.waitFor('Password');
    app.type('hunter2\r');
    await app.waitFor('Wrong');
    const { message, screen, file, link } = await failureOf(app.waitFor('Hi', { timeout: 0 }));
    expect(screen).toBe('Password\nWrong');
    for (const part of ['"Hi"', '  | Wrong', file, link]) expect(message).toContain(part);
    const [saved, shared] = [readFileSync(file!, 'utf8'), (readLink(link!) as any).text];
    expect(runScript(parseScript(shared)).terminal.line(2)).toBe('Wrong');
    expect(statSync(file!).mode & 0o777).toBe(0o600);
    expect(saved).toContain('hunter2');
    expect(shared + message).not.toContain('hunter2');
    expect(saved + shared + message).not.toContain('secret-argument');
  });

  it("adds the report to the runner's own error, and closes", async ({ box, shell }) => {
    const app = await shell(raw`trap 'printf "\033c"; exit' HUP; echo shown; read a`);
    await app.waitFor('shown');
    const error = await failureOf(app.run(() => assert.equal(1, 2)));
    expect(error).toMatchObject({ actual: 1, message: expect.stringContaining('| shown') });
    expect(error.stack).toContain('| shown');
    expect(readdirSync(join(box.folder, 'failures'))).toHaveLength(1);
    expect([app.snapshot(), box.processes().size]).toEqual(['shown', 0]);
  });

  it('still fails well where it cannot save', async ({ box, shell }) => {
    const app = await shell('echo gone', { saveTo: join(box.file('file', ''), 'x') });
    const error = await failureOf(app.waitFor('never'));
    expect(error).toBeInstanceOf(DriverError);
    expect(error).toMatchObject({ file: null, screen: 'gone' });
  });

  it('snapshots styles, and lints leftovers only after the end', async ({ shell }) => {
    const app = await shell(raw`printf 'a\033[1;30m漢b\033[0;44m\033[K\033[m\033[?25l.'; read a`);
    await app.waitFor('.');
    expect(app.snapshot({ styles: true })).toBe(
      'a漢b.\n--- 30x4, cursor hidden\n1,2-4 [漢b] fg=0 bold\n1,6-30 [] bg=4',
    );
    const rules = () => app.lint().map(({ rule }) => rule);
    expect(rules()).not.toContain('left-cursor-hidden');
    app.press('Enter');
    await app.waitForExit();
    expect(rules()).toContain('left-cursor-hidden');
  });

  it('refuses bad input before it starts anything', async () => {
    await expect(launch('no-such-program')).rejects.toThrow('no such program');
    await expect(launch('sh', { cols: 1 } as any)).rejects.toThrow('array of strings');
    await expect(launch('sh', [], { cols: 0 })).rejects.toThrow(RangeError);
    await expect(launch('sh', [], { profile: 'x' as any })).rejects.toThrow('unknown profile');
    await expect(launch('sh', [], { timeout: NaN })).rejects.toThrow('milliseconds');
  });

  it.for(['throw new Error("oops")', 'process.kill(process.pid, "SIGKILL")'])(
    'leaves no process after %s',
    async (ending, { box }) => {
      const program = `import { launch } from '${pathToFileURL(join(dist, 'lib/driver/index.js'))}';
        const app = await launch('sh', ['-c', 'trap "" HUP; sleep 600 & echo up; wait']);
        await app.waitFor('up', { timeout: 30000 });
        console.log('up');
        ${ending};`;
      const options = { cwd: box.folder, env: box.env, encoding: 'utf8', timeout: 50_000 } as const;
      const ran = spawnSync(process.execPath, ['--input-type=module', '-e', program], options);
      expect(ran).toMatchObject({ stdout: 'up\n' });
      expect(ran.error).toBeUndefined();
      await eventually(() => box.processes().size === 0, 'all has ended');
    },
  );
});
