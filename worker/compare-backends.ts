// The backends as the page has them: peers in workers, real terminals through the bridge or as recorded.
import {
  BackendPool,
  connectBackend,
  ENGINES,
  PEERS,
  recordedResult,
  selfTested,
  unlessAborted,
  type Backend,
  type BackendResult,
  type Recorded,
  type Runner,
} from '../engine/lab/compare/index.ts';
import type { DifferenceOptions } from '../engine/lab/dump/index.ts';
import { formatScript, receivedPart } from '../engine/lab/script/index.ts';

/** Runs a script's text on the bridge. Null where the page has none. */
export type AskBridge = (
  name: string,
  text: string,
  parts: Pick<DifferenceOptions, 'styles' | 'scrollback'>,
) => Promise<BackendResult | null>;

const LOCAL = [
  ...ENGINES,
  ...PEERS.map((peer) =>
    selfTested({ ...peer, open: (signal) => openInWorker(peer.name, signal) }),
  ),
];
const pool = new BackendPool(LOCAL);

/** What the page can compare on. Without a bridge, the real terminals are the recorded ones. */
export async function backendNames(onBridge: string[] | null): Promise<string[]> {
  const real = onBridge ?? (await records())?.terminals.map(({ name }) => name) ?? [];
  return [...new Set([...LOCAL.map(({ name }) => name), ...real])];
}

export function pageRunner(askBridge: AskBridge): Runner {
  return async (name, script, options = {}) => {
    if (LOCAL.some((entry) => entry.name === name)) return pool.run(name, script, options);
    const text = formatScript(receivedPart(script));
    const { styles, scrollback, signal } = options;
    const live = await unlessAborted(signal, askBridge(name, text, { styles, scrollback }));
    if (live && live.status !== 'missing') return live;
    const all = await records();
    const recorded = all && recordedResult(all, name, script);
    return recorded ?? live ?? { status: 'missing', reason: 'it needs the bridge' };
  };
}

/** The bridge serves this file too, so it may be out of reach just when it is needed. */
async function records(): Promise<Recorded | null> {
  const loaded = await import('../presets/recorded.json').catch(() => null);
  return loaded && (loaded.default as unknown as Recorded);
}

function openInWorker(peer: string, signal: AbortSignal): Promise<Backend> {
  const start = (): Worker =>
    new Worker(new URL('./peer.worker.ts', import.meta.url), { type: 'module' });
  return connectBackend(peer, start, signal);
}
