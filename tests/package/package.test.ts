// Everything here happens in copies outside the checkout, with the real npm.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { needs } from '../support/needs.ts';
import { root } from '../support/paths.ts';
import {
  compileConsumer,
  copyCheckout,
  install,
  run,
  runTestingGuide,
  whileServing,
} from './consumer.ts';

const timeout = 20 * 60_000;
let scratch: string;
let clone: string;

beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'vtlab-package-'));
  clone = copyCheckout(join(scratch, 'clone'));
});

afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }), timeout);

async function expectThePage(url: string) {
  const page = await (await fetch(url)).text();
  expect(page).toContain('Content-Security-Policy');
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)![1], url));
  expect(script.status).toBe(200);
  expect(script.headers.get('content-type')).toContain('javascript');
}

async function expectItToWork(project: string) {
  const npx = (...args: string[]) => run(project, 'npx', '--no', '--', 'vtlab', ...args);
  expect((await npx('--version')).trim()).toBe(version);

  writeFileSync(join(project, 'a.vt'), '@size 10x2\none\\r\\ntwo');
  expect(JSON.parse(await npx('run', 'a.vt', '--json')).lines).toEqual(['one', 'two']);
  expect(await npx('run', '#preset=resize/in-alt-screen')).toContain('CCC');

  const compared = await npx('compare', 'a.vt', '--with', 'vtlab,xterm.js,ghostty', '--json');
  expect(JSON.parse(compared).results).toMatchObject({
    'xterm.js': { lines: ['one', 'two'] },
    ghostty: { lines: ['one', 'two'] },
  });
  expect(await npx('exec', '--', 'node', '-p', 'process.stdout.isTTY')).toContain('true');

  expect(await npx('convert', 'a.vt', '--to', 'png')).toContain('IHDR');

  await compileConsumer(project);
  const print = "import('./use.js').then(({ state }) => console.log(JSON.stringify(state)))";
  expect(JSON.parse(await run(project, process.execPath, '-e', print))).toMatchObject({
    lines: ['one', 'two'],
    pen: { bold: true },
  });

  await whileServing(project, ['npx', '--no', '--', 'vtlab', 'serve'], expectThePage);
}

it('has no download addresses in its lock file', () => {
  expect(readFileSync(join(root, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});

describe('outside the checkout', { timeout }, () => {
  it('runs the lab with `npm start` in a fresh clone, and changes no file of it', async () => {
    const lock = () => readFileSync(join(clone, 'package-lock.json'), 'utf8');
    const before = lock();
    await whileServing(clone, ['npm', 'start', '--'], expectThePage);
    expect(lock()).toBe(before);
  });

  it('works when installed from `npm pack`', async () => {
    const printed = JSON.parse(await run(clone, 'npm', 'pack', '--json'));
    const [{ filename }] = Object.values<{ filename: string }>(printed);
    await expectItToWork(await install(join(scratch, 'from-pack'), join(clone, filename)));
  });

  it('passes the Vitest example of docs/testing.md in that install', async (test) => {
    needs(test, 'less');
    expect(await runTestingGuide(join(scratch, 'from-pack'))).toMatchObject({ numPassedTests: 1 });
  });

  it('works when installed from a git URL', async (test) => {
    needs(test, 'git');
    const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
    await run(clone, 'git', 'init');
    await run(clone, 'git', 'add', '.');
    await run(clone, 'git', ...author, '-c', 'commit.gpgsign=false', 'commit', '-m', 'Test');
    await expectItToWork(await install(join(scratch, 'from-git'), `git+${pathToFileURL(clone)}`));
  });
});
