import { isAbsolute, join } from 'node:path';
import { build } from 'rolldown';
import { runTool } from '../spawn.ts';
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
  const types = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck'];
  const folders = ['--rootDir', 'engine', '--outDir', join(dist, 'lib')];
  if (!runTool('typescript', 'tsc', ['-p', 'engine', ...types, ...folders])) {
    throw new Error('tsc could not write the types of the library.');
  }
}
