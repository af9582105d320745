// The one process that holds a user's sessions. It ends when it has no session and no client.
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import {
  answer,
  CALLER,
  MESSAGE_LIMIT,
  parseJson,
  type Caller,
  type UnderWay,
} from '../../engine/protocol/index.ts';
import { OWN_MARK } from '../pty/processes.ts';
import { isToken, newToken } from '../secrets.ts';
import { onStopSignal } from '../signals.ts';
import { publish, readAddressFile, withdraw, type Address } from './address.ts';
import { handlersFor } from './handlers.ts';
import { LOOPBACK, readLines } from './socket.ts';
import { Sessions } from './sessions.ts';

const GREETING_MS = 10_000;
const CHECK_MS = 5000;

export class Daemon {
  readonly #sessions = new Sessions();
  readonly #server = createServer({ allowHalfOpen: true }, (socket) => this.#serve(socket));
  readonly #token = newToken();
  readonly #proof = newToken();
  #published = '';
  #clients = 0;
  #stopping = false;

  /** False if there is a daemon already. */
  async start(): Promise<boolean> {
    await once(this.#server.listen(0, LOOPBACK), 'listening');
    const address: Address = {
      pid: process.pid,
      port: (this.#server.address() as AddressInfo).port,
      token: this.#token,
      proof: this.#proof,
      mark: OWN_MARK,
    };
    this.#published = JSON.stringify(address);
    if (!publish(this.#published)) return false;
    onStopSignal(() => void this.#stop());
    process.on('uncaughtException', () => void this.#stop());
    // Stop if the file was deleted, since no client could find us, or if no client ever came.
    setInterval(() => {
      if (readAddressFile() !== this.#published) void this.#stop();
      else this.#stopIfIdle();
    }, CHECK_MS);
    return true;
  }

  /** A client sends the token, then its `Caller`, and then requests. */
  #serve(socket: Socket): void {
    const greeting = setTimeout(() => socket.destroy(), GREETING_MS);
    let admitted = false;
    let left = false;
    let caller: Caller | null = null;
    let handlers = {};
    const underWay: UnderWay = new Map();

    const onLine = async (line: string): Promise<void> => {
      if (!admitted) {
        clearTimeout(greeting);
        if (this.#stopping || !isToken(line, this.#token)) return void socket.destroy();
        admitted = true;
        this.#clients++;
        socket.write(`${this.#proof}\n`);
      } else if (!caller) {
        caller = parseJson(CALLER, line);
        if (caller) handlers = handlersFor(this.#sessions, caller);
        else socket.destroy();
      } else {
        const text = await answer(line, handlers, underWay);
        if (text === null) socket.destroy();
        else if (text && socket.writable) socket.write(`${text}\n`);
        // Close a session that was still starting when its caller disconnected.
        if (left && caller.tied) await this.#sessions.closeAll(caller);
      }
    };
    const leave = async (): Promise<void> => {
      if (!admitted) return void socket.destroy();
      if (left) return;
      left = true;
      for (const request of underWay.values()) request.abort();
      if (caller?.tied) await this.#sessions.closeAll(caller);
      this.#clients--;
      // Exit before closing the socket, so that our file is gone by the time the client returns.
      this.#stopIfIdle();
      socket.destroy();
    };
    readLines(socket, (line) => void onLine(line), MESSAGE_LIMIT);
    for (const event of ['end', 'close', 'error']) socket.on(event, () => void leave());
  }

  #stopIfIdle(): void {
    if (this.#clients === 0 && this.#sessions.idle) this.#exit();
  }

  async #stop(): Promise<void> {
    this.#stopping = true;
    // The second call closes any session that a client started during the first.
    await this.#sessions.closeAll();
    await this.#sessions.closeAll();
    this.#exit();
  }

  #exit(): void {
    try {
      withdraw(this.#published);
    } finally {
      process.exit();
    }
  }
}
