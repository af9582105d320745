// The way to the owner for the command, MCP and the page's server. It connects when first needed,
// again after the owner has gone, and launches one only to start a session.
import type { Socket } from 'node:net';
import { Calls, Refusal, type Call } from '../../engine/lab/driver/calls.ts';
import { findOwner } from './find.ts';
import { noSuchSession, readLines, type Caller } from './protocol.ts';

const OWNER_GONE =
  'the process that held the sessions has ended, and they with it; start a new one';

interface Connection {
  socket: Socket;
  calls: Calls;
  closed: Promise<void>;
}

export class OwnerClient {
  readonly #caller: Caller;
  readonly #onNote: (note: string) => void;
  #connection: Promise<Connection | null> = Promise.resolve(null);

  /** `onNote` hears of a killed owner that was cleared away, where no error says so. */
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

  /** Settles once the owner has ended the sessions that are tied to this client. */
  async close(): Promise<void> {
    const connection = await this.#connection;
    connection?.socket.end();
    await connection?.closed;
  }

  async #connect(launch: boolean, onStale: (note: string) => void): Promise<Connection | null> {
    const socket = await findOwner(launch, onStale);
    if (!socket) return null;
    const calls = new Calls((message) => socket.write(`${message}\n`));
    const closed = new Promise<void>((resolve) => socket.once('close', () => resolve()));
    void closed.then(() => calls.end(new Refusal(OWNER_GONE)));
    readLines(socket, (line) => calls.receive(line));
    socket.write(`${JSON.stringify(this.#caller)}\n`);
    return { socket, calls, closed };
  }
}

/** Why there is no such session when there is no owner: in the owner's words, for a malformed id. */
async function absent(sid: string, stale: string): Promise<string> {
  const { OPERATIONS } = await import('../../engine/lab/driver/operations.ts');
  const fault = OPERATIONS.alive.safeParse({ sid }).error?.issues[0].message;
  if (fault) return `sid: ${fault}`;
  return stale ? `no such session '${sid}': ${stale}; start the session again` : noSuchSession(sid);
}
