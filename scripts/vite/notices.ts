import type { Plugin } from 'vite';
import { noticesFor } from '../build/notices.ts';

/** Adds to `files` the path of each source that goes into the bundle. */
export function collectSources(files: Set<string>): Plugin {
  return {
    name: 'vtlab-collect-notices',
    generateBundle(_, bundle) {
      for (const output of Object.values(bundle)) {
        const sources = output.type === 'chunk' ? output.moduleIds : output.originalFileNames;
        for (const file of sources) files.add(file);
      }
    },
  };
}

/** Writes notices.txt. Vite's own list would leave out the fonts and what only a worker bundles. */
export function notices(): Plugin {
  const files = new Set<string>();
  const collect = collectSources(files);
  return {
    name: 'vtlab-notices',
    apply: 'build',
    config: () => ({
      worker: { plugins: () => [collect] },
      build: { rolldownOptions: { plugins: [collect] } },
    }),
    generateBundle: {
      order: 'post',
      handler() {
        // The byte order mark tells a browser the encoding if the host does not.
        const source = `\ufeff${noticesFor(files)}`;
        this.emitFile({ type: 'asset', fileName: 'notices.txt', source });
      },
    },
  };
}
