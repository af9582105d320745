import type { Command } from 'commander';
import { DaemonClient } from '../daemon/client.ts';
import { printError } from './output.ts';

export function define(command: Command): void {
  command.action(async () => {
    const { serveMcp } = await import('../mcp/server.ts');
    // Sessions outlive this process, as those of `vtlab session` outlive theirs.
    const daemon = new DaemonClient({ surface: 'mcp', tied: false }, printError);
    if (process.stdin.isTTY)
      printError('vtlab mcp waits for an MCP client on standard input. Ctrl-C stops it.');
    await serveMcp(daemon.call, process.stdin, process.stdout).finally(() => daemon.close());
  });
}
