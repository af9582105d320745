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
import { OTHER_BACKENDS } from '../backends/index.ts';
import { exitOn } from '../signals.ts';
import {
  addBackendOptions,
  addFieldOptions,
  namesIn,
  ownNames,
  withChosen,
  type BackendOptions,
} from './backend-options.ts';
import { printComparison } from './compare-output.ts';
import type { Input } from './input.ts';
import { printJson } from './output.ts';
import { addInputAt, loadInputAt, type PositionOptions } from './position.ts';

/** The exit statuses follow those of `diff`. */
const STATUS: Record<Verdict, number> = { AGREES: 0, DIFFERS: 1, UNDEFINED: 1, INCOMPLETE: 2 };

const OTHER_NAMES = OTHER_BACKENDS.map(({ name }) => name);
export const BACKEND_HELP = `some of vtlab, vtlab:PROFILE, ${OTHER_NAMES.join(', ')}`;

type Choices = Omit<CompareOptions, 'with'> & Pick<BackendOptions, 'with' | 'timeout' | 'backend'>;

/** Compares on the backends of a list such as `xterm,tmux`, or else on all, and on those of a link. */
export async function compareInput(
  { script, view }: Pick<Input, 'script' | 'view'>,
  choices: Choices,
  run: Runner,
): Promise<Comparison> {
  const evidence = view?.evidence;
  const read = evidence === undefined ? '' : await readEvidence(evidence, script);
  const inLink = typeof read === 'string' ? [] : Object.keys(read.results);
  const own = ownNames(choices);
  const unnamed = [...OTHER_NAMES, ...inLink].filter((name) => !own.includes(name));
  const names =
    choices.with === undefined
      ? [...new Set(['vtlab', ...own, ...unnamed])]
      : parseBackends(choices.with, [...new Set([...namesIn(choices), ...inLink])]);
  const optional = choices.with === undefined && unnamed;
  return compare(script, { ...choices, with: names, optional, evidence, cell: cellOf(view), run });
}

/** What `--json` prints. */
export function compareResult(
  input: Pick<Input, 'script' | 'view'>,
  choices: Choices,
): Promise<Comparison> {
  return withChosen(choices, (run) => compareInput(input, choices, run));
}

export function define(command: Command): void {
  addBackendOptions(
    addFieldOptions(addInputAt(command)),
    `${BACKEND_HELP} (all that are installed by default)`,
  ).action(async (file: string, options: BackendOptions & PositionOptions) => {
    const input = await loadInputAt(file, options);
    exitOn('SIGINT', 'SIGTERM', 'SIGHUP');
    const comparison = await compareResult(input, { ...options, at: input.at });
    process.exitCode = STATUS[comparison.verdict];
    if (options.json) printJson(comparison);
    else printComparison(comparison);
  });
}
