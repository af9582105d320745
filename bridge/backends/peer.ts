import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Backend, PeerName } from '../../engine/lab/compare/backend.ts';
import { connectBackend } from '../../engine/lab/compare/remote.ts';
import { startChild } from './scratch.ts';

export function openPeerProcess(name: PeerName, opening?: AbortSignal): Promise<Backend> {
  const entry = fileURLToPath(new URL('./peer.entry.ts', import.meta.url));
  const loader = entry.endsWith('.ts')
    ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href]
    : [];
  const child = startChild(process.execPath, [...loader, entry, name], {
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  return connectBackend(
    {
      send: (request) => void child.process.send(request),
      listen: (listener) => void child.process.on('message', listener),
      ended: child.ended,
      stop: child.stop,
    },
    opening,
  );
}
