import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import { buildCli } from './cli.ts';
import { buildLib } from './lib.ts';
import { dist, root } from './paths.ts';
import { buildWeb } from './web.ts';

export const PARTS = { cli: buildCli, lib: buildLib, web: buildWeb };
export type Part = keyof typeof PARTS;

const SOURCE_FOLDERS = ['bridge', 'engine', 'presets', 'scripts', 'web', 'worker'];
const SOURCE_FILES = ['index.html', 'vite.config.ts', 'package.json', 'package-lock.json'];
const stamp = join(dist, '.sources');

export async function build(parts: Part[]): Promise<void> {
  fs.rmSync(stamp, { force: true });
  fs.mkdirSync(dist, { recursive: true });
  const { name, version, type } = manifest;
  fs.writeFileSync(join(dist, 'package.json'), JSON.stringify({ name, version, type }));
  // A build outside the checkout must still find the packages that it does not bundle.
  if (!dist.startsWith(join(root, '/')) && !fs.existsSync(join(dist, 'node_modules'))) {
    fs.symlinkSync(join(root, 'node_modules'), join(dist, 'node_modules'), 'junction');
  }
  if (parts.includes('cli')) fs.rmSync(join(dist, 'presets'), { recursive: true, force: true });
  for (const part of parts) {
    // Not on standard output, which belongs to `npm pack --json`.
    console.error(`Building ${part}…`);
    fs.rmSync(join(dist, part), { recursive: true, force: true });
    await PARTS[part]();
  }
}

/** Builds everything, unless the build was made from these very sources. */
export async function buildIfStale(): Promise<void> {
  const sources = hashSources();
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === sources) return;
  await build(Object.keys(PARTS) as Part[]);
  fs.writeFileSync(stamp, sources);
}

function hashSources(): string {
  const hash = createHash('sha256').update(process.env.VTLAB_URL ?? '');
  const nested = SOURCE_FOLDERS.flatMap((folder) =>
    fs
      .readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .map((path) => join(folder, path)),
  );
  for (const path of [...SOURCE_FILES, ...nested.sort()]) {
    const file = join(root, path);
    if (fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
      hash.update(path).update(fs.readFileSync(file));
    }
  }
  return hash.digest('hex');
}
