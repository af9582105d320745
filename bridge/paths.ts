// Where the package's own files are. The build rewrites each `new URL` here to hold in dist/.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const FROM_SOURCE = fileURLToPath(import.meta.url).endsWith('.ts');

/** The built page. */
export function webFolder(): string {
  if (FROM_SOURCE && process.env.VTLAB_DIST) return resolve(process.env.VTLAB_DIST, 'web');
  return fileURLToPath(new URL('../dist/web/', import.meta.url));
}

export function presetsFolder(): string {
  return fileURLToPath(new URL('../presets/', import.meta.url));
}

/** The arguments with which Node runs one of the bridge's programs, built or in the source. */
export function nodeArguments(entry: URL): string[] {
  if (!FROM_SOURCE) return [fileURLToPath(entry)];
  const loader = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  return ['--import', loader, fileURLToPath(entry)];
}
