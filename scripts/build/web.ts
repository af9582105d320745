import { root } from './paths.ts';

/** The page: static files that work under any path. */
export async function buildWeb(): Promise<void> {
  const { build } = await import('vite');
  const quiet = { rolldownOptions: { checks: { bundlerTimings: false } } };
  await build({ root, logLevel: 'warn', build: quiet, worker: quiet });
}
