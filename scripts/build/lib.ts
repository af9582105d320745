import { isAbsolute, join } from 'node:path';
import { build } from 'rolldown';
import { dist, root } from './paths.ts';

/** One build, so that the entry points share their chunks and `Terminal` is one class. */
const input = {
  index: 'engine/index.ts',
  'peers/index': 'engine/peers/index.ts',
  'driver/index': 'bridge/driver/index.ts',
};

/** The library: ES modules and their types. All but the driver are for Node and browsers alike. */
export async function buildLib(): Promise<void> {
  // Not esbuild: it turns each top-level `const` into a `var`, which slows the terminal by a tenth.
  await build({
    cwd: root,
    input,
    platform: 'neutral',
    tsconfig: 'engine/tsconfig.json',
    external: (id) => !id.startsWith('.') && !isAbsolute(id) && !Object.values(input).includes(id),
    // The watchdog's code ends up in driver/index.js, beside the program that it starts.
    plugins: [
      {
        name: 'relocate-sweep',
        renderChunk: (code) => code.replace('./sweep.entry.ts', './sweep.entry.js'),
      },
    ],
    optimization: { inlineConst: { mode: 'all' } },
    output: { dir: join(dist, 'lib'), format: 'esm' },
  });
  // Built apart, or it would split the terminal into more chunks.
  await build({
    cwd: root,
    input: 'bridge/pty/sweep.entry.ts',
    platform: 'node',
    output: { file: join(dist, 'lib/driver/sweep.entry.js'), format: 'esm' },
  });
  // Loaded here, so that building another part does not wait for the compiler to load.
  const { writeTypings } = await import('./typings.ts');
  writeTypings(join(dist, 'lib'));
}
