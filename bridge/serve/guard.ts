// Authenticates requests. The bridge runs programs, so no other site or user may reach it.
import type { IncomingMessage } from 'node:http';
import { BRIDGE_PROTOCOL } from '../../engine/protocol/index.ts';
import { isToken } from '../secrets.ts';

export interface Rejection {
  status: number;
  reason: string;
}

const LOOPBACK_NAMES = ['127.0.0.1', 'localhost', '[::1]'];
const LOOPBACK_PEER = /^(::1$|(::ffff:)?127\.)/;

/** Checks any request. A foreign `Host` means DNS rebinding, and a foreign `Origin` another site. */
export function checkRequest({ headers, socket }: IncomingMessage): Rejection | null {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  const hosts = LOOPBACK_NAMES.map((name) => name + port);
  if (!LOOPBACK_PEER.test(socket.remoteAddress ?? '')) {
    return { status: 403, reason: 'The bridge serves this machine alone.' };
  }
  if (!hosts.includes(headers.host?.toLowerCase() ?? '')) {
    return { status: 403, reason: `Foreign Host: use http://${hosts[0]}/.` };
  }
  if (headers.origin !== undefined && !hosts.some((host) => headers.origin === `http://${host}`)) {
    return { status: 403, reason: 'Foreign Origin: only the page of this bridge may use it.' };
  }
  return null;
}

/** The page sends the token as its WebSocket's second subprotocol, after the bridge's own. */
export function checkToken({ headers }: IncomingMessage, token: string): Rejection | null {
  const [protocol, given = ''] = (headers['sec-websocket-protocol'] ?? '').split(/\s*,\s*/);
  if (isToken(given, token) && protocol === BRIDGE_PROTOCOL) return null;
  return { status: 401, reason: 'Missing or wrong token: open the address that vtlab printed.' };
}
