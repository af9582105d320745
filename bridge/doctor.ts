// What this installation can do. Each piece is tried, not just looked for.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OTHER_BACKENDS, withBackends } from './backends/index.ts';
import { messageOf } from './errors.ts';
import { DaemonClient } from './daemon/client.ts';
import { webFolder } from './paths.ts';
import { privateHomeFolder } from './secrets.ts';
import { VERSION } from './version.ts';

interface Piece {
  name: string;
  ok: boolean;
  /** Without it, a command of vtlab's own does not work. */
  required: boolean;
  /** What was found; or what is wrong, and how to get it. */
  detail: string;
  gives: string;
}

const OLDEST_NODE = 20;

export async function examine(): Promise<Piece[]> {
  const own = [
    await attempt('node', 'the command itself', checkNode),
    await attempt('page', 'the lab in a browser, with vtlab serve', checkPage),
    await attempt('pty', 'real programs: exec, session, MCP and "Run a program"', checkPty),
    await attempt('sessions', 'session, MCP and "Run a program"', checkSessions),
  ];
  const backends = await withBackends((pool) =>
    Promise.all(
      OTHER_BACKENDS.map(({ name }) =>
        attempt(
          name,
          `${name}'s own screen in compare and shrink`,
          () => pool.version(name),
          false,
        ),
      ),
    ),
  );
  return [...own, ...backends];
}

async function attempt(
  name: string,
  gives: string,
  check: () => string | Promise<string>,
  required: boolean = true,
): Promise<Piece> {
  try {
    return { name, ok: true, required, detail: await check(), gives };
  } catch (error) {
    return { name, ok: false, required, detail: messageOf(error), gives };
  }
}

function checkNode(): string {
  const found = `${process.version} on ${process.platform}-${process.arch}, with vtlab ${VERSION}`;
  if (parseInt(process.versions.node) >= OLDEST_NODE) return found;
  throw new Error(`${found}; get Node ${OLDEST_NODE} or later from nodejs.org`);
}

function checkPage(): string {
  if (existsSync(join(webFolder(), 'index.html'))) return webFolder();
  throw new Error(`not built in ${webFolder()}; run 'npm run build'`);
}

async function checkPty(): Promise<string> {
  const { Pty } = await import('./pty/pty.ts').catch((error: unknown) => {
    const advice = 'install vtlab again, without --omit=optional';
    throw new Error(
      `@lydell/node-pty does not load (${messageOf(error).split('\n')[0]}); ${advice}`,
    );
  });
  let output = '';
  const launch = {
    file: process.execPath,
    args: ['-p', 'process.stdout.isTTY'],
    cwd: process.cwd(),
    env: process.env,
  };
  const pty = new Pty(launch, { cols: 80, rows: 24 }, (bytes) => (output += bytes));
  await pty.exited;
  await pty.end();
  if (output.includes('true')) return 'a program ran on one';
  throw new Error(
    `a program on a PTY printed ${JSON.stringify(output)}; check that PTYs are allowed here`,
  );
}

async function checkSessions(): Promise<string> {
  const folder = privateHomeFolder();
  let remark = '';
  const daemon = new DaemonClient(
    { surface: 'command', tied: false },
    (note) => (remark = `; ${note}`),
  );
  const { sessions } = await daemon.call('list_sessions', {});
  await daemon.close();
  return `${sessions.length} open, found through ${folder}${remark}`;
}
