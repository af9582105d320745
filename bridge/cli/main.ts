#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { Refusal } from '../../engine/protocol/light.ts';
import { codeOf, messageOf } from '../errors.ts';
import { COMMANDS } from './commands.ts';
import { colourEnabled, completeShortWrites, printError, writeFailure } from './output.ts';

const TOP_LEVEL_FLAGS = ['-h', '--help', '-V', '--version'];
/** These commands only print, so they can exit as soon as their reader closes the pipe. */
const ONLY_OUTPUT = ['explain', 'keys', 'play', 'mcp'];

async function main(given: string[]): Promise<void> {
  const first = given[0] ?? '-';
  const args =
    first.startsWith('-') && !TOP_LEVEL_FLAGS.includes(first) ? ['serve', ...given] : given;
  if (args[0] === '-V' || args[0] === '--version') {
    console.log((await import('../version.ts')).VERSION);
    return;
  }
  refuseFileForPage(args);

  const program = new Command('vtlab')
    .description('A lab for terminal escape sequences.')
    .option('-V, --version', 'print the version')
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      outputError: (text) => printError(text.trim().replaceAll('\n', ' ')),
      getOutHasColors: colourEnabled,
    })
    .addHelpText('after', overview);

  const called = args[0] === 'help' ? args[1] : args[0];
  for (const [name, { summary, example, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    command.addHelpText('after', `\nExample:\n  ${example}`);
    if (name !== called) continue;
    (await load()).define(command);
    const asksForHelp = args.some((word) => ['help', '-h', '--help'].includes(word));
    if (asksForHelp) await (await import('./input.ts')).listFormats(command);
  }
  await program.parseAsync(args, { from: 'user' });
}

/** Newcomers try `vtlab FILE`, `vtlab open FILE` and `vtlab serve FILE`. */
function refuseFileForPage([first, second]: string[]): void {
  const isCommand = Object.hasOwn(COMMANDS, first) || first === 'help';
  const file = first === 'serve' || first === 'open' ? second : isCommand ? '' : first;
  if (!file || !existsSync(file)) return;
  throw new Error(
    `to see ${file} in the page, run vtlab and drop the file there or press Open; vtlab run prints its screen here`,
  );
}

function overview(): string {
  const examples = Object.values(COMMANDS).map(({ example }) => `  ${example}`);
  return [
    '\nExamples:',
    ...examples,
    '\nA script is a .vt file, a recording, a pasted reproduction, a link, or - for standard input.',
    "Run 'vtlab COMMAND --help' for a command's options.",
  ].join('\n');
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed the help or its complaint already.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  printError(`error: ${messageOf(error)}`);
  if (process.env.VTLAB_DEBUG && error instanceof Error) printError(error.stack ?? '');
  process.exitCode = error instanceof Refusal ? 1 : 2;
}

process.stderr.on('error', () => 'there is nowhere left to say so');
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') {
    printError(`error: cannot write all of standard output: ${writeFailure(error)}`);
    process.exit(2);
  }
  // A closed pipe, as after `head`, is no failure. Other commands go on, to exit with their verdict.
  if (ONLY_OUTPUT.includes(process.argv[2])) process.exit();
});
completeShortWrites();

main(process.argv.slice(2)).catch(fail);
