import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { needs } from '../support/needs.ts';
import { cli } from '../support/paths.ts';
import { it } from './fixture.ts';
import { connectAsPage, eventually, type Sandbox } from './support.ts';

/** Children that ignore a hang-up: one in the background, one stopped, and one that left the session. */
const STUBBORN =
  "trap '' HUP TERM; sleep 1001 & sleep 1002 & kill -STOP $!; (setsid sleep 1003 &); sleep 1004";

const sleepers = (box: Sandbox, count: number) =>
  eventually(
    () => box.running(/sleep 100\d$/).length >= count && box.running(/^sleep 1004/).length > 0,
    'the children run',
  );
const noSleeper = (box: Sandbox) =>
  eventually(() => box.running(/sleep/).length === 0, 'no child is left');

describe.skipIf(process.platform !== 'linux')('nothing is left running', () => {
  it('after close', async ({ box, skip }) => {
    needs({ skip }, 'setsid');
    await box.session('start', 'a', '--cmd', STUBBORN);
    await sleepers(box, 4);
    await box.session('close', 'a');
    expect(box.running(/sleep/)).toEqual([]);
    await box.nothingIsLeft();
  });

  it.for(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)(
    'of its pages, after the server gets %s',
    async (signal, { box }) => {
      const bridge = await box.serve();
      await box.session('start', 'mine', '--cmd', 'cat');
      await (await connectAsPage(bridge)).call('start', { cmd: STUBBORN });
      await sleepers(box, 4);
      bridge.child.kill(signal);
      await noSleeper(box);
      expect((await box.session('alive', 'mine')).stdout).toBe('alive\n');
      await box.session('close', 'mine');
      await box.nothingIsLeft();
    },
  );

  it('after the shell of npm start is terminated', async ({ box }) => {
    const line = `'${process.execPath}' '${cli}' serve --port 0 --no-open; :`;
    const shell = spawn('sh', ['-c', line], { env: { ...box.env, npm_lifecycle_event: 'start' } });
    await once(shell.stdout, 'data');
    shell.kill();
    await expect.poll(() => box.running(/./), { timeout: 30_000 }).toEqual([]);
  });

  it('after the daemon is terminated', async ({ box }) => {
    await box.session('start', 'a', '--cmd', STUBBORN);
    await sleepers(box, 4);
    process.kill(box.daemonPid, 'SIGTERM');
    await box.nothingIsLeft();
    expect(await box.session('snapshot', 'a')).toMatchObject({ status: 1 });
  });

  it('after the daemon is killed, and the next command removes its file', async ({ box }) => {
    await box.session('start', 'a', '--cmd', STUBBORN);
    await sleepers(box, 4);
    process.kill(box.daemonPid, 'SIGKILL');
    await noSleeper(box);
    expect(await box.session('snapshot', 'a')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(
        /^error: no such session 'a': .*killed.*stale file.*start the session again\n$/,
      ),
    });
    await box.nothingIsLeft();
  });

  it('after exec is interrupted', async ({ box }) => {
    const child = box.spawn(['exec', '--', 'sh', '-c', STUBBORN]);
    await sleepers(box, 4);
    child.kill('SIGINT');
    expect((await once(child, 'exit'))[0]).toBe(130);
    expect(box.running(/sleep/)).toEqual([]);
  });

  it('after exec is killed, with its whole process group', async ({ box }) => {
    const args = [
      cli,
      'exec',
      '--',
      'sh',
      '-c',
      `env -i VTLAB_HOME="$VTLAB_HOME" nohup sleep 1005 & ${STUBBORN}`,
    ];
    const child = spawn(process.execPath, args, { cwd: box.folder, env: box.env, detached: true });
    await sleepers(box, 5);
    process.kill(-child.pid!, 'SIGKILL');
    await expect.poll(() => box.running(/./)).toEqual([]);
  });

  it('after its page has stayed away, though another is there', async ({ box }) => {
    const bridge = await box.serve({ VTLAB_PAGE_GRACE_MS: '200' });
    const [leaving, staying] = [
      await connectAsPage(bridge, 'leaving'),
      await connectAsPage(bridge, 'staying'),
    ];
    await leaving.call('start', { sid: 'a', cmd: STUBBORN });
    await staying.call('start', { sid: 'b', cmd: 'cat' });
    await sleepers(box, 4);
    leaving.socket.close();
    await noSleeper(box);
    expect((await staying.call('list_sessions', {})).sessions).toMatchObject([
      { sid: 'b', alive: true },
    ]);
  });
});

it.skipIf(process.platform !== 'linux')(
  "a program holds no other session's PTY",
  async ({ box }) => {
    const { call } = await box.mcp();
    const start = async (sid: string) => {
      await call('start', { sid, cmd: 'echo go; read line' });
      await call('wait_regex', { sid, pattern: 'go' });
    };
    for (const sid of 'abcdef') await start(sid);
    // This leaves unused descriptors below those of the later sessions.
    for (const sid of 'abd') await call('close', { sid });
    for (const sid of 'gh') await start(sid);
    const { sessions } = await call('list_sessions');
    const files = sessions.map(({ pid }) => {
      const open = readdirSync(`/proc/${pid}/fd`).map((fd) =>
        readlinkSync(`/proc/${pid}/fd/${fd}`),
      );
      return [...new Set(open)].filter((path) => path.startsWith('/dev/pt'));
    });
    expect(files).toEqual(Array(5).fill([expect.stringMatching(/^\/dev\/pts\/\d+$/)]));
  },
);

describe('a stale file', () => {
  it.for(['', '{"pid": 1', 'null'])(
    'that holds %j does not keep a session from starting',
    async (content, { box }) => {
      mkdirSync(box.home);
      writeFileSync(join(box.home, 'owner.json'), content);
      expect(await box.session('start', 'a', '--cmd', 'cat')).toEqual({
        status: 0,
        stdout: 'a\n',
        stderr: expect.stringMatching(/^# .*stale file.*\n$/),
      });
    },
  );
});
