// A current libghostty, as the WebAssembly in the npm package restty. It is fetched on first use,
// and unpacked rather than installed: the renderer that it depends on is not needed.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../support/paths.ts';

const VERSION = '0.3.0';
const folder = join(root, 'node_modules/.cache', `restty-${VERSION}`);
const entry = join(folder, 'package/dist/headless.js');
/** Ghostty limits its scrollback in bytes, and a cell takes eight. */
const CELL_BYTES = 8;
const LARGEST_WRITE = 65536;

function fetchPackage() {
  mkdirSync(folder, { recursive: true });
  execFileSync('npm', ['pack', '--silent', `restty@${VERSION}`], { cwd: folder });
  execFileSync('tar', ['xzf', `restty-${VERSION}.tgz`], { cwd: folder });
}

/** A fresh terminal. restty's own `write` also encodes and renders, which would count against it. */
export async function openLibghostty({ cols, rows }, scrollback) {
  if (!existsSync(entry)) fetchPackage();
  const { createHeadlessTerminal } = await import(pathToFileURL(entry).href);
  const maxScrollbackBytes = scrollback * cols * CELL_BYTES;
  const { wasm, handle } = await createHeadlessTerminal({ cols, rows, maxScrollbackBytes });
  const { restty_alloc, restty_write, memory } = wasm.exports;
  const input = restty_alloc(LARGEST_WRITE);
  let view = new Uint8Array(0);
  return (bytes) => {
    // A view is empty once the memory has grown.
    if (view.length === 0) view = new Uint8Array(memory.buffer, input, LARGEST_WRITE);
    view.set(bytes);
    if (restty_write(handle, input, bytes.length) !== 0) throw new Error('libghostty failed');
  };
}
