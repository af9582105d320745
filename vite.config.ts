import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bridgePlugin } from './bridge/serve/vite-plugin.ts';
import { BROWSERS, dist } from './scripts/build/paths.ts';
import { lightPage } from './scripts/vite/light-page.ts';
import { notices } from './scripts/vite/notices.ts';
import { offline } from './scripts/vite/offline.ts';
import { policy } from './scripts/vite/policy.ts';
import { presetParts } from './scripts/vite/preset-parts.ts';
import { savedPage } from './scripts/vite/saved-page.ts';

const ENTITIES = 'decode-named-character-reference';

export default defineConfig({
  base: './',
  publicDir: false,
  envPrefix: 'VTLAB_URL',
  plugins: [
    svelte({ configFile: false }),
    policy(),
    notices(),
    presetParts(),
    savedPage(),
    offline(),
    lightPage(),
    bridgePlugin(),
  ],
  resolve: {
    alias: {
      // Its `module` field names a file that the package does not have.
      '@xterm/headless': '@xterm/headless/lib-headless/xterm-headless.mjs',
      // Markdown is parsed in a worker, and this package's build for browsers needs a document.
      [ENTITIES]: fileURLToPath(import.meta.resolve(ENTITIES)),
    },
  },
  // Found at once, so that the first `npm run dev` does not reload for each lazy package.
  optimizeDeps: { entries: ['index.html', 'web/**/*.{ts,svelte}', 'worker/**/*.ts'] },
  worker: { format: 'es' },
  build: {
    outDir: join(dist, 'web'),
    emptyOutDir: true,
    target: BROWSERS,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // Monaco is one piece, and loads after the first screen.
    chunkSizeWarningLimit: 4096,
  },
});
