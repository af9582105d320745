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
  return session
    .command(name)
    .description(summary)
    .option('--json', 'print JSON')
    .addHelpText('after', `\nExample:\n  vtlab session ${name} ${example}`.trimEnd());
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
    .map(
      ([name, value]) => `${name}=${value === true ? 'True' : value === false ? 'False' : value}`,
    )
    .join(' ');
}

export async function readStandardInput(): Promise<string> {
  return decodeText(await buffer(process.stdin));
}
