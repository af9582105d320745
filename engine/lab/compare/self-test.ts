import { unlessAborted } from './abort.ts';
import type { Backend } from './backend.ts';
import type { BackendEntry } from './registry.ts';
import { scriptOfParts } from '../script/feed.ts';

/** Every terminal that is set up right agrees on this: it uses both screens and a resize. */
const KNOWN_CASE = scriptOfParts({ cols: 12, rows: 4 }, [
  'one\r\ntwo\x1b[?1049h\x1b[4;3HALT\x1b[?1049l!',
  { cols: 16, rows: 4 },
  '\x1b[9;99H\x1b[2Dok',
]);

const RIGHT = '["one","two!","","             ok"] with the cursor at 4,16';

/**
 * The entry, made to check each backend that it opens on the known case. This tests our way of
 * reading a built-in backend. Someone's own emulator is there to be wrong, so it is not tested.
 */
export function selfTested(entry: BackendEntry): BackendEntry {
  return { ...entry, open: async (signal) => selfTest(await entry.open(signal), signal) };
}

async function selfTest(backend: Backend, signal: AbortSignal): Promise<Backend> {
  try {
    const { lines, cursor } = await unlessAborted(signal, backend.show(KNOWN_CASE, { signal }));
    const got = `${JSON.stringify(lines)} with the cursor at ${cursor.row},${cursor.col}`;
    if (got === RIGHT) return backend;
    throw new Error(`it is not set up right: on a known case it showed ${got}, not ${RIGHT}`);
  } catch (error) {
    await backend.close?.();
    throw error;
  }
}
