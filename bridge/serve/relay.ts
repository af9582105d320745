// The page's WebSocket. Session operations are passed on to the daemon; backends run here.
import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import {
  answer,
  BRIDGE_PATH,
  BRIDGE_PROTOCOL,
  DAEMON_OPERATIONS,
  MESSAGE_LIMIT,
  type DaemonOperationName,
  type Handlers,
  type OperationName,
} from '../../engine/protocol/index.ts';
import type { BackendEntry } from '../../engine/lab/compare/index.ts';
import { parseScript } from '../../engine/lab/script/index.ts';
import type { DaemonClient } from '../daemon/client.ts';
import { userShell } from '../pty/shell.ts';
import { newToken } from '../secrets.ts';
import { checkRequest, checkToken, type Rejection } from './guard.ts';
import { Pages } from './pages.ts';
import { Terminals } from './terminals.ts';

const POLICY_VIOLATION = 1008;

export function isForBridge({ url = '' }: IncomingMessage): boolean {
  return url.split('?')[0] === BRIDGE_PATH;
}

/** The answer to plain HTTP at the bridge's path. It tells a page that a bridge is running. */
export const NEEDS_WEBSOCKET: Rejection = { status: 426, reason: 'The bridge speaks WebSocket.' };

export class Relay {
  readonly token = newToken();
  readonly #pages: Pages;
  readonly #terminals: Terminals;
  readonly #sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MESSAGE_LIMIT,
    handleProtocols: () => BRIDGE_PROTOCOL,
  });

  constructor(onNote: (note: string) => void, own: BackendEntry[] = []) {
    this.#pages = new Pages(onNote);
    this.#terminals = new Terminals(own);
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on('error', () => socket.destroy());
    const rejection =
      checkRequest(request) ??
      checkToken(request, this.token) ??
      (isForBridge(request) ? null : { status: 404, reason: 'Not found.' });
    if (rejection) {
      const { status, reason } = rejection;
      const lines = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, 'Connection: close', '', reason];
      socket.end(lines.join('\r\n'), () => socket.destroy());
      return;
    }
    const page = new URLSearchParams(request.url?.split('?')[1]).get('page') ?? newToken();
    this.#sockets.handleUpgrade(request, socket, head, (client) => this.#serve(client, page));
  }

  /** Ends the sessions that pages started. Those of the command and of MCP go on. */
  async close(): Promise<void> {
    this.#sockets.close();
    for (const client of this.#sockets.clients) client.terminate();
    await Promise.all([this.#pages.closeAll(), this.#terminals.close()]);
  }

  #serve(client: WebSocket, page: string): void {
    const { daemon, leave } = this.#pages.arrive(page);
    const handlers = handlersFor(daemon, this.#terminals);
    client.on('close', leave);
    client.on('error', () => 'ws closes the connection itself, and says why');
    client.on('message', async (data: Buffer) => {
      const reply = await answer(data.toString(), handlers);
      if (reply === null) client.close(POLICY_VIOLATION, 'malformed message');
      else client.send(reply);
    });
  }
}

function handlersFor(daemon: DaemonClient, terminals: Terminals): Partial<Handlers<OperationName>> {
  const names = Object.keys(DAEMON_OPERATIONS) as DaemonOperationName[];
  return {
    ...Object.fromEntries(names.map((name) => [name, (args: never) => daemon.call(name, args)])),
    start: (args) =>
      daemon.call('start', { ...args, cmd: args.cmd.trim() || userShell(process.env) }),
    list_backends: () => ({ names: terminals.names }),
    run_backend: async ({ backend, script, ...parts }) => ({
      result: await terminals.run(backend, parseScript(script), parts),
    }),
  };
}
