// A process that runs one peer, so that a crash, a hang or its logging stays out of ours.
import { Worker } from 'node:worker_threads';
import { expose } from 'comlink';
import { hostBackend } from '../../engine/lab/compare/index.ts';
import { openPeer } from '../../engine/peers/index.ts';
import { ipcEndpoint } from './ipc.ts';

const MAX_MEMORY = 1.5e9;

// A busy peer never sees its channel close, and typed arrays lie outside the heap's limit.
const WATCHDOG = `setInterval(() => {
  const orphaned = process.ppid !== ${process.ppid};
  if (orphaned || process.memoryUsage.rss() > ${MAX_MEMORY}) process.kill(process.pid, 'SIGKILL');
}, 100)`;
new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();

expose(hostBackend(openPeer), ipcEndpoint(process));
