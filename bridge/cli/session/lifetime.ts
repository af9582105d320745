// start, alive, resize, close, list and doctor.
import type { Command } from 'commander';
import {
  describeEnd,
  noSuchSession,
  Refusal,
  type Arguments,
  type SessionInfo,
} from '../../../engine/protocol/light.ts';
import type { Size } from '../../../engine/terminal/index.ts';
import { sizeOption } from '../input.ts';
import { addPtyOptions, repeated, wholeNumber, type PtyOptions } from '../options.ts';
import { printError } from '../output.ts';
import { addProfileOptions, type ProfileOptions } from '../profile-options.ts';
import { addSessionVerb, addVerb, callOnce, show, type VerbOptions } from './verb.ts';

export interface StartOptions extends Partial<VerbOptions>, Size, ProfileOptions, PtyOptions {
  cmd: string;
  size?: Size;
  cwd?: string;
  env?: string[];
}

export function addStartOptions(verb: Command): Command {
  return addProfileOptions(addPtyOptions(verb))
    .requiredOption('--cmd <line>', "a line for the system's shell")
    .option('--cols <n>', 'columns', wholeNumber, 100)
    .option('--rows <n>', 'rows', wholeNumber, 30)
    .option('--size <COLSxROWS>', 'both at once', sizeOption)
    .option('--cwd <dir>', "the program's folder")
    .option('--env <K=V>', 'a variable for the program; may be repeated', repeated);
}

export function startArguments(options: StartOptions): Arguments<'start'> {
  const { cmd, cwd, profile, env = [] } = options;
  const { cols, rows } = options.size ?? options;
  const pairs = env.map((pair) => {
    const match = /^([^=]+)=(.*)$/s.exec(pair);
    if (!match) throw new Error(`--env takes NAME=VALUE, not ${JSON.stringify(pair)}`);
    return [match[1], match[2]];
  });
  return {
    cmd,
    cols,
    rows,
    cwd,
    profile,
    quirks: options.quirk,
    sid: options.id,
    env: Object.fromEntries(pairs),
    record_input: options.recordInput,
    allow_window_ops: options.allowWindowOps,
  };
}

export function defineLifetime(session: Command): void {
  const example = "--id pager --cmd 'less README.md'";
  addStartOptions(addVerb(session, 'start', 'Start a program, and print the id', example))
    .option('--id <id>', 'an id of your choice')
    .action(async (options: StartOptions) => {
      const reply = await callOnce('start', startArguments(options));
      show(reply, options, reply.sid);
    });

  addSessionVerb(session, 'alive', 'Print alive (exit 0) or dead (exit 1)').action(
    async (options: VerbOptions) => {
      const reply = await callOnce('alive', { sid: options.id });
      show(reply, options, reply.alive ? 'alive' : 'dead');
      if (reply.alive) return;
      printError(`# the program ${describeEnd(reply)}`);
      process.exitCode = 1;
    },
  );

  addSessionVerb(session, 'resize', 'Resize the PTY and the screen together', '--cols 60 --rows 20')
    .requiredOption('--cols <n>', 'columns', wholeNumber)
    .requiredOption('--rows <n>', 'rows', wholeNumber)
    .action(async (options: VerbOptions & Size) => {
      const { id, cols, rows } = options;
      const reply = await callOnce('resize', { sid: id, cols, rows });
      show(reply, options, `resized ${id} to ${cols}x${rows}`);
    });

  addSessionVerb(session, 'close', 'End the program and all that it started')
    .option('--check', 'exit 1 if there is no such session')
    .option('--force', 'for scripts written for SmartCLI; closing always ends the program')
    .action(async (options: VerbOptions & { check?: boolean }) => {
      const reply = await callOnce('close', { sid: options.id });
      if (reply.was_open === false) {
        if (options.check) throw new Refusal(noSuchSession(options.id));
        printError(`# ${noSuchSession(options.id)}`);
      }
      show(reply, options, `closed ${options.id}`);
    });

  addVerb(session, 'list', 'List the sessions, whoever started them', '--json').action(
    async (options: Partial<VerbOptions>) => {
      const reply = await callOnce('list_sessions', {});
      show(reply, options, reply.sessions.map(describe).join('\n'));
    },
  );

  addVerb(session, 'doctor', 'The same as vtlab doctor', '').action(
    async (options: Partial<VerbOptions>) => (await import('../doctor.ts')).doctor(options),
  );
}

function describe(info: SessionInfo): string {
  const { sid, pid, cmd, cwd, cols, rows } = info;
  const state = info.alive ? 'alive' : describeEnd(info);
  return [sid, `pid=${pid}`, `cmd=${cmd}`, `cwd=${cwd}`, `size=${cols}x${rows}`, `state=${state}`]
    .map((field) => field.replace(/\s/g, ' '))
    .join('\t');
}
