import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { root } from '../support/paths.ts';
import { it } from './fixture.ts';
import { connectAsPage, eventually } from './support.ts';

it("works on Vite's port under npm run dev, and leaves nothing", async ({
  box,
  onTestFinished,
}) => {
  const args = [join(root, 'node_modules/vite/bin/vite.js'), '--host', '127.0.0.1', '--port', '0'];
  const vite = spawn(process.execPath, args, { cwd: root, env: box.env });
  onTestFinished(() => void vite.kill());
  let printed = '';
  vite.stdout.on('data', (data) => (printed += data));
  await eventually(() => printed.includes('#token='), 'Vite has printed the address');
  const [, port, token] = /:(\d+)\/#token=(\w+)/.exec(printed)!;

  await expect(connectAsPage({ port: Number(port), token: 'wrong' })).rejects.toThrow('401');
  const { call } = await connectAsPage({ port: Number(port), token });
  const { sid } = await call('start', { cmd: 'echo from source; cat' });
  expect((await call('wait_regex', { sid, pattern: 'from source' })).matched).toBe(true);
  vite.kill('SIGINT');
  await box.nothingIsLeft();
});
