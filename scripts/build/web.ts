import { join } from 'node:path';
import { dist, root } from './paths.ts';

/** The page: static files that work under any path. */
export async function buildWeb(): Promise<void> {
  const { build } = await import('vite');
  await build({
    root,
    logLevel: 'warn',
    build: {
      outDir: join(dist, 'web'),
      emptyOutDir: true,
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  });
}
