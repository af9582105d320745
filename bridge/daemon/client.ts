// Connects the command, MCP and the page's server to the daemon. It connects on the first call,
// reconnects if the daemon has gone, and launches a daemon only to start a session.
import type { Socket } from 'node:net';
import {
  Calls,
  noSuchSession,
  Refusal,
  type Call,
  type Caller,
  type OperationName,
} from '../../engine/protocol/light.ts';
import { findDaemon } from './find.ts';
import { readLines } from './socket.ts';

const DAEMON_GONE = 'the session daemon has ended, and its sessions with it; start a new session';

interface Connection {
  socket: Socket;
  calls: Calls;
  closed: Promise<void>;
}

export class DaemonClient {
  readonly #caller: Caller;
  #connection: Promise<Connection | null> = Promise.resolve(null);

  /** `onNote` is told when a killed daemon's file was removed, unless an error reports that. */
  constructor(
    who: Pick<Caller, 'surface' | 'tied'>,
    private readonly onNote: (note: string) => void = () => {},
  ) {
    this.#caller = { ...who, cwd: process.cwd(), env: process.env };
  }

  readonly call: Call = async (op, args, signal) => {
    let stale = '';
    const connecting = this.#connection.then((current) =>
      current?.socket.writable ? current : this.#connect(op === 'start', (note) => (stale = note)),
    );
    this.#connection = connecting.catch(() => null);
    const connection = await connecting;
    if (connection) {
      if (stale) this.onNote(stale);
      return connection.calls.call(op, args, signal);
    }
    const reply = await withoutDaemon(op, args, stale);
    if (stale) this.onNote(stale);
    return { ok: true, ...reply } as never;
  };

  /** Settles once the daemon has ended the sessions that are tied to this client. */
  async close(): Promise<void> {
    const connection = await this.#connection;
    connection?.socket.end();
    await connection?.closed;
  }

  async #connect(launch: boolean, onStale: (note: string) => void): Promise<Connection | null> {
    const socket = await findDaemon(launch, onStale);
    if (!socket) return null;
    const calls = new Calls((message) => socket.write(`${message}\n`));
    const closed = new Promise<void>((resolve) => socket.once('close', () => resolve()));
    void closed.then(() => calls.end(new Refusal(DAEMON_GONE)));
    readLines(socket, (line) => calls.receive(line));
    socket.write(`${JSON.stringify(this.#caller)}\n`);
    return { socket, calls, closed };
  }
}

/** The reply when no daemon runs. A malformed id gets the daemon's own message. */
async function withoutDaemon(op: OperationName, args: object, stale: string): Promise<object> {
  if (op === 'list_sessions') return { sessions: [] };
  const { sid } = args as { sid: string };
  const { OPERATIONS } = await import('../../engine/protocol/index.ts');
  const fault = OPERATIONS.alive.safeParse({ sid }).error?.issues[0].message;
  if (fault) throw new Refusal(`sid: ${fault}`);
  if (op === 'close') return { sid, closed: true, was_open: false };
  throw new Refusal(
    stale ? `no such session '${sid}': ${stale}; start the session again` : noSuchSession(sid),
  );
}
