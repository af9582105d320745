// The options of the commands that run backends.
import type { Command } from 'commander';
import { parseBackends, type Pair, type Runner } from '../../engine/lab/compare/index.ts';
import { BACKEND_NAMES, ownBackends, withBackends } from '../backends/index.ts';
import { addOwnBackends, seconds } from './options.ts';

export interface BackendOptions {
  with?: string;
  /** The user's own, each as NAME=COMMAND. */
  backend?: string[];
  styles?: boolean;
  scrollback?: boolean;
  replies?: boolean;
  /** In milliseconds. */
  timeout?: number;
  json?: boolean;
}

export function addBackendOptions(command: Command, withHelp: string): Command {
  return addOwnBackends(command.option('--with <a,b>', withHelp))
    .option(
      '--timeout <seconds>',
      'for each run of a backend (10, more for a long script)',
      seconds,
    )
    .option('--json', 'print the result as JSON');
}

export function addFieldOptions(command: Command): Command {
  return command
    .option('--no-styles', 'leave out the colours and attributes of cells')
    .option('--no-scrollback', 'leave out the rows above the screen')
    .option('--replies', 'compare the answers to queries as well');
}

export function namesIn(options: BackendOptions): string[] {
  return [...BACKEND_NAMES, ...ownNames(options)];
}

export function ownNames({ backend }: BackendOptions): string[] {
  return ownBackends(backend).map(({ name }) => name);
}

/** Lends out the backends that the options give. */
export function withChosen<Value>(
  options: BackendOptions,
  use: (run: Runner) => Promise<Value>,
): Promise<Value> {
  return withBackends(({ run }) => use(run), {
    timeoutMs: options.timeout,
    own: ownBackends(options.backend),
  });
}

/** The two that `--with` names, or else the user's own. One alone is set against the engine. */
export function pairOf(options: BackendOptions): Pair {
  const list = options.with ?? (ownNames(options).join() || undefined);
  const names = list === undefined ? [] : parseBackends(list, namesIn(options));
  const [a, b, ...more] = names.length === 1 ? ['vtlab', ...names] : names;
  if (more.length > 0 || a === b) throw new Error('--with takes two backends, such as vtlab,xterm');
  return [a, b];
}
