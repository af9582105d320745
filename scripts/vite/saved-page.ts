import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, type Plugin, type Rolldown } from 'vite';
import { SAVED_PAGE_APP } from '../../engine/lab/export/page-app.ts';
import { noticesFor } from '../build/notices.ts';
import { BROWSERS, root } from '../build/paths.ts';
import { collectSources } from './notices.ts';

/** One script, with all that it imports. The paths of its sources are added to `files`. */
async function bundle(entry: string, files: Set<string>, define = {}): Promise<string> {
  const [{ output }] = (await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define,
    plugins: [
      svelte({ configFile: false, emitCss: false, compilerOptions: { dev: false } }),
      collectSources(files),
    ],
    build: {
      write: false,
      target: BROWSERS,
      lib: { entry: join(root, entry), formats: ['iife'], name: 'vtlab' },
      // A saved page draws dumps, which hold no images, so it never asks for their decoders.
      rolldownOptions: { checks: { bundlerTimings: false }, external: /\/pixels\/index\.ts$/ },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** web/saved with its styles and its worker, fit to stand inside a script element. */
async function buildApp(): Promise<string> {
  const files = new Set<string>();
  // The engine is most of a saved page, and is less than half as large when it is gzipped.
  const worker = gzipSync(await bundle('worker/saved.worker.ts', files), { level: 9 });
  const define = { GZIPPED_WORKER: JSON.stringify(worker.toString('base64')) };
  const app = await bundle('web/saved/main.ts', files, define);
  const code = `${app}\n/*\n${noticesFor(files).replaceAll('*/', '* /')}*/`;
  // HTML would end the element at these marks, and the command prints no raw control character.
  return code.replace(/<(?=\/script|!--)|[^\n\t -~]/gi, (char) => {
    return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

/** Puts the code of saved pages beside the page, where the page and the command read it. */
export function savedPage(): Plugin {
  return {
    name: 'vtlab-saved-page',
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: SAVED_PAGE_APP, source: await buildApp() });
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${SAVED_PAGE_APP}`, (_, response, next) => {
        buildApp().then((code) => response.end(code), next);
      });
    },
  };
}
