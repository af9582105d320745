import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';
import { root } from '../build/paths.ts';

const NAME = 'service-worker.js';

/** Writes the service worker for the files in `folder`. Its text changes whenever one of them does. */
export async function writeServiceWorker(folder: string): Promise<void> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file !== NAME && statSync(join(folder, file)).isFile())
    .map((file) => file.split(sep).join('/'))
    .sort();
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(folder, file)));
  await build({
    entryPoints: [join(root, 'web/offline/service-worker.ts')],
    outfile: join(folder, NAME),
    bundle: true,
    minify: true,
    define: { BUILD: JSON.stringify({ id: hash.digest('hex').slice(0, 16), files }) },
  });
}

export function offline(): Plugin {
  return {
    name: 'vtlab-offline',
    apply: 'build',
    writeBundle: ({ dir }) => writeServiceWorker(dir!),
  };
}
