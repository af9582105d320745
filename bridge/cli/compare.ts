import type { Command } from 'commander';
import {
  compare,
  parseBackends,
  type CompareOptions,
  type Comparison,
  type Verdict,
} from '../../engine/lab/compare/index.ts';
import type { Script } from '../../engine/lab/script/index.ts';
import { BACKENDS, OTHER_BACKENDS, withBackends } from '../backends/index.ts';
import { addBackendOptions, exitOn, type BackendOptions } from './backend-options.ts';
import { printComparison } from './compare-output.ts';
import { printJson } from './output.ts';
import { loadInputAt } from './position.ts';

/** The exit statuses follow those of `diff`. */
const STATUS: Record<Verdict, number> = { AGREES: 0, DIFFERS: 1, UNDEFINED: 1, INCOMPLETE: 2 };

const OTHER_NAMES = OTHER_BACKENDS.map(({ name }) => name);
export const BACKEND_HELP = `some of vtlab, vtlab:PROFILE, ${OTHER_NAMES.join(', ')}`;

type Choices = Omit<CompareOptions, 'with'> & {
  with?: BackendOptions['with'] | string;
  timeout?: number;
};

/** What `--json` prints. */
export function compareResult(script: Script, choices: Choices = {}): Promise<Comparison> {
  const names =
    typeof choices.with === 'string' ? parseBackends(choices.with, BACKENDS) : choices.with;
  const chosen = { with: names ?? OTHER_NAMES, optional: !names };
  return withBackends((pool) => compare(script, { ...choices, ...chosen, run: pool.run }), {
    timeoutMs: choices.timeout,
  });
}

export function define(command: Command): void {
  addBackendOptions(command, `${BACKEND_HELP} (all that are installed by default)`).action(
    async (file: string, options: BackendOptions) => {
      const { script, at } = await loadInputAt(file, options);
      exitOn('SIGINT', 'SIGTERM', 'SIGHUP');
      const comparison = await compareResult(script, { ...options, at });
      process.exitCode = STATUS[comparison.verdict];
      if (options.json) printJson(comparison);
      else printComparison(comparison);
    },
  );
}
