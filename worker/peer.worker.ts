// Headless xterm.js has a worker of its own: it can be slow or hang, and must not hold up the engine.
import { expose } from 'comlink';
import type { Shown } from '../engine/lab/compare/backend.ts';
import { difference, type Difference } from '../engine/lab/compare/difference.ts';
import { scriptUpTo } from '../engine/lab/compare/feed.ts';
import { makeScript, type Position, type Script } from '../engine/lab/script/script.ts';
import { openPeer } from '../engine/peers/index.ts';

export type PeerAnswer = Difference & Pick<Shown, 'cols' | 'rows' | 'cursor'>;

const xtermJs = openPeer('xterm.js');
let script = makeScript();
let running = new AbortController();

const api = {
  load(loaded: Script): void {
    script = loaded;
  },

  /** How xterm.js differs from the engine's screen at a position. */
  async compare(position: Position, engineJson: string): Promise<PeerAnswer> {
    running = new AbortController();
    const { signal } = running;
    const shown = await (await xtermJs).show(scriptUpTo(script, position), { signal });
    return {
      ...difference(JSON.parse(engineJson) as Shown, shown),
      cols: shown.cols,
      rows: shown.rows,
      cursor: shown.cursor,
    };
  },

  cancel(): void {
    running.abort();
  },

  ping(): void {},
};

export type PeerApi = typeof api;

expose(api);
