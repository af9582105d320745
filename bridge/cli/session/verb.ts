// What the verbs share.
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { Refusal, type Call } from '../../../engine/protocol/light.ts';
import { decodeText } from '../../../engine/lab/script/index.ts';
import { messageOf } from '../../errors.ts';
import { DaemonClient } from '../../daemon/client.ts';
import { print, printError, printJson } from '../output.ts';

export interface VerbOptions {
  id: string;
  json?: boolean;
}

export function addVerb(session: Command, name: string, summary: string, example: string): Command {
  const verb = session
    .command(name)
    .description(summary)
    .option('--json', 'print JSON')
    .addHelpText('after', `\nExample:\n  vtlab session ${name} ${example}`.trimEnd());
  // As in SmartCLI, a word with a space is no option, so that '-- INSERT --' needs no -- before it.
  const parseOptions = verb.parseOptions.bind(verb);
  verb.parseOptions = (args) => {
    const { operands, unknown } = parseOptions(args);
    const areTexts = unknown.every((word) => !word.startsWith('-') || word.includes(' '));
    return areTexts ? { operands: [...operands, ...unknown], unknown: [] } : { operands, unknown };
  };
  return verb;
}

/** A verb that acts on one session. */
export function addSessionVerb(
  session: Command,
  name: string,
  summary: string,
  example: string = '',
): Command {
  return addVerb(session, name, summary, `--id pager ${example}`).requiredOption(
    '--id <id>',
    'the session',
  );
}

/** Runs `work` with a connection to the daemon. With `tied`, its sessions end when it returns. */
export async function withDaemon<Result>(
  work: (call: Call) => Promise<Result>,
  tied: boolean = false,
): Promise<Result> {
  const daemon = new DaemonClient({ surface: 'command', tied }, (note) => printError(`# ${note}`));
  const call: Call = (op, args) =>
    daemon.call(op, args).catch((error: unknown) => {
      throw new Refusal(messageOf(error), { cause: error });
    });
  try {
    return await work(call);
  } finally {
    await daemon.close();
  }
}

export const callOnce: Call = (op, args) => withDaemon((call) => call(op, args));

/** Prints the reply as JSON with `--json`. Otherwise it prints `words`, if there are any. */
export function show(reply: object, { json }: { json?: boolean }, words?: string): void {
  if (json) printJson(reply);
  else if (words) print(words);
}

/** A reply as `name=value` pairs, with Python's True and False, as SmartCLI prints them. */
export function formatFields(fields: object): string {
  return Object.entries(fields)
    .filter(([name, value]) => name !== 'ok' && value !== undefined)
    .map(([name, value]) => `${name}=${name === 'pattern' ? quoted(value) : spelled(value)}`)
    .join(' ');
}

function spelled(value: unknown): unknown {
  return value === true ? 'True' : value === false ? 'False' : value;
}

/** A text as Python's repr writes it. */
function quoted(text: string | null): string {
  if (text === null) return 'None';
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text
    .replace(/[\\\t\n\r]/g, (char) => JSON.stringify(char).slice(1, -1))
    .replaceAll(quote, `\\${quote}`);
  return quote + escaped + quote;
}

export async function readStandardInput(): Promise<string> {
  return decodeText(await buffer(process.stdin));
}
