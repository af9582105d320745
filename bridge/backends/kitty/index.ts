import { fileURLToPath } from 'node:url';
import type { Backend, BackendEntry } from '../../../engine/lab/compare/index.ts';
import { startPythonAdapter } from '../python-adapter.ts';
import { createScratch, requireProgram } from '../scratch.ts';

export const kitty: BackendEntry = {
  name: 'kitty',
  needs: 'kitty on PATH, or its path in `VTLAB_KITTY`',
  leavesOut:
    'replies, once a script asks what only a window knows, such as its font or its size in pixels',
  cannotShow:
    'a script that would reach outside kitty, scaled or right-to-left text, extra cursors',
  oneAtATime: true,
  open: openKitty,
};

/** Real kitty with no window: the one that VTLAB_KITTY names, or else the one on PATH. */
async function openKitty(): Promise<Backend> {
  const program = requireProgram(process.env.VTLAB_KITTY || 'kitty', 'kitty');
  const adapter = fileURLToPath(new URL('./main.py', import.meta.url));
  const { folder, env, remove } = createScratch('kitty');
  return startPythonAdapter([program, '+launch', adapter], { folder, env, close: remove });
}
