import { latin1toString } from '@exodus/bytes/single-byte.js';
import manifest from '../../package.json';
import { CannotShow, type Backend } from '../lab/compare/backend.ts';
import { feedAsync, sizesOf, splitAt } from '../lab/script/feed.ts';
import type { ScreenDump } from '../lab/dump/dump.ts';
import { commonJsExports } from './common-js.ts';
import { watchXtermJs } from './xterm-js-dump.ts';
import { hasSixel, loadImageAddon } from './xterm-js-images.ts';
import { xtermJsReceiver } from './xterm-js-receiver.ts';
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
      // In a page it answers a query for a colour. Headless it cannot, so its replies would mislead.
      let hasAllReplies = true;
      for (const code of [4, 10, 11, 12]) {
        terminal.parser.registerOscHandler(code, (data) => {
          hasAllReplies &&= !data.includes('?');
          return false;
        });
      }
      const dump = watchXtermJs(terminal, scrollback);
      const samples: ScreenDump[] = [];
      try {
        if (hasSixel(script.bytes)) await loadImageAddon(terminal);
        const receiver = xtermJsReceiver(terminal, BATCH_BYTES, signal);
        await feedAsync(splitAt(script, sampleAt), receiver, {
          split: () => terminal.write('', () => samples.push(dump())),
        });
        await receiver.drain();
        return { ...dump(), ...(hasAllReplies && { replies }), ...(sampleAt && { samples }) };
      } finally {
        terminal.dispose();
      }
    },
  };
}
