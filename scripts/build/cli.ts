import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';
import manifest from '../../package.json';
import { noticesFor } from './notices.ts';
import { cli, dist, root } from './paths.ts';

/** Most commands load these. They are bundled, since Node takes milliseconds to find each one. */
const BUNDLED = ['@exodus/bytes', 'commander', 'fflate', 'unicode-segmenter'];
const MAIN = 'bridge/cli/main.ts';
const ENTRY = '.entry.ts';
const PYTHON = '.py';
const RELATIVE_URL = /new URL\(\s*'(\.[^']*)',\s*import\.meta\.url,?\s*\)/g;

/** Where a path of the checkout lies in the build, seen from dist/cli. */
function builtPath(path: string): string {
  if (path.endsWith(ENTRY)) return `./${basename(path, '.ts')}.js`;
  const fromRoot = relative(root, path).split(sep).join('/');
  if (path.endsWith(PYTHON)) return `./${fromRoot}`;
  if (/^dist(\/|$)/.test(fromRoot)) return `..${fromRoot.slice('dist'.length)}`;
  if (/^(presets(\/|$)|package\.json$)/.test(fromRoot)) return `../${fromRoot}`;
  throw new Error(`${fromRoot} is not in the build. Name a program of its own *${ENTRY}.`);
}

/** Keeps `new URL('./path', import.meta.url)` correct once its file has been bundled. */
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

/** Leaves out every command but `run`. */
const runAlone: Plugin = {
  name: 'run-alone',
  setup(bundler) {
    bundler.onResolve({ filter: /\.ts$/ }, ({ path, importer, kind }) =>
      kind === 'dynamic-import' && basename(importer) === 'commands.ts' && path !== './run.ts'
        ? { external: true }
        : undefined,
    );
  },
};

const folder = join(dist, 'cli');
const common = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  metafile: true,
  logLevel: 'warning',
} as const;

function bridgeFiles(ending: string): string[] {
  return readdirSync(join(root, 'bridge'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(ending))
    .map((path) => join('bridge', path));
}

/** The command, in pieces that load when they are needed, and the programs that it starts. */
async function buildPieces(): Promise<Metafile> {
  const { metafile } = await build({
    ...common,
    entryPoints: [MAIN, ...bridgeFiles(ENTRY)],
    entryNames: '[name]',
    outdir: folder,
    splitting: true,
    format: 'esm',
    external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)),
    // Bundled CommonJS calls `require`, which an ES module lacks.
    banner: {
      js: "import { createRequire as $r } from 'node:module'; const require = $r(import.meta.url);",
    },
    plugins: [relocateUrls],
  });
  return metafile;
}

/** `vtlab run` as one function, which launcher.ts calls. */
async function buildRun(): Promise<Metafile> {
  const { metafile, outputFiles } = await build({
    ...common,
    stdin: { contents: `import './${MAIN}';`, resolveDir: root },
    format: 'cjs',
    minifyWhitespace: true,
    define: { 'import.meta.url': '$url' },
    plugins: [relocateUrls, runAlone],
    write: false,
  });
  const start = "'use strict'; const $url = require('node:url').pathToFileURL($file).href;";
  writeFileSync(
    join(folder, 'run.cjs'),
    `(function (require, $file) { ${start}\n${outputFiles[0].text}})`,
  );
  return metafile;
}

export async function buildCli(): Promise<void> {
  const bundled = [await buildPieces(), await buildRun()].flatMap(({ inputs }) =>
    Object.keys(inputs),
  );
  writeFileSync(join(folder, 'notices.txt'), noticesFor(bundled));
  cpSync(join(root, 'presets'), join(dist, 'presets'), { recursive: true });
  for (const path of bridgeFiles(PYTHON)) cpSync(join(root, path), join(folder, path));
  await build({
    ...common,
    entryPoints: ['scripts/build/launcher.ts'],
    outfile: cli,
    format: 'cjs',
  });
  // The first run fills the cache of compiled code.
  spawnSync(process.execPath, [cli, 'run', join(root, 'presets/programs/vim.vt')]);
}
