// Serves the files of the built page, and none outside its folder.
import { readFile, realpath } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';

const TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': TYPES['.txt'] }).end(`${text}\n`);
}

export async function sendFile(
  folder: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD');
    return sendText(response, 405, 'Only GET and HEAD are served.');
  }
  const file = await fileFor(folder, request.url ?? '').catch(() => null);
  if (!file) return sendText(response, 404, 'Not found.');
  response.writeHead(200, {
    'Content-Type': TYPES[extname(file.path)] ?? 'application/octet-stream',
    'Content-Length': file.content.length,
    // The build names each asset by its content.
    'Cache-Control': request.url?.startsWith('/assets/')
      ? 'max-age=31536000, immutable'
      : 'no-cache',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(file.content);
}

async function fileFor(
  folder: string,
  url: string,
): Promise<{ path: string; content: Buffer } | null> {
  const name = decodeURIComponent(url.split('?')[0]);
  if (name.split(/[\\/]/).includes('..')) return null;
  const root = await realpath(folder);
  const path = await realpath(join(root, name === '/' ? 'index.html' : name));
  if (!path.startsWith(root + sep)) return null;
  const content = await readFile(path);
  return { path, content: extname(path) === '.html' ? withPublicAddress(content) : content };
}

/** Adds VTLAB_URL to the page, which then makes its links for that public copy. */
function withPublicAddress(page: Buffer): Buffer {
  const address = process.env.VTLAB_URL?.trim();
  if (!address) return page;
  const escaped = address.replace(/["&<>]/g, (char) => `&#${char.charCodeAt(0)};`);
  const tag = `<meta name="vtlab-url" content="${escaped}">`;
  return Buffer.from(page.toString().replace(/<head>/, (head) => head + tag));
}
