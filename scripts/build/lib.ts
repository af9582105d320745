import { join } from 'node:path';
import { build } from 'esbuild';
import { runTool } from '../spawn.ts';
import { dist, root } from './paths.ts';

/** The library: ES modules for Node and browsers alike, and their types. */
export async function buildLib(): Promise<void> {
  await build({
    absWorkingDir: root,
    entryPoints: ['engine/index.ts', 'engine/peers/index.ts'],
    outdir: join(dist, 'lib'),
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'neutral',
    target: 'es2023',
    packages: 'external',
    logLevel: 'warning',
  });
  const types = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck'];
  const folders = ['--rootDir', 'engine', '--outDir', join(dist, 'lib')];
  if (!runTool('typescript', 'tsc', ['-p', 'engine', ...types, ...folders])) {
    throw new Error('tsc could not write the types of the library.');
  }
}
