import type { Command } from 'commander';
import type { Runner } from '../../engine/lab/compare/index.ts';
import { formatScript, type Script } from '../../engine/lab/script/index.ts';
import {
  backendsDiffer,
  expectFails,
  findingStays,
  NothingToShrink,
  shrink,
  type Condition,
  type ShrinkProgress,
} from '../../engine/lab/shrink/index.ts';
import { withBackends } from '../backends/index.ts';
import { addBackendOptions, exitOn, type BackendOptions } from './backend-options.ts';
import { print, printError, printJson } from './output.ts';
import { loadScript } from './position.ts';

interface Options extends BackendOptions {
  keepSize?: boolean;
  expect?: boolean;
  lint?: boolean | string;
}

export function define(command: Command): void {
  addBackendOptions(command, 'keep these two backends differing in the same way')
    .option('--expect', 'keep the first @expect that fails failing, with the same value')
    .option('--lint [rule]', "keep lint's first finding, or its first under this rule")
    .option('--keep-size', "leave the screen's size alone")
    .action(async (file: string, options: Options) => {
      if ([options.with, options.expect, options.lint].filter(Boolean).length !== 1) {
        throw new Error('say what must stay, with one of --with A,B, --expect and --lint');
      }
      const script = await loadScript(file, options);
      exitOn('SIGTERM', 'SIGHUP');
      await withBackends((pool) => shrinkAndPrint(script, pool.run, options), {
        timeoutMs: options.timeout,
      });
    });
}

async function shrinkAndPrint(original: Script, run: Runner, options: Options): Promise<void> {
  // The first Ctrl-C keeps the best so far, and a second one ends the command as usual.
  const interrupt = new AbortController();
  process.once('SIGINT', () => interrupt.abort(new Error('interrupted before anything was cut')));
  const { signal } = interrupt;
  const { script, holds, description } = await conditionOf(original, run, options, signal);
  const result = await shrink(script, holds, {
    signal,
    keepSize: options.keepSize,
    onProgress: progressLine(),
  });
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  const text = formatScript(result.script);
  const [from, to] = [original.bytes.length, result.script.bytes.length];
  const { tries, complete } = result;
  if (options.json)
    return printJson({ script: text, kept: description, from, to, tries, complete });
  print(text.replace(/\n$/, ''));
  const ending = complete ? '' : ' It was interrupted, so more may go.';
  printError(`From ${from} bytes to ${to} in ${tries} tries; ${description}.${ending}`);
}

async function conditionOf(
  script: Script,
  run: Runner,
  options: Options,
  signal: AbortSignal,
): Promise<Condition> {
  try {
    if (options.expect) return expectFails(script);
    if (!options.with)
      return findingStays(script, options.lint === true ? undefined : String(options.lint));
    const [a, b, ...more] =
      options.with.length === 1 ? ['vtlab' as const, ...options.with] : options.with;
    if (more.length > 0 || a === b)
      throw new Error('--with takes two backends, such as vtlab,xterm');
    return await backendsDiffer(script, [a, b], run, { ...options, signal });
  } catch (error) {
    if (!(error instanceof NothingToShrink)) throw error;
    throw new Error(`there is nothing to shrink: ${error.message}`, { cause: error });
  }
}

function progressLine(): ((progress: ShrinkProgress) => void) | undefined {
  if (!process.stderr.isTTY) return undefined;
  let shownAt = 0;
  return ({ script, phase, tries }) => {
    if (performance.now() - shownAt < 100) return;
    shownAt = performance.now();
    process.stderr.write(`\r\x1b[K${script.bytes.length} bytes, try ${tries}, cutting ${phase}`);
  };
}
