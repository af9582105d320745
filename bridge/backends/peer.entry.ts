// A process that runs one peer, so that a crash, a hang or its logging stays out of ours.
import { Worker } from 'node:worker_threads';
import type { PeerName } from '../../engine/lab/compare/backend.ts';
import { answer, type Request } from '../../engine/lab/compare/remote.ts';
import { openPeer } from '../../engine/peers/index.ts';

const MAX_MEMORY = 1.5e9;

// A busy peer never sees its channel close, and typed arrays lie outside the heap's limit.
const WATCHDOG = `setInterval(() => {
  const orphaned = process.ppid !== ${process.ppid};
  if (orphaned || process.memoryUsage.rss() > ${MAX_MEMORY}) process.kill(process.pid, 'SIGKILL');
}, 100)`;
new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();

const opened = openPeer(process.argv[2] as PeerName);
process.on('message', (request: Request) => {
  void answer(opened, request).then((reply) => process.send?.(reply));
});
