// Other terminal cores in JavaScript. Each package is loaded only when its peer is opened.
import type { Backend, PeerName } from '../lab/compare/backend.ts';

export async function openPeer(name: PeerName): Promise<Backend> {
  if (name === 'ghostty') return (await import('./ghostty.ts')).openGhostty();
  return (await import('./xterm-js.ts')).openXtermJs();
}
