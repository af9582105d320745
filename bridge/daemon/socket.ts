// A client and the daemon exchange lines over loopback TCP. The client sends the token, and the
// daemon answers with a second secret, its proof. Only then does the client send its `Caller` and
// its requests, so another program that has taken over a stale port never sees them.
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
