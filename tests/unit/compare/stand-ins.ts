import { openEngine } from '../../../engine/lab/compare/engine-backend.ts';
import { createBackends } from '../../../engine/lab/compare/index.ts';

/** Holds two differences from tmux: IL keeps the column (step 9), and EL spares the last cell (13). */
export const TWO_DIFFERENCES = `a\\r\\nb\\r\\nc\\e[2;5H\\e[Lz\\e[10;1H${'0'.repeat(79)}7\\e[K`;

/** Backends with the names of real terminals, each played by a profile of the engine. */
export function standIns(profiles: Record<string, string>, version = '9.9') {
  const entries = Object.entries(profiles).map(([name, profile]) => {
    const { show } = openEngine(`vtlab:${profile}`);
    return [name, async () => ({ version, show })];
  });
  return createBackends(Object.fromEntries(entries));
}
