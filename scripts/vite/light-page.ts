import type { Plugin } from 'vite';

/** Fails the build if the page's own thread would load the terminal, which belongs in workers. */
export function lightPage(): Plugin {
  return {
    name: 'vtlab-light-page',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        if (file.moduleIds.some((id) => id.endsWith('/engine/terminal/machine.ts'))) {
          this.error(`${file.fileName} holds the terminal. See what engine/light.ts exports.`);
        }
      }
    },
  };
}
