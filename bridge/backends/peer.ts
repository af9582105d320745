import type { WorkerHandle } from '../../engine/supervisor/index.ts';
import { nodeArguments } from '../paths.ts';
import { ipcEndpoint } from './ipc.ts';
import { startChild } from './scratch.ts';

export function startPeerProcess(): WorkerHandle {
  const args = nodeArguments(new URL('./peer.entry.ts', import.meta.url));
  const child = startChild(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe', 'ipc'] });
  const endpoint = ipcEndpoint(child.process);
  child.ended.catch(({ message }: Error) => {
    endpoint.dispatchEvent(Object.assign(new Event('error'), { message }));
  });
  return Object.assign(endpoint, { terminate: child.stop });
}
