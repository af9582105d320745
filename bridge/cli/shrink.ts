import { InvalidArgumentError, type Command } from 'commander';
import { BackendLost, type Pair, type Runner } from '../../engine/lab/compare/index.ts';
import { toPrintfAtPrompt } from '../../engine/lab/export/index.ts';
import { cellOf } from '../../engine/lab/link/index.ts';
import { formatScript } from '../../engine/lab/script/index.ts';
import {
  backendFails,
  everyDifference,
  hasFailed,
  expectFails,
  findingStays,
  forAnyWindow,
  NothingToShrink,
  shrink,
  type AnyWindow,
  type Condition,
  type ShrinkProgress,
} from '../../engine/lab/shrink/index.ts';
import { exitOn } from '../signals.ts';
import {
  addBackendOptions,
  addFieldOptions,
  pairOf,
  withChosen,
  type BackendOptions,
} from './backend-options.ts';
import { print, printError, printJson, showProgress } from './output.ts';
import { addInputAt, loadInputAt, upTo, type InputAt, type PositionOptions } from './position.ts';

interface Options extends BackendOptions, PositionOptions {
  keep?: number;
  anySize?: boolean;
  keepSize?: boolean;
  expect?: boolean;
  lint?: boolean | string;
}

export function define(command: Command): void {
  addBackendOptions(
    addFieldOptions(addInputAt(command)),
    'keep these two backends differing in the same way',
  )
    .option('--keep <n>', 'keep another of the differences that it lists, by its number', ordinal)
    .option('--any-size', 'print the script that shows the fault in a window of any size')
    .option('--expect', 'keep the first @expect that fails failing, with the same value')
    .option('--lint [rule]', "keep lint's first finding, or its first under this rule")
    .option('--keep-size', "leave the screen's size alone")
    .action(async (file: string, options: Options) => {
      if (
        [options.with ?? options.backend, options.expect, options.lint].filter(Boolean).length !== 1
      ) {
        throw new Error('say what must stay, with one of --with A,B, --expect and --lint');
      }
      const pair = options.expect || options.lint ? null : pairOf(options);
      if (!pair && (options.keep || options.anySize)) {
        throw new Error('--keep and --any-size are about two backends: name them with --with');
      }
      const input = await loadInputAt(file, options);
      exitOn('SIGTERM', 'SIGHUP');
      await withChosen(options, (run) => shrinkAndPrint(input, pair, run, options));
    });
}

function ordinal(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Write the number of a difference, from 1.');
}

async function shrinkAndPrint(
  input: InputAt,
  pair: Pair | null,
  run: Runner,
  options: Options,
): Promise<void> {
  // The first Ctrl-C keeps the best so far, and a second one ends the command as usual.
  const interrupt = new AbortController();
  process.once('SIGINT', () => interrupt.abort(new Error('interrupted before anything was cut')));
  const { signal } = interrupt;
  const all = await conditionsOf(input, pair, run, { ...options, signal });
  const kept = all.at((options.keep ?? 1) - 1);
  const others = all.flatMap(({ description }, index) =>
    all[index] === kept ? [] : [{ keep: index + 1, description }],
  );
  const offers = others.map(({ keep, description }) => `\n  --keep ${keep}: ${description}`);
  if (!kept) throw new Error(`there is no difference ${options.keep}, only:${offers.join('')}`);
  if (!options.json) {
    const more =
      others.length > 0 ? `\nThe script has other differences too:${offers.join('')}` : '';
    printError(`Keeping this: ${kept.description}.${more}`);
  }

  const { script, tries, complete, lost } = await shrink(kept.script, kept.holds, {
    signal,
    keepSize: options.keepSize,
    onProgress: progressLine(),
  });
  showProgress();
  const anyWindow =
    pair && complete && 'divergence' in kept
      ? await forAnyWindow(script, pair, run, { ...options, signal }).catch((error: unknown) => {
          if (signal.aborted || error instanceof BackendLost) return null;
          throw error;
        })
      : null;
  const text = formatScript((options.anySize && anyWindow?.script) || script);
  const [from, to] = [upTo(input.script, input.at).bytes.length, script.bytes.length];
  if (options.json) {
    const anySize = anyWindow && describeAnyWindow(anyWindow);
    const facts = { from, to, tries, complete, lost };
    printJson({ script: text, kept: kept.description, others, anySize, ...facts });
  } else {
    print(text.replace(/\n$/, ''));
    const ending = complete || lost ? '' : ' It was interrupted, so more may go.';
    printError(`From ${from} bytes to ${to} in ${tries} tries.${ending}`);
    if (anyWindow) {
      const { printf, shows } = describeAnyWindow(anyWindow);
      printError(`To see it in a window of any size:\n  ${printf}\n${shows}`);
    } else if (complete && 'divergence' in kept) printError(NO_FORM);
  }
  if (lost) throw new Error(`shrinking stopped early, because ${lost}`);
  if (options.anySize && !anyWindow)
    throw new Error('--any-size found no script, so this is the smallest');
}

const NO_FORM = 'No script was found that shows it in a window of any size.';

function describeAnyWindow({
  script,
  shows,
}: AnyWindow): Record<'script' | 'printf' | 'shows', string> {
  return {
    script: formatScript(script),
    printf: toPrintfAtPrompt(script).trimEnd(),
    shows,
  };
}

/** What there is to keep. The first is the default. */
async function conditionsOf(
  { script: whole, at, view }: InputAt,
  pair: Pair | null,
  run: Runner,
  options: Options & { signal: AbortSignal },
): Promise<Condition[]> {
  const script = upTo(whole, at);
  try {
    if (options.expect) return [expectFails(script)];
    if (!pair)
      return [findingStays(script, options.lint === true ? undefined : String(options.lint))];
    for (const name of pair) {
      const result = await run(name, script, options);
      if (hasFailed(result)) return [await backendFails(script, name, result, run, options.signal)];
    }
    const focus = { cell: cellOf(view), atStep: at !== null };
    return await everyDifference(script, pair, run, { ...options, ...focus });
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
    showProgress(`${script.bytes.length} bytes, try ${tries}, cutting ${phase}`);
  };
}
