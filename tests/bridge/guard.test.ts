// Every request here goes to a bridge that the test has started on a free loopback port.
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { it } from './fixture.ts';
import { connectAsPage, eventually, type Sandbox } from './support.ts';

function status(port: number, path: string, headers = {}, method = 'GET') {
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, path, headers, method, agent: false })
      .on('response', (response) => resolve(response.resume().statusCode))
      .on('upgrade', (response, socket) => resolve(socket.destroy() && response.statusCode))
      .on('error', reject)
      .end();
  });
}

const upgrade = (protocols?: string) => ({
  Connection: 'Upgrade',
  Upgrade: 'websocket',
  'Sec-WebSocket-Version': '13',
  'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
  ...(protocols && { 'Sec-WebSocket-Protocol': protocols }),
});

/** A bridge with a session, and the check that this session has gone on. */
async function bridgeAtWork(box: Sandbox) {
  const bridge = await box.serve();
  const page = await connectAsPage(bridge);
  const { sid } = await page.call('start', { cmd: 'cat' });
  const goesOn = async () => {
    await page.call('send_line', { sid, text: 'still' });
    expect((await page.call('wait_regex', { sid, pattern: 'still\\nstill' })).matched).toBe(true);
  };
  return { ...bridge, page, goesOn };
}

describe("the bridge's guards", () => {
  it('opens only to the token, from its own origin and host', async ({ box }) => {
    const { port, token, goesOn } = await bridgeAtWork(box);
    const right = upgrade(`vtlab.1, ${token}`);
    expect(token).toMatch(/^[0-9a-f]{32}$/);
    expect(await status(port, '/bridge', right)).toBe(101);
    expect(await status(port, '/bridge', upgrade())).toBe(401);
    expect(await status(port, '/bridge', upgrade('vtlab.1'))).toBe(401);
    expect(await status(port, '/bridge', upgrade(`vtlab.1, ${'0'.repeat(32)}`))).toBe(401);
    expect(await status(port, '/bridge', upgrade(`vtlab.1, ${token.slice(1)}`))).toBe(401);
    const foreign = [
      { Origin: 'http://other.example' },
      { Origin: 'null' },
      { Origin: `http://127.0.0.1:${port + 1}` },
      { Host: `other.example:${port}` },
      { Host: `127.0.0.1.other.example:${port}`, Origin: `http://127.0.0.1.other.example:${port}` },
    ];
    for (const headers of foreign) {
      expect(await status(port, '/bridge', { ...right, ...headers })).toBe(403);
      expect(await status(port, '/', headers)).toBe(403);
    }
    await goesOn();
  });

  it('serves the build alone', async ({ box }) => {
    const { port, goesOn } = await bridgeAtWork(box);
    expect(await status(port, '/')).toBe(200);
    expect(await status(port, '/', {}, 'POST')).toBe(405);
    // dist/cli/main.js is there, beside the page.
    for (const path of [
      '/../cli/main.js',
      '/%2e%2e/cli/main.js',
      '/..%2fcli%2fmain.js',
      '/..\\cli\\main.js',
      '/assets',
      '/%00',
      '/%',
    ]) {
      expect(await status(port, path), path).toBe(404);
    }
    await goesOn();
  });

  it('cuts off a malformed or oversized message, and refuses a wrong one', async ({ box }) => {
    const bridge = await bridgeAtWork(box);
    const cases = [
      ['{', 1008],
      ['[]', 1008],
      ['{"id": 1}', 1008],
      [' '.repeat(4 * 1024 * 1024 + 1), 1009],
    ] as const;
    for (const [message, code] of cases) {
      const { socket } = await connectAsPage(bridge, 'other');
      socket.send(message);
      expect((await once(socket, 'close'))[0]).toBe(code);
    }
    const call = bridge.page.call as (op: string, args: unknown) => Promise<unknown>;
    await expect(call('constructor', {})).rejects.toThrow('no operation');
    await expect(call('start', { cmd: ['cat'] })).rejects.toThrow('cmd: ');
    await expect(call('run_backend', { backend: 'sh', script: '' })).rejects.toThrow('backend: ');
    await bridge.goesOn();
  });

  it('refuses a ninth session, also among those that start at once', async ({ box }) => {
    const { page, goesOn } = await bridgeAtWork(box);
    const starts = await Promise.allSettled(
      Array.from({ length: 8 }, () => page.call('start', { cmd: 'cat' })),
    );
    expect(starts.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { message: expect.stringContaining('limit is 8 sessions') } },
    ]);
    expect((await box.session('start', 'ninth', '--cmd', 'cat')).status).toBe(1);
    await goesOn();
  });

  it('does not count a session whose program has ended among the eight', async ({ box }) => {
    const { page } = await bridgeAtWork(box);
    const { sid } = await page.call('start', { cmd: 'echo done' });
    await eventually(async () => !(await page.call('alive', { sid })).alive, 'it has ended');
    await Promise.all(Array.from({ length: 7 }, () => page.call('start', { cmd: 'cat' })));
    expect((await page.call('snapshot', { sid })).text).toContain('done');
  });

  it("shuts the daemon's port to whoever lacks its token", async ({ box }) => {
    const { goesOn } = await bridgeAtWork(box);
    const { port } = JSON.parse(readFileSync(join(box.home, 'owner.json'), 'utf8'));
    const socket = connect(port, '127.0.0.1');
    let heard = '';
    socket
      .on('data', (data) => (heard += data))
      .write('wrong\n{"id":1,"op":"list_sessions","args":{}}\n');
    await once(socket, 'close');
    expect(heard).toBe('');
    await goesOn();
  });

  it('opens the browser through a private file, with the token in no command line or environment', async ({
    box,
  }) => {
    const browser = box.file(
      'browser',
      '#!/bin/sh\necho "$@" > opened.tmp; env >> opened.tmp; mv opened.tmp opened',
      0o755,
    );
    const bridge = await box.serve({ BROWSER: browser }, []);
    await eventually(() => readdirSync(box.folder).includes('opened'), 'the browser has run');
    const opened = readFileSync(join(box.folder, 'opened'), 'utf8');
    const [redirect] = opened.split('\n');
    expect(opened).not.toContain(bridge.token);
    expect(readFileSync(redirect, 'utf8')).toContain(bridge.url);
    expect([statSync(redirect).mode & 0o777, statSync(box.home).mode & 0o777]).toEqual([
      0o600, 0o700,
    ]);

    const { call } = await connectAsPage(bridge);
    const { sid } = await call('start', { cmd: 'env; ps -A -o args=', cols: 200, rows: 500 });
    const { text } = await call('wait_regex', { sid, pattern: 'never' });
    expect(text).toContain('TERM=xterm-256color');
    expect(text).not.toContain(bridge.token);
    expect(text).not.toContain(
      JSON.parse(readFileSync(join(box.home, 'owner.json'), 'utf8')).token,
    );
    bridge.child.kill();
    await box.nothingIsLeft();
  });

  it('names a port that is in use', async ({ box }) => {
    const { port } = await box.serve();
    expect(await box.run(['--port', `${port}`, '--no-open'])).toEqual({
      status: 2,
      stdout: '',
      stderr: `error: port ${port} is in use; choose another with --port, or a free one with --port 0\n`,
    });
  });
});
