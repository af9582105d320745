// Runs one of our own adapters, which are in Python since their terminals can be called from it.
import type { Backend } from '../../engine/lab/compare/index.ts';
import { needsCells } from '../../engine/lab/dump/index.ts';
import { adapterIn } from './adapter.ts';
import { startChild } from './scratch.ts';

// A terminal that a script keeps busy does not see its input end. So if we are killed, descriptor 3
// closes and this ends it.
const WITH_LIFELINE = '(read line <&3; kill -9 0) & exec "$0" "$@"';

/** Where no bus is named, GLib and libdbus look for the user's, or start one. */
const NO_BUS = { DBUS_SESSION_BUS_ADDRESS: 'disabled:', DBUS_SYSTEM_BUS_ADDRESS: 'disabled:' };

export interface Home {
  folder: string;
  env: Record<string, string>;
  close(): Promise<void> | void;
}

/** Closing it closes its home too. Its entry must be `oneAtATime`. */
export function startPythonAdapter(command: string[], home: Home): Backend {
  const adapter = adapterIn(
    startChild('/bin/sh', ['-c', WITH_LIFELINE, ...command], {
      cwd: home.folder,
      env: { ...home.env, ...NO_BUS, TMPDIR: home.folder },
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    }),
  );
  return {
    get version() {
      return adapter.version;
    },
    async show(script, options) {
      const { cells = {}, ...dump } = await adapter.show(script, options);
      // The adapter gives the columns of every row beyond ASCII, not knowing our widths.
      const needed = Object.entries(cells).filter(([, texts]) => needsCells(texts));
      return needed.length > 0 ? { ...dump, cells: Object.fromEntries(needed) } : dump;
    },
    async close() {
      await adapter.close?.();
      await home.close();
    },
  };
}
