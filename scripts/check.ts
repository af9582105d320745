// npm run check [-- NAME…]: every check that runs no test.
import { availableParallelism } from 'node:os';
import { choose } from './choose.ts';
import { runTools, tool } from './spawn.ts';

/** As in `npm run format`. Docs and recorded data keep their own layout. */
const CODE = '**/*.{ts,js,mjs,svelte,css,html,yml}';

/** The slow ones come first, so that no core is left idle at the end. */
const CHECKS = {
  svelte: tool(
    'svelte-check',
    'svelte-check',
    ...['--workspace', 'web', '--tsconfig', '../tsconfig.json'],
    ...['--fail-on-warnings', '--output', 'human'],
  ),
  eslint: tool('eslint', 'eslint', '--max-warnings=0', '.'),
  prettier: tool('prettier', 'prettier', '--check', '--log-level=warn', CODE),
  types: tool('typescript', 'tsc'),
  imports: tool(
    'dependency-cruiser',
    'depcruise',
    ...['--config', 'scripts/import-rules.js', 'engine', 'worker', 'web', 'bridge'],
  ),
  api: tool('tsx', 'tsx', 'scripts/api.ts', '--check'),
  unused: tool('knip', 'knip'),
  // The engine alone, with neither the DOM's types nor Node's.
  engine: tool('typescript', 'tsc', '-p', 'engine'),
};

const all = Object.keys(CHECKS) as (keyof typeof CHECKS)[];
const asked = choose(process.argv.slice(2), all);
await runTools(
  (asked.length > 0 ? asked : all).map((name) => [name, CHECKS[name]]),
  availableParallelism(),
);
