// The backends that Node can run. The command, `doctor`, MCP, the page and the docs read these lists.
import {
  BackendPool,
  connectBackend,
  ENGINES,
  PEERS,
  selfTested,
  type BackendEntry,
  type PoolOptions,
} from '../../engine/lab/compare/index.ts';
import { ownBackend } from './adapter.ts';
import { alacritty } from './alacritty/index.ts';
import { kitty } from './kitty/index.ts';
import { startPeerProcess } from './peer.ts';
import { screen } from './screen.ts';
import { tmux } from './tmux/index.ts';
import { vte } from './vte/index.ts';
import { xterm } from './xterm/index.ts';
import { zellij } from './zellij/index.ts';

export const REAL_TERMINALS = [xterm, tmux, screen, kitty, alacritty, vte, zellij].map(selfTested);

const PEER_PROCESSES = PEERS.map((peer) =>
  selfTested({ ...peer, open: (signal) => connectBackend(peer.name, startPeerProcess, signal) }),
);

/** What the engine is compared with, unless the user names some. */
export const OTHER_BACKENDS: BackendEntry[] = [...PEER_PROCESSES, ...REAL_TERMINALS];

export const BACKENDS: BackendEntry[] = [...ENGINES, ...OTHER_BACKENDS];
export const BACKEND_NAMES = BACKENDS.map(({ name }) => name);

/** The user's own emulators, each from `NAME=COMMAND`. */
export function ownBackends(definitions: string[] = []): BackendEntry[] {
  const own: BackendEntry[] = [];
  for (const each of definitions)
    own.push(
      ownBackend(
        each,
        [...BACKENDS, ...own].map(({ name }) => name),
      ),
    );
  return own;
}

/** Lends out a pool, with the user's `own` backends too, and ends all that it started afterwards. */
export async function withBackends<Value>(
  use: (pool: BackendPool) => Promise<Value>,
  { own = [], ...options }: PoolOptions & { own?: BackendEntry[] } = {},
): Promise<Value> {
  const pool = new BackendPool([...BACKENDS, ...own], options);
  try {
    return await use(pool);
  } finally {
    await pool.close();
  }
}
