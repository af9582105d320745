// The way to the daemon for the command, MCP and the page's server. It connects when first needed,
// again after the daemon has gone, and launches one only to start a session.
import type { Socket } from 'node:net';
import {
  Calls,
  noSuchSession,
  Refusal,
  type Call,
  type Caller,
} from '../../engine/protocol/light.ts';
import { findDaemon } from './find.ts';
import { readLines } from './socket.ts';

const DAEMON_GONE =
  'the process that held the sessions has ended, and they with it; start a new one';

interface Connection {
  socket: Socket;
  calls: Calls;
  closed: Promise<void>;
}

export class DaemonClient {
  readonly #caller: Caller;
  readonly #onNote: (note: string) => void;
  #connection: Promise<Connection | null> = Promise.resolve(null);

  /** `onNote` hears of a killed daemon that was cleared away, where no error says so. */
  constructor(who: Pick<Caller, 'surface' | 'tied'>, onNote: (note: string) => void = () => {}) {
    this.#caller = { ...who, cwd: process.cwd(), env: process.env };
    this.#onNote = onNote;
  }

  readonly call: Call = async (op, args) => {
    let stale = '';
    const connecting = this.#connection.then((current) =>
      current?.socket.writable ? current : this.#connect(op === 'start', (note) => (stale = note)),
    );
    this.#connection = connecting.catch(() => null);
    const connection = await connecting;
    if (!connection && op !== 'list_sessions') {
      const { sid } = args as { sid: string };
      throw new Refusal(await absent(sid, stale));
    }
    if (stale) this.#onNote(stale);
    return connection ? connection.calls.call(op, args) : ({ ok: true, sessions: [] } as never);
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

/** Why there is no such session when there is no daemon: in the daemon's words, for a malformed id. */
async function absent(sid: string, stale: string): Promise<string> {
  const { OPERATIONS } = await import('../../engine/protocol/index.ts');
  const fault = OPERATIONS.alive.safeParse({ sid }).error?.issues[0].message;
  if (fault) return `sid: ${fault}`;
  return stale ? `no such session '${sid}': ${stale}; start the session again` : noSuchSession(sid);
}
