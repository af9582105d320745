// Where the package's own files are. The build puts all of the bridge's code flat into dist/cli,
// so this file is one folder below the root in the source, and one below dist in the build.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const FROM_SOURCE = import.meta.url.endsWith('.ts');
const PARENT = fileURLToPath(new URL('..', import.meta.url));

/** The built page. */
export function webFolder(): string {
  const dist = FROM_SOURCE ? (process.env.VTLAB_DIST ?? join(PARENT, 'dist')) : PARENT;
  return join(dist, 'web');
}

/** The `.vt` presets; the build keeps a copy in dist. */
export function presetsFolder(): string {
  return join(PARENT, 'presets');
}

/** The arguments with which Node runs an entry point of the bridge: `cli/main` or `owner/main`. */
export function nodeArguments(entry: 'cli' | 'owner'): string[] {
  if (!FROM_SOURCE) return [join(PARENT, 'cli', entry === 'cli' ? 'main.js' : 'owner.js')];
  const loader = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  return ['--import', loader, join(PARENT, 'bridge', entry, 'main.ts')];
}
