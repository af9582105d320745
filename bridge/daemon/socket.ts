// How a client and the daemon talk: lines over loopback TCP. The client sends the token, and the
// daemon answers with its proof, so that a stranger on a stale port learns nothing. The client then
// says who it is (`Caller`), and from there on it is requests and replies.
import type { Socket } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** Calls `onLine` for each line, and cuts off a peer whose line outgrows the limit. */
export function readLines(
  socket: Socket,
  onLine: (line: string) => void,
  limit: number = Infinity,
): void {
  let parts: Buffer[] = [];
  let length = 0;
  socket.setNoDelay().on('data', (chunk: Buffer) => {
    while (!socket.destroyed) {
      const end = chunk.indexOf(0x0a);
      parts.push(end < 0 ? chunk : chunk.subarray(0, end));
      length += end < 0 ? chunk.length : end;
      if (length > limit) return void socket.destroy();
      if (end < 0) return;
      const line = Buffer.concat(parts).toString();
      [parts, length, chunk] = [[], 0, chunk.subarray(end + 1)];
      onLine(line);
    }
  });
}
