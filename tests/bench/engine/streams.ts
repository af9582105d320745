import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dist, root } from '../../support/paths.ts';
import { workloads } from './workloads.ts';

/** The library as users get it. */
export const vtlab = await import(pathToFileURL(join(dist, 'lib/index.js')).href);

const PROGRAMS = ['vim', 'less', 'htop', 'tmux'];

function recording(name, length) {
  const path = join(root, 'tests/conformance/recordings', `${name}.vt`);
  const { bytes } = vtlab.parseScript(readFileSync(path, 'utf8'));
  return Buffer.alloc(length - (length % bytes.length), bytes);
}

/** The generated streams, and each recording repeated to the same length. */
export function streams(length) {
  const recordings = PROGRAMS.map((name) => [name, recording(name, length)]);
  const all = [...Object.entries(workloads(length)), ...recordings];
  return Object.fromEntries(all.map(([name, bytes]) => [name, new Uint8Array(bytes)]));
}
