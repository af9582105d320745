import { latin1toString } from '@exodus/bytes/single-byte.js';
import type { Terminal } from '@xterm/headless';
import manifest from '../../package.json';
import { CannotShow, type Backend } from '../lab/compare/backend.ts';
import { STOP, feedWithStops, sizesOf, type Feed } from '../lab/script/feed.ts';
import type { ScreenDump } from '../lab/dump/dump.ts';
import { watchXtermJs } from './xterm-js-dump.ts';
import { XTERM_JS_OPTIONS, XTERM_JS_UNICODE } from './xterm-js-options.ts';

/** xterm.js throws once 50 MB are waiting. */
const BATCH_BYTES = 1 << 20;

/** Headless xterm.js. A huge count can keep it busy for minutes: run it where it can be stopped. */
export async function openXtermJs(): Promise<Backend> {
  // Outside Node it looks for `window`, which a worker lacks.
  if (!('process' in globalThis)) (globalThis as { window?: unknown }).window ??= globalThis;
  const [headless, unicode] = await Promise.all([
    import('@xterm/headless').then(commonJsExports),
    import('@xterm/addon-unicode11').then(commonJsExports),
  ]);
  return {
    version: manifest.dependencies['@xterm/headless'],
    async show(script, { sampleAt, scrollback = true, signal } = {}) {
      if (sizesOf(script).some(({ cols }) => cols < 2)) {
        throw new CannotShow('xterm.js has no screen of one column');
      }
      const terminal = new headless.Terminal({ ...XTERM_JS_OPTIONS, ...script.size });
      terminal.loadAddon(new unicode.Unicode11Addon());
      terminal.unicode.activeVersion = XTERM_JS_UNICODE;
      let replies = '';
      terminal.onData((text) => (replies += latin1toString(new TextEncoder().encode(text))));
      const dump = watchXtermJs(terminal, scrollback);
      const samples: ScreenDump[] = [];
      try {
        const feed = feedWithStops(script, sampleAt ?? []);
        await play(terminal, feed, () => samples.push(dump()), signal);
        return { ...dump(), replies, ...(sampleAt && { samples }) };
      } finally {
        terminal.dispose();
      }
    },
  };
}

/** Node hands a CommonJS package over as `default`; a bundler may not. */
function commonJsExports<Module extends object>(module: Module): Module {
  return (module as { default?: Module }).default ?? module;
}

async function play(
  terminal: Terminal,
  feed: (Feed | typeof STOP)[],
  atStop: () => void,
  signal?: AbortSignal,
): Promise<void> {
  let waiting = 0;
  const drain = async (): Promise<void> => {
    await new Promise<void>((done) => terminal.write('', done));
    waiting = 0;
    signal?.throwIfAborted();
  };
  for (const part of feed) {
    if (part === STOP) {
      terminal.write('', atStop);
    } else if ('cols' in part) {
      await drain();
      terminal.resize(part.cols, part.rows);
    } else {
      for (let at = 0; at < part.length; at += BATCH_BYTES) {
        const batch = part.subarray(at, at + BATCH_BYTES);
        terminal.write(batch);
        if ((waiting += batch.length) >= BATCH_BYTES) await drain();
      }
    }
  }
  await drain();
}
