import type { Command } from 'commander';
import { compare, type Comparison } from '../../engine/lab/compare/compare.ts';
import type { DivergenceOptions } from '../../engine/lab/compare/divergence.ts';
import { OTHER_BACKENDS, parseBackends } from '../../engine/lab/compare/names.ts';
import type { Script } from '../../engine/lab/script/script.ts';
import { withBackends } from '../backends/index.ts';
import { addBackendOptions, exitOn, type BackendOptions } from './backend-options.ts';
import { printComparison } from './compare-output.ts';
import { loadScript } from './input.ts';
import { printJson } from './output.ts';

type Choices = DivergenceOptions & { with?: BackendOptions['with'] | string; timeout?: number };

/** What `--json` prints. */
export function compareResult(script: Script, choices: Choices = {}): Promise<Comparison> {
  const names = typeof choices.with === 'string' ? parseBackends(choices.with) : choices.with;
  return withBackends(
    (pool) => compare(script, { ...choices, with: names ?? OTHER_BACKENDS, run: pool.run }),
    { timeoutMs: choices.timeout },
  );
}

export function define(command: Command): void {
  const names = `vtlab, vtlab:PROFILE, ${OTHER_BACKENDS.join(', ')}`;
  addBackendOptions(command, `some of ${names} (all by default)`).action(
    async (file: string, options: BackendOptions) => {
      const script = await loadScript(file, options);
      exitOn('SIGINT', 'SIGTERM', 'SIGHUP');
      const comparison = await compareResult(script, options);
      if (options.json) printJson(comparison);
      else printComparison(comparison, options);
      if (comparison.verdict === 'DIFFERS') process.exitCode = 1;
    },
  );
}
