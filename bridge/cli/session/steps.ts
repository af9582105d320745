// run: a list of operations against a fresh program.
import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import {
  Refusal,
  type Call,
  type Observation,
  type OperationName,
} from '../../../engine/protocol/light.ts';
import { decodeText } from '../../../engine/lab/script/index.ts';
import { codeOf, messageOf } from '../../errors.ts';
import { compileRegex } from '../../session/regex.ts';
import { printError } from '../output.ts';
import { addStartOptions, startArguments, type StartOptions } from './lifetime.ts';
import { missed, outcomeOf } from './reading.ts';
import { addVerb, formatFields, readStandardInput, show, withDaemon } from './verb.ts';

interface Step {
  action: OperationName;
  args: object;
}

type Awaiting = { marker?: string | null; pattern?: string; patterns?: string[] };
type RunOptions = StartOptions & { steps: string; check?: boolean };

/** What SmartCLI takes for an argument that a step leaves out. */
const DEFAULTS: Partial<Record<OperationName, object>> = {
  send_text: { text: '' },
  send_line: { text: '' },
  send_keys: { keys: [] },
};

export function defineSteps(session: Command): void {
  const summary = 'Run a list of steps against a fresh program, and print each snapshot';
  addStartOptions(addVerb(session, 'run', summary, "--cmd 'less README.md' --steps steps.json"))
    .requiredOption(
      '--steps <file>',
      'a JSON list of {"action": TOOL, ...arguments}; - for standard input',
    )
    .option('--check', 'stop and exit 1 at a wait for something that did not come')
    .action(async (options: RunOptions) => {
      const steps = await checkSteps(await readSteps(options.steps), options.steps);
      const start = startArguments(options);
      await withDaemon(
        async (call) => runSteps(call, (await call('start', start)).sid, steps, options),
        true,
      );
    });
}

async function runSteps(
  call: Call,
  sid: string,
  steps: Step[],
  options: RunOptions,
): Promise<void> {
  for (const [index, { action, args }] of steps.entries()) {
    const given = action === 'snapshot' ? { as_json: options.json, ...args } : args;
    const reply: object = await call(action, { ...given, sid } as never).catch((error: unknown) => {
      throw new Refusal(`step ${index} (${action}): ${messageOf(error)}`, { cause: error });
    });
    const showStep = (fields: string, screen = ''): void => {
      const words = `===== step${index}:${action} ${fields} =====\n${screen}`;
      show({ step: index, action, ...reply }, options, words);
    };
    if (action === 'alive') showStep(formatFields(reply));
    if (!('text' in reply)) continue;
    const seen = reply as Observation & { reason?: string };
    showStep(outcomeOf(seen), `${seen.text}\n`);
    if (options.check && missed(seen, args)) {
      let how = seen.reason === 'STABLE' ? 'saw a pause, and no marker' : 'timed out';
      if (!seen.alive) how = 'was still waiting when the program ended';
      throw new Refusal(`step ${index} (${action}) ${how}`);
    }
  }
}

async function readSteps(file: string): Promise<unknown> {
  try {
    return JSON.parse(file === '-' ? await readStandardInput() : decodeText(await readFile(file)));
  } catch (error) {
    const reason = codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
    throw new Error(`cannot read the steps in ${file}: ${reason.replace(/\s+/g, ' ')}`, {
      cause: error,
    });
  }
}

/** Checks every step before the program starts, so that a typo cannot leave a job half done. */
async function checkSteps(steps: unknown, file: string): Promise<Step[]> {
  const { check, SESSION_OPERATIONS } = await import('../../../engine/protocol/index.ts');
  const actions = Object.keys(SESSION_OPERATIONS).filter(
    (name) => !['start', 'list_sessions'].includes(name),
  );
  if (!Array.isArray(steps))
    throw new Error(`${file} must hold a JSON list, such as [{"action": "snapshot"}]`);
  return steps.map((step: { action?: string } | null, index) => {
    const { action: name, ...given } = step ?? {};
    // SmartCLI takes both names.
    const action = (name === 'wait_for' ? 'wait_regex' : name) as keyof typeof SESSION_OPERATIONS;
    try {
      if (!actions.includes(action)) {
        throw new Error(`unknown action ${JSON.stringify(name)}; use one of ${actions.join(', ')}`);
      }
      const schema = SESSION_OPERATIONS[action];
      const args: Record<string, unknown> = { ...DEFAULTS[action] };
      for (const [key, value] of Object.entries(given)) {
        if (Object.hasOwn(schema.shape, key)) args[key] = value;
        else printError(`# ${file}, step ${index}: ${action} ignores ${JSON.stringify(key)}`);
      }
      const checked: object = check(schema, { ...args, sid: 'any' });
      const { marker, pattern, patterns = [] } = checked as Awaiting;
      for (const source of [marker, pattern, ...patterns]) if (source) compileRegex(source);
      return { action, args };
    } catch (error) {
      throw new Error(`${file}, step ${index}: ${messageOf(error)}`, { cause: error });
    }
  });
}
