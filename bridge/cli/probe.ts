import type { Command } from 'commander';
import { LINK_WARNING_LENGTH } from '../../engine/lab/link/index.ts';
import { linkOfTraits, tablesOf, type CursorResult } from '../../engine/lab/probe/index.ts';
import {
  formatScript,
  parseScript,
  scriptUpTo,
  type Script,
} from '../../engine/lab/script/index.ts';
import { quirkDocs, quirkNamed, type QuirkName } from '../../engine/terminal/index.ts';
import { Stopped } from '../probe/line.ts';
import { probeScript, probeTraits, type ProbeOptions } from '../probe/probe.ts';
import { statusForSignal } from '../signals.ts';
import { presetText } from './input.ts';
import { linkTo, notesOnLink } from './link.ts';
import { seconds } from './options.ts';
import { jsonText, print, printError, printJson, writing } from './output.ts';
import { addInputAt, loadScript, type PositionOptions } from './position.ts';
import { printCursorResult, printTraits } from './probe-output.ts';
import { RecordFile } from './record-file.ts';

interface Options extends PositionOptions, ProbeOptions {
  out?: string;
  overwrite?: boolean;
  json?: boolean;
}

interface Outcome {
  facts: object;
  link: string;
  status: number;
  show(): void;
}

const STATUS: Record<CursorResult['verdict'], number> = {
  SAME_CURSOR: 0,
  DIFFERS: 1,
  INCOMPLETE: 2,
};

export function define(command: Command): void {
  const [input] = addInputAt(command).registeredArguments;
  input.argOptional();
  command
    .option('--out <file>', 'save the result as JSON, which the page opens')
    .option('--overwrite', 'let --out replace a file that is not empty')
    .option('--name <name>', 'what to call this terminal, if it does not tell its name')
    .option('--timeout <seconds>', 'give up after so long with no answer (5)', seconds)
    .option('--json', 'print the result as JSON')
    .action(async (file: string | undefined, given: Partial<Options>) => {
      const options = { ...given, timeout: given.timeout ?? 5000 };
      const script = file === undefined ? undefined : await loadScript(file, options);
      // A wrong VTLAB_URL or a bad path is told before the terminal is touched.
      linkTo('');
      const save = options.out === undefined ? undefined : saverFor(options.out, options.overwrite);
      try {
        const outcome = await (script ? ofScript(script, options) : ofTerminal(options));
        const result = { probe: 1, ...outcome.facts, link: outcome.link };
        process.exitCode = outcome.status;
        if (options.json) printJson(result);
        else {
          outcome.show();
          printLink(outcome.link);
        }
        save?.(`${jsonText(result, 2)}\n`);
      } catch (error) {
        if (!(error instanceof Stopped)) throw error;
        process.exitCode = statusForSignal(error.signal);
      }
    });
}

async function ofTerminal(options: Options): Promise<Outcome> {
  const presets = quirkDocs().flatMap(({ name }): [QuirkName, Script][] => {
    const text = presetText(`quirks/${name}`);
    return text === undefined ? [] : [[quirkNamed(name), parseScript(text)]];
  });
  const { size, ...traits } = await probeTraits(presets, options);
  const tables = tablesOf(traits);
  const { text, view } = linkOfTraits(traits);
  const facts = {
    ...{ terminal: traits.terminal, size, modes: traits.modes },
    widths: tables.widths,
    quirks: Object.fromEntries(tables.sides.map(({ quirk, side }) => [quirk, side])),
    ...{ untold: tables.untold, neverTold: tables.neverTold },
  };
  return { facts, link: linkTo(text, view), status: 0, show: () => printTraits(tables, size) };
}

async function ofScript(script: Script, options: Options): Promise<Outcome> {
  const { terminal, played, result, view } = await probeScript(script, options);
  let link = linkTo(formatScript(played), view);
  // The evidence says nothing of what comes after it.
  if (link.length > LINK_WARNING_LENGTH && view.at) {
    link = linkTo(formatScript(scriptUpTo(played, view.at)), { ...view, at: undefined });
  }
  const facts = { terminal, size: played.size, scriptSize: script.size, ...result };
  return { facts, link, status: STATUS[result.verdict], show: () => printCursorResult(result) };
}

function printLink(link: string): void {
  if (link.length > LINK_WARNING_LENGTH) {
    return print('\nThe link is too long to print here. --out and --json hold it.');
  }
  print(`\n${link}`);
  for (const note of notesOnLink(link)) printError(`note: ${note}`);
}

function saverFor(name: string, overwrite = false): (text: string) => void {
  const file = writing(name, () => new RecordFile(name, overwrite));
  return (text) => writing(name, () => (file.append(Buffer.from(text), false), file.close()));
}
