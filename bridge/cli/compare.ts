import type { Command } from 'commander';
import {
  compare,
  parseBackends,
  readEvidence,
  type CompareOptions,
  type Comparison,
  type Runner,
  type Verdict,
} from '../../engine/lab/compare/index.ts';
import { cellOf } from '../../engine/lab/link/index.ts';
import { BACKEND_NAMES, OTHER_BACKENDS, withBackends } from '../backends/index.ts';
import { addBackendOptions, exitOn, type BackendOptions } from './backend-options.ts';
import { printComparison } from './compare-output.ts';
import type { Input } from './input.ts';
import { printJson } from './output.ts';
import { loadInputAt } from './position.ts';

/** The exit statuses follow those of `diff`. */
const STATUS: Record<Verdict, number> = { AGREES: 0, DIFFERS: 1, UNDEFINED: 1, INCOMPLETE: 2 };

const OTHER_NAMES = OTHER_BACKENDS.map(({ name }) => name);
export const BACKEND_HELP = `some of vtlab, vtlab:PROFILE, ${OTHER_NAMES.join(', ')}`;

type Choices = Omit<CompareOptions, 'with'> & Pick<BackendOptions, 'with' | 'timeout'>;

/** Compares on the backends of a list such as `xterm,tmux`, or else on all, and on those of a link. */
export async function compareInput(
  { script, view }: Pick<Input, 'script' | 'view'>,
  choices: Choices,
  run: Runner,
): Promise<Comparison> {
  const evidence = view?.evidence;
  const read = evidence === undefined ? '' : await readEvidence(evidence, script);
  const inLink = typeof read === 'string' ? [] : Object.keys(read.results);
  const names =
    choices.with === undefined
      ? [...new Set(['vtlab', ...OTHER_NAMES, ...inLink])]
      : parseBackends(choices.with, [...new Set([...BACKEND_NAMES, ...inLink])]);
  const optional = choices.with === undefined;
  return compare(script, { ...choices, with: names, optional, evidence, cell: cellOf(view), run });
}

/** What `--json` prints. */
export function compareResult(
  input: Pick<Input, 'script' | 'view'>,
  choices: Choices,
): Promise<Comparison> {
  return withBackends(({ run }) => compareInput(input, choices, run), {
    timeoutMs: choices.timeout,
  });
}

export function define(command: Command): void {
  addBackendOptions(command, `${BACKEND_HELP} (all that are installed by default)`).action(
    async (file: string, options: BackendOptions) => {
      const input = await loadInputAt(file, options);
      exitOn('SIGINT', 'SIGTERM', 'SIGHUP');
      const comparison = await compareResult(input, { ...options, at: input.at });
      process.exitCode = STATUS[comparison.verdict];
      if (options.json) printJson(comparison);
      else printComparison(comparison);
    },
  );
}
