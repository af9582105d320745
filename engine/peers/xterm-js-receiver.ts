import type { Terminal } from '@xterm/headless';
import type { Receiver } from '../lab/script/feed.ts';

/**
 * xterm.js parses a write later, but resizes at once, so a resize must wait for the writes before
 * it. At most about `batchBytes` are waiting at a time, and the signal is heeded between batches.
 */
export function xtermJsReceiver(
  terminal: Pick<Terminal, 'write' | 'resize'>,
  batchBytes: number,
  signal?: AbortSignal,
): Receiver & { drain(): Promise<void> } {
  let waiting = 0;
  const drain = async (): Promise<void> => {
    await new Promise<void>((done) => terminal.write('', done));
    waiting = 0;
    signal?.throwIfAborted();
  };
  return {
    drain,
    async write(bytes) {
      for (let at = 0; at < bytes.length; at += batchBytes) {
        const batch = bytes.subarray(at, at + batchBytes);
        terminal.write(batch);
        if ((waiting += batch.length) >= batchBytes) await drain();
      }
    },
    async resize(cols, rows) {
      await drain();
      terminal.resize(cols, rows);
    },
  };
}
