// The backends as the page has them: peers in workers, real terminals through the bridge or as recorded.
import { unlessAborted } from '../engine/lab/compare/abort.ts';
import {
  REAL_TERMINALS,
  type Backend,
  type BackendResult,
  type PeerName,
  type RealTerminalName,
  type Runner,
} from '../engine/lab/compare/backend.ts';
import { createBackends } from '../engine/lab/compare/compare.ts';
import { recordedResult, type Recorded } from '../engine/lab/compare/recorded.ts';
import { connectBackend } from '../engine/lab/compare/remote.ts';
import { selfTested } from '../engine/lab/compare/self-test.ts';
import type { DifferenceOptions } from '../engine/lab/dump/index.ts';
import { formatScript } from '../engine/lab/script/format.ts';
import type { Script } from '../engine/lab/script/script.ts';

/** Runs a script's text on the bridge. Null where the page has none. */
export type AskBridge = (
  name: RealTerminalName,
  text: string,
  parts: Pick<DifferenceOptions, 'styles' | 'scrollback'>,
) => Promise<BackendResult | null>;

const pool = createBackends({
  'xterm.js': (signal) => openInWorker('xterm.js', signal),
  ghostty: (signal) => openInWorker('ghostty', signal),
});

export function pageRunner(askBridge: AskBridge): Runner {
  return async (name, script, options = {}) => {
    const real = REAL_TERMINALS.find((terminal) => terminal === name);
    if (!real) return pool.run(name, script, options);
    const events = script.events.filter((event) => event.type === 'resize');
    const text = formatScript({ ...script, events });
    const { styles, scrollback, signal } = options;
    const live = await unlessAborted(signal, askBridge(real, text, { styles, scrollback }));
    if (live && live.status !== 'missing') return live;
    return (
      (await recorded(real, script)) ?? live ?? { status: 'missing', reason: 'it needs the bridge' }
    );
  };
}

async function recorded(name: RealTerminalName, script: Script): Promise<BackendResult | null> {
  const { default: records } = await import('../presets/recorded.json');
  return recordedResult(records as unknown as Recorded, name, script);
}

async function openInWorker(peer: PeerName, signal: AbortSignal): Promise<Backend> {
  const start = (): Worker =>
    new Worker(new URL('./peer.worker.ts', import.meta.url), { type: 'module' });
  return selfTested(await connectBackend(peer, start, signal), signal);
}
