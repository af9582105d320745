// Other terminal cores in JavaScript. Each package is loaded only when its peer is opened.
import type { Backend } from '../lab/compare/backend.ts';

/** Opens `xterm.js` or `ghostty` on the calling thread. */
export async function openPeer(name: string): Promise<Backend> {
  if (name === 'xterm.js') return (await import('./xterm-js.ts')).openXtermJs();
  if (name === 'ghostty') return (await import('./ghostty.ts')).openGhostty();
  throw new RangeError(`"${name}" is not a peer; they are xterm.js and ghostty`);
}
