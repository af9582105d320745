import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../support/paths.ts';

const NOT_IN_A_CLONE = /^(\.git|node_modules|dist|reports|test-results|\.stryker-tmp)$|\.tgz$/;
const WINDOWS = process.platform === 'win32';

/** A user's environment: without what `npm test` and Vitest add for their own children. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|command|config_local_prefix)|VITEST|VTLAB_|NODE_ENV$)/.test(
          name,
        ),
    ),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const options = { cwd, env, shell: WINDOWS && program !== process.execPath, maxBuffer: 1e8 };
  return (await promisify(execFile)(program, args, options)).stdout;
}

/** The working tree as a fresh clone would hold it. */
export function copyCheckout(folder: string): string {
  cpSync(root, folder, {
    recursive: true,
    filter: (path) => !NOT_IN_A_CLONE.test(relative(root, path)),
  });
  return folder;
}

/** An empty project with vtlab installed into it from `source`. */
export async function install(folder: string, source: string): Promise<string> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(folder, 'npm', 'install', source);
  return folder;
}

/** Uses every name and member that the docs of 0.1.0 show, with types from each entry point. */
const USE = String.raw`
import {
  backendsDiffer, blame, bugReport, CannotShow, charWidth, compare, controlDocs, createBackends,
  decodeText, encodeKey, escapeBytes, expectFails, explain, exportScript, findingStays,
  formatScript, ImportError, importScript, LinkError, lint, makeLink, makeScript, modeDocs,
  paletteColor, parseScript, PROFILES, quirkDocs, readLink, runScript, runToBreakpoint, ScriptError,
  shrink, SIZE_LIMITS, styleToSgr, takeSnapshot, Terminal, Timeline, UNICODE_VERSION,
  type Backend, type TerminalState,
} from 'vtlab';
import { launch } from 'vtlab/driver';
import { openPeer } from 'vtlab/peers';

const terminal = new Terminal({ cols: 10, rows: 2, profile: 'tmux', quirks: { reflow: true } });
terminal.write('one\r\n\x1b[1mtwo');
export const state: TerminalState = terminal.state();

export type Members = [
  Terminal['resize' | 'lines' | 'line' | 'cell' | 'cursor' | 'pen' | 'mode' | 'cols' | 'rows'],
  Terminal['altScreen' | 'clone' | 'step' | 'describeStep'],
  Timeline['length' | 'terminalAt' | 'step' | 'bytesOf' | 'positionOf' | 'stepAt' | 'stepOfByte'],
  Timeline['timeOf' | 'replies' | 'checks' | 'marks' | 'build' | 'update' | 'append'],
];
// @ts-expect-error The types are real ones, and not "any".
export const wrong: number = terminal.state().lines;
// @ts-expect-error What only vtlab uses is left out.
export type Internal = Terminal['tagAt'];

export async function drive(): Promise<Terminal> {
  const app = await launch('less', ['use.ts'], { profile: 'kitty' });
  await app.waitFor((shown: Terminal) => takeSnapshot(shown).selected);
  lint(Timeline.of(app.script()));
  // @ts-expect-error The driver's types are real ones too.
  app.terminal.nothing();
  return app.terminal;
}

export async function compareWithPeer(): Promise<string> {
  const script = parseScript('one');
  const peer: Backend = await openPeer('xterm.js');
  await (await openPeer('ghostty')).show(script, { signal: AbortSignal.timeout(1000) });
  const backends = createBackends({ 'xterm.js': async () => peer });
  return (await compare(script, { with: ['xterm.js'], run: backends.run })).verdict;
}
`;

/** Writes use.js into a project with vtlab installed. Rejects if its types or vtlab's are wrong. */
export async function compileConsumer(project: string): Promise<void> {
  writeFileSync(join(project, 'use.ts'), USE);
  const tsc = [join(root, 'node_modules/typescript/bin/tsc'), 'use.ts', '--strict'];
  // vtlab's typings are checked, and TypeScript's own are not.
  tsc.push('--skipLibCheck', 'false', '--skipDefaultLibCheck', '--verbatimModuleSyntax');
  for (const [module, resolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    await run(
      project,
      process.execPath,
      ...tsc,
      '--module',
      module,
      '--moduleResolution',
      resolution,
    );
  }
}

/** Runs the example of docs/testing.md in a project with vtlab installed, with the checkout's Vitest. */
export async function runTestingGuide(project: string): Promise<{ numPassedTests: number }> {
  const page = readFileSync(join(root, 'docs/testing.md'), 'utf8');
  writeFileSync(join(project, 'guide.test.js'), /^```js\r?\n([^]*?)^```/m.exec(page)![1]);
  const vitest = join(root, 'node_modules/vitest');
  symlinkSync(vitest, join(project, 'node_modules/vitest'), 'junction');
  const args = [join(vitest, 'vitest.mjs'), 'run', '--reporter=json'];
  // A failure is told on standard output, which the error's message leaves out.
  const printed = await run(project, process.execPath, ...args).catch(({ stdout, stderr }) =>
    Promise.reject(new Error(stdout + stderr)),
  );
  return JSON.parse(printed);
}

/** Starts a command that serves the lab, hands its address to `visit`, and ends it again. */
export async function whileServing(
  cwd: string,
  [program, ...args]: string[],
  visit: (url: string) => Promise<void>,
): Promise<void> {
  const child = spawn(program, [...args, '--port', '0', '--no-open'], {
    cwd,
    env: { ...env, VTLAB_HOME: join(cwd, '..', 'home') },
    shell: WINDOWS,
    detached: !WINDOWS,
  });
  const closed = once(child, 'close');
  try {
    let printed = '';
    const url = await new Promise<string>((resolve, reject) => {
      child.stderr.on('data', (data) => (printed += data));
      child.stdout.on('data', (data) => {
        const found = /http:\/\/\S+#token=\S+(?=\s)/.exec((printed += data));
        if (found) resolve(found[0]);
      });
      closed.then(() => reject(new Error(`It ended without serving:\n${printed}`)), reject);
    });
    await visit(url);
  } finally {
    if (child.pid && child.exitCode === null) {
      if (WINDOWS) await run(cwd, 'taskkill', '/pid', String(child.pid), '/t', '/f');
      else process.kill(-child.pid, 'SIGTERM');
    }
    await closed;
  }
}
