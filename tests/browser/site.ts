import { join } from 'node:path';
import { preview, type Plugin } from 'vite';
import { dist } from '../support/paths.ts';

/** An empty page of the site's origin, from which its storage can be cleared. */
const blankPage: Plugin = {
  name: 'blank-page',
  configurePreviewServer({ middlewares }) {
    middlewares.use('/some/path/blank', (_, response) => {
      response.writeHead(200, { 'Content-Type': 'text/html' }).end();
    });
  },
};

/** Serves the built page on a free port, under a sub-path and with no bridge, as a static host would. */
export async function serveSite(folder = join(dist, 'web')) {
  const server = await preview({
    configFile: false,
    logLevel: 'silent',
    plugins: [blankPage],
    appType: 'mpa',
    base: '/some/path/',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls!.local[0], close: () => server.close() };
}
