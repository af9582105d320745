import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { BackendEntry } from '../../engine/lab/compare/index.ts';
import { DEFAULT_BASE } from '../../engine/lab/link/index.ts';
import { ownBackends } from '../backends/index.ts';
import { codeOf } from '../errors.ts';
import { webFolder } from '../paths.ts';
import { openBrowser } from '../serve/browser.ts';
import { serve, type Serving } from '../serve/server.ts';
import { onStopSignal } from '../signals.ts';
import { addOwnBackends, wholeNumber } from './options.ts';
import { print, printError } from './output.ts';

/** The port is fixed, since a browser stores drafts and progress for each port separately. */
const DEFAULT_PORT = Number(new URL(DEFAULT_BASE).port);
const ORPHAN_CHECK_MS = 250;

export function define(command: Command): void {
  addOwnBackends(command)
    .option('--port <n>', `the port (${DEFAULT_PORT} by default); 0 takes a free one`, wholeNumber)
    .option('--no-open', 'only print the address, and open no browser')
    .action(
      async ({ port, open, backend }: { port?: number; open: boolean; backend?: string[] }) => {
        if (!existsSync(join(webFolder(), 'index.html'))) {
          throw new Error(`the page is not built in ${webFolder()}; run 'npm run build'`);
        }
        const { url, close } = await listen(port, ownBackends(backend));
        // Exits outright, since a backend that is still at work must not keep the process.
        const stop = (): void => void close().finally(() => process.exit());
        onStopSignal(stop);
        if (process.env.npm_lifecycle_event === 'start') onOrphaned(stop);
        print(url);
        printError(
          'vtlab is running. Whoever has this address can run programs as you. Ctrl-C stops it.',
        );
        try {
          if (open)
            openBrowser(url, () => printError('No browser opened: open the address above.'));
        } catch (error) {
          await close();
          throw error;
        }
      },
    );
}

/** npm forwards a signal only to its shell, which dies and leaves this process running. */
function onOrphaned(stop: () => void): void {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), ORPHAN_CHECK_MS);
}

async function listen(asked: number | undefined, own: BackendEntry[]): Promise<Serving> {
  const port = asked ?? DEFAULT_PORT;
  if (port < 0 || port > 65535) throw new Error(`there is no port ${port}; give 0 to 65535`);
  try {
    return await serve(webFolder(), port, printError, own);
  } catch (error) {
    const fault = { EADDRINUSE: 'is in use', EACCES: 'is not open to you' }[codeOf(error) ?? ''];
    if (!fault) throw error;
    if (asked !== undefined) {
      const advice = 'choose another with --port, or a free one with --port 0';
      throw new Error(`port ${port} ${fault}; ${advice}`, { cause: error });
    }
    printError(`Port ${port} ${fault}, perhaps by another vtlab, so this one takes a free port.`);
    return serve(webFolder(), 0, printError, own);
  }
}
