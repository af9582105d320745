// The built command in a home of its own, and the three ways to its sessions.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import WebSocket from 'ws';
import { readProc } from '../../bridge/pty/processes.ts';
import { BRIDGE_PATH, BRIDGE_PROTOCOL, Calls } from '../../engine/protocol/index.ts';
import { cli } from '../support/paths.ts';

export async function eventually(holds: () => unknown, what: string, ms = 30_000) {
  for (const deadline = Date.now() + ms; !(await holds()); await sleep(25)) {
    if (Date.now() > deadline) throw new Error(`Still not so: ${what}`);
  }
}

export class Sandbox {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'vtlab-test-')));
  readonly home = join(this.folder, 'vtlab');
  /** Without the user's settings for less and vim, and without a locale. */
  readonly env = {
    PATH: process.env.PATH!,
    HOME: this.folder,
    VTLAB_HOME: this.home,
    LESSHISTFILE: '-',
  };
  readonly #children: ChildProcess[] = [];
  readonly #clients: Client[] = [];

  file(name: string, content: string | Uint8Array, mode?: number) {
    writeFileSync(join(this.folder, name), content, { mode });
    return join(this.folder, name);
  }

  spawn(args: string[], env = {}) {
    const child = spawn(process.execPath, [cli, ...args], {
      cwd: this.folder,
      env: { ...this.env, ...env },
    });
    this.#children.push(child);
    return child;
  }

  async run(args: string[], input: string | Uint8Array = '', env = {}) {
    const child = this.spawn(args, env);
    child.stdin.on('error', () => 'it need not read').end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { stdout, stderr, status: status as number };
  }

  /** `vtlab session VERB --id ID …` */
  session(verb: string, id: string, ...args: string[]) {
    return this.run(['session', verb, '--id', id, ...args]);
  }

  /** `vtlab serve` on a free port. */
  async serve(env = {}, flags = ['--no-open']) {
    const child = this.spawn(['serve', '--port', '0', ...flags], env);
    const failed = text(child.stderr).then((said) => Promise.reject(new Error(said)));
    const [line] = await Promise.race([once(child.stdout, 'data'), failed]);
    const url = String(line).trim();
    const { port, hash } = new URL(url);
    return { child, url, port: Number(port), token: hash.slice('#token='.length) };
  }

  async mcp() {
    const client = new Client({ name: 'test', version: '1' });
    this.#clients.push(client);
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [cli, 'mcp'],
        cwd: this.folder,
        env: this.env,
      }),
    );

    const call = async (name: string, args = {}): Promise<any> =>
      (await client.callTool({ name, arguments: args })).structuredContent;
    return { client, call };
  }

  get daemonPid(): number {
    return JSON.parse(readFileSync(join(this.home, 'owner.json'), 'utf8')).pid;
  }

  /** The command lines of all that runs in this sandbox, by process id. Linux only. */
  processes() {
    const pids =
      process.platform === 'linux' ? readdirSync('/proc').map(Number).filter(Boolean) : [];
    const ours = pids.filter((pid) =>
      readProc(pid, 'environ').includes(`VTLAB_HOME=${this.home}\0`),
    );
    return new Map(ours.map((pid) => [pid, readProc(pid, 'cmdline').replaceAll('\0', ' ').trim()]));
  }

  running(pattern: RegExp) {
    return [...this.processes().values()].filter((line) => pattern.test(line));
  }

  async nothingIsLeft() {
    await eventually(
      () => this.processes().size === 0 && readdirSync(this.home).length === 0,
      'no process and no file is left',
    );
  }

  async dispose() {
    for (const child of this.#children) child.kill();
    try {
      process.kill(this.daemonPid);
    } catch {
      // There is no daemon.
    }
    await Promise.all(this.#clients.map((client) => client.close()));
    await eventually(() => this.processes().size === 0, 'all has ended', 5000).catch(() => {
      for (const pid of this.processes().keys()) process.kill(pid, 'SIGKILL');
    });
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Talks to a bridge as its page does. */
export async function connectAsPage(
  { port, token }: { port: number; token: string },
  page = 'one',
) {
  const socket = new WebSocket(
    `ws://127.0.0.1:${port}${BRIDGE_PATH}?page=${page}`,
    [BRIDGE_PROTOCOL, token],
    {
      origin: `http://127.0.0.1:${port}`,
    },
  );
  const calls = new Calls((message) => socket.send(message));
  socket.on('message', (data) => calls.receive(String(data)));
  socket.on('close', () => calls.end(new Error('closed')));
  await once(socket, 'open');
  return { socket, call: calls.call };
}

/** For a browser test: a bridge in a sandbox of its own. */
export async function startBridge(env = {}, flags: string[] = []) {
  const box = new Sandbox();
  return { ...(await box.serve(env, ['--no-open', ...flags])), box, stop: () => box.dispose() };
}

/** The text of each row in a snapshot's JSON, blank rows left out. */
export function rowsOf(snapshot: { lines: ('...' | { text: string })[] }) {
  return snapshot.lines.flatMap((line) => (line === '...' ? [] : [line.text]));
}
