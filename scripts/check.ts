// npm run check [-- NAME…]: every check that runs no test.
import { choose } from './choose.ts';
import { runTool } from './spawn.ts';

/** As in `npm run format`. Docs and recorded data keep their own layout. */
const CODE = '**/*.{ts,js,svelte,css,html,yml}';

const CHECKS = {
  prettier: (): boolean => runTool('prettier', 'prettier', ['--check', '--log-level=warn', CODE]),
  eslint: (): boolean => runTool('eslint', 'eslint', ['--max-warnings=0', '.']),
  types: (): boolean => runTool('typescript', 'tsc', []),
  // The engine alone, with neither the DOM's types nor Node's.
  engine: (): boolean => runTool('typescript', 'tsc', ['-p', 'engine']),
  svelte: (): boolean =>
    runTool('svelte-check', 'svelte-check', [
      ...['--workspace', 'web', '--tsconfig', '../tsconfig.json'],
      ...['--fail-on-warnings', '--output', 'human'],
    ]),
  imports: (): boolean =>
    runTool('dependency-cruiser', 'depcruise', [
      ...['--config', 'scripts/import-rules.js'],
      ...['engine', 'worker', 'web', 'bridge'],
    ]),
  api: (): boolean => runTool('tsx', 'tsx', ['scripts/api.ts', '--check']),
  unused: (): boolean => runTool('knip', 'knip', []),
};

const all = Object.keys(CHECKS) as (keyof typeof CHECKS)[];
const asked = choose(process.argv.slice(2), all);
const failed = (asked.length > 0 ? asked : all).filter((name) => {
  console.error(`Checking: ${name}`);
  return !CHECKS[name]();
});
if (failed.length > 0) {
  console.error(`Failed: ${failed.join(', ')}`);
  process.exitCode = 1;
}
