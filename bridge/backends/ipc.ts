import type { ChildProcess } from 'node:child_process';
import type { Endpoint } from 'comlink';

/** Either end of a child process's IPC channel, as Comlink needs it. */
export function ipcEndpoint(end: ChildProcess | NodeJS.Process): EventTarget & Endpoint {
  const events = new EventTarget();
  end.on('message', (data) => events.dispatchEvent(new MessageEvent('message', { data })));
  return Object.assign(events, { postMessage: (message: object) => void end.send?.(message) });
}
