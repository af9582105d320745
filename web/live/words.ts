import type { SessionInfo } from '../../engine/protocol/index.ts';

export const STARTED_BY: Record<SessionInfo['started_by'], string> = {
  command: 'from the command line',
  mcp: 'over MCP',
  page: 'from a page',
};

export function amount(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  return bytes < 2 ** 20
    ? `${(bytes / 1024).toFixed(1)} KiB`
    : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
