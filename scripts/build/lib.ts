import { isAbsolute, join } from 'node:path';
import { build } from 'rolldown';
import { dist, root } from './paths.ts';

/** The library: ES modules for Node and browsers alike, and their types. */
export async function buildLib(): Promise<void> {
  // Not esbuild: it turns each top-level `const` into a `var`, which slows the terminal by a tenth.
  await build({
    cwd: root,
    input: { index: 'engine/index.ts', 'peers/index': 'engine/peers/index.ts' },
    platform: 'neutral',
    tsconfig: 'engine/tsconfig.json',
    external: (id) => !id.startsWith('.') && !isAbsolute(id) && !id.startsWith('engine/'),
    optimization: { inlineConst: { mode: 'all' } },
    output: { dir: join(dist, 'lib'), format: 'esm' },
  });
  // Loaded here, so that building another part does not wait for the compiler to load.
  const { writeTypings } = await import('./typings.ts');
  writeTypings(join(dist, 'lib'));
}
