import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = resolve(fileURLToPath(new URL('../..', import.meta.url)));
export const dist = resolve(root, process.env.VTLAB_DIST || 'dist');
export const cli = join(dist, 'cli', 'vtlab.cjs');

/** The first browsers with `light-dark()`, which the theme's tokens use. */
export const BROWSERS = ['chrome123', 'firefox125', 'safari17.5'];
