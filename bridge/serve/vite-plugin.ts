// The bridge on Vite's own port, for `npm run dev`.
import type { Plugin, ViteDevServer } from 'vite';

export function bridgePlugin(): Plugin {
  return { name: 'vtlab-bridge', apply: 'serve', configureServer: attach };
}

async function attach(server: ViteDevServer): Promise<void> {
  const { httpServer, config } = server;
  if (!httpServer) return;
  // Loaded through tsx, or Vite would bundle the bridge into its config and restart on each edit.
  const { tsImport } = await import('tsx/esm/api');
  const { isForBridge, NEEDS_WEBSOCKET, Relay } = (await tsImport(
    './relay.ts',
    import.meta.url,
  )) as typeof import('./relay.ts');

  const relay = new Relay((note) => config.logger.warn(note));
  httpServer.on('upgrade', (request, socket, head) => {
    if (isForBridge(request)) relay.upgrade(request, socket, head);
  });
  httpServer.once('close', () => void relay.close());
  server.middlewares.use((request, response, next) => {
    if (isForBridge(request)) response.writeHead(NEEDS_WEBSOCKET.status).end();
    else next();
  });
  // This also runs after Vite restarts, which makes a new token.
  httpServer.once('listening', () => {
    setTimeout(() => {
      const url = `${server.resolvedUrls?.local[0]}#token=${relay.token}`;
      config.logger.info(`  With the bridge: ${url}`);
    });
  });
}
