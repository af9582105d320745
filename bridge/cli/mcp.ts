import type { Command } from 'commander';
import { DaemonClient } from '../daemon/client.ts';
import { printError } from './output.ts';

export function define(command: Command): void {
  command.action(async () => {
    const [{ StdioServerTransport }, { createMcpServer }] = await Promise.all([
      import('@modelcontextprotocol/sdk/server/stdio.js'),
      import('../mcp/server.ts'),
    ]);
    // Sessions outlive this process, as those of `vtlab session` outlive theirs.
    const daemon = new DaemonClient({ surface: 'mcp', tied: false }, printError);
    const { server, idle } = createMcpServer(daemon.call);
    // A script may close its end of the pipe as soon as it has asked, and still read the answers.
    process.stdin.once('end', () => void idle().then(() => daemon.close()));
    await server.connect(new StdioServerTransport());
    if (process.stdin.isTTY)
      printError('vtlab mcp waits for an MCP client on standard input. Ctrl-C stops it.');
  });
}
