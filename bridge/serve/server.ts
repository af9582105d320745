// The page and the bridge on one loopback port.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { BackendEntry } from '../../engine/lab/compare/index.ts';
import { LOOPBACK } from '../daemon/socket.ts';
import { checkRequest } from './guard.ts';
import { sendFile, sendText } from './files.ts';
import { isForBridge, NEEDS_WEBSOCKET, Relay } from './relay.ts';

export interface Serving {
  /** With the token in its fragment. */
  url: string;
  close: () => Promise<void>;
}

export async function serve(
  folder: string,
  port: number,
  onNote: (note: string) => void,
  own?: BackendEntry[],
): Promise<Serving> {
  const relay = new Relay(onNote, own);
  const server = createServer((request, response) => {
    const rejection = checkRequest(request) ?? (isForBridge(request) ? NEEDS_WEBSOCKET : null);
    if (rejection) sendText(response, rejection.status, rejection.reason);
    else void sendFile(folder, request, response);
  });
  server.on('upgrade', (request, socket, head) => relay.upgrade(request, socket, head));
  await once(server.listen(port, LOOPBACK), 'listening');
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/#token=${relay.token}`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await relay.close();
    },
  };
}
