import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { build, type Plugin } from 'esbuild';
import manifest from '../../package.json';
import { noticesFor } from './notices.ts';
import { dist, root } from './paths.ts';

/** What `vtlab run` loads. Node takes milliseconds to find each package, so these are bundled. */
const BUNDLED = ['commander', 'fflate', 'unicode-segmenter'];
const ENTRY = '.entry.ts';
const RELATIVE_URL = /new URL\(\s*'(\.[^']*)',\s*import\.meta\.url,?\s*\)/g;

/** Where a path of the checkout lies in the build, seen from dist/cli. */
function builtPath(path: string): string {
  if (path.endsWith(ENTRY)) return `./${basename(path, '.ts')}.js`;
  const fromRoot = relative(root, path).split(sep).join('/');
  if (/^dist(\/|$)/.test(fromRoot)) return `..${fromRoot.slice('dist'.length)}`;
  if (/^(presets(\/|$)|package\.json$)/.test(fromRoot)) return `../${fromRoot}`;
  throw new Error(`${fromRoot} is not in the build. Name a program of its own *${ENTRY}.`);
}

/** Keeps `new URL('./path', import.meta.url)` true once its file has been bundled. */
const relocateUrls: Plugin = {
  name: 'relocate-urls',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]bridge[\\/].*\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: readFileSync(path, 'utf8').replace(RELATIVE_URL, (_, target: string) => {
        const built = builtPath(resolve(dirname(path), target)) + (target.endsWith('/') ? '/' : '');
        return `new URL('${built}', import.meta.url)`;
      }),
    }));
  },
};

/** The command, in pieces that load when they are needed, and the programs that it starts. */
export async function buildCli(): Promise<void> {
  const entries = readdirSync(join(root, 'bridge'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(ENTRY))
    .map((path) => join('bridge', path));
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['bridge/cli/main.ts', ...entries],
    entryNames: '[name]',
    outdir: join(dist, 'cli'),
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)),
    // Bundled CommonJS calls `require`, which an ES module lacks.
    banner: {
      js: "import { createRequire as $r } from 'node:module'; const require = $r(import.meta.url);",
    },
    plugins: [relocateUrls],
    metafile: true,
    logLevel: 'warning',
  });
  writeFileSync(join(dist, 'cli', 'notices.txt'), noticesFor(Object.keys(metafile.inputs)));
  cpSync(join(root, 'presets'), join(dist, 'presets'), { recursive: true });
}
