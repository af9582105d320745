import { basename } from 'node:path';
import type { Command } from 'commander';
import { describeEnd } from '../../engine/protocol/light.ts';
import { DEFAULT_SIZE } from '../../engine/lab/script/index.ts';
import type { Size } from '../../engine/terminal/index.ts';
import { requireProgram, surroundingsFor, WINDOWS } from '../pty/program.ts';
import { Session, setupFor } from '../session/session.ts';
import { typeStream } from '../session/stdin.ts';
import { onStopSignal, statusForSignal } from '../signals.ts';
import { sizeOption } from './input.ts';
import { addPtyOptions, positiveNumber, type PtyOptions } from './options.ts';
import { jsonText, print, printError, printJson } from './output.ts';
import { addProfileOptions, type ProfileOptions } from './profile-options.ts';

/** The status that `timeout` exits with. */
const TIMED_OUT = 124;
const STUCK =
  'The program may be waiting for a key, and standard input has ended. Ctrl-C prints its screen.';

interface Options extends ProfileOptions, PtyOptions {
  size?: Size;
  record?: string;
  overwrite?: boolean;
  timeoutMs?: number;
  json?: boolean;
}

export function define(command: Command): void {
  addProfileOptions(addPtyOptions(command))
    .usage('[options] -- CMD...')
    .argument('<cmd...>', 'the program and its arguments; no shell reads them')
    .option('--size <COLSxROWS>', 'the size of the screen (default: 80x24)', sizeOption)
    .option(
      '--record <file>',
      'write the run to this file as it goes: a .vt script, or .cast or .raw by its name',
    )
    .option('--overwrite', 'let --record replace a file that is not empty')
    .option(
      '--timeout-ms <ms>',
      `end the program after this long, and exit ${TIMED_OUT}`,
      positiveNumber,
    )
    .option('--json', "print the terminal's whole state")
    .passThroughOptions()
    .action(exec);
}

async function exec([name, ...args]: string[], options: Options): Promise<void> {
  const around = surroundingsFor(
    { cwd: process.cwd(), env: process.env },
    { profile: options.profile },
  );
  const path = requireProgram(name, around);
  const { size = DEFAULT_SIZE, profile = 'default', quirk: quirks, allowWindowOps } = options;
  const setup = setupFor(basename(name), { size, profile, quirks, allowWindowOps });
  const recorder =
    options.record === undefined
      ? null
      : new (await import('./recorder.ts')).Recorder(options.record, setup, options);
  const session = new Session({
    sid: 'exec',
    cmd: [name, ...args].join(' '),
    // On POSIX the program should see its name as it was given.
    launch: { ...around, file: WINDOWS ? path : name, args },
    setup,
    recordInput: options.recordInput ?? false,
    startedBy: 'command',
  });
  recorder?.follow(session);
  const status = await runToTheEnd(session, options.timeoutMs);

  process.exitCode = !recorder || recorder.finish(session) ? status : 2;
  const { exit_code, signal } = session.liveness;
  const state = (): object => ({ ...session.terminal.state(), exit_code, signal });
  const screen = session.terminal.lines().join('\n').trimEnd();
  // If the recording goes to standard output, printing the screen there would corrupt it.
  if (recorder?.file.isStandardOutput) printError(options.json ? jsonText(state()) : screen);
  else if (options.json) printJson(state());
  else print(screen);
}

/** The status to exit with. */
async function runToTheEnd(session: Session, timeoutMs: number | undefined): Promise<number> {
  let timer: NodeJS.Timeout | undefined;
  const [status, remark] = await new Promise<[number, string?]>((resolve) => {
    onStopSignal((signal) =>
      resolve([statusForSignal(signal), `vtlab got ${signal}, and ended the program`]),
    );
    if (timeoutMs !== undefined) {
      const remark = `the program was still running after ${timeoutMs} ms, and was ended`;
      timer = setTimeout(() => resolve([TIMED_OUT, remark]), Math.min(timeoutMs, 2 ** 31 - 1));
    }
    void session.pty.exited.then((ending) => {
      if ('exit_code' in ending) return resolve([ending.exit_code]);
      resolve([statusForSignal(ending.signal), `the program ${describeEnd(ending)}`]);
    });
    typeStream(session, process.stdin, () => printError(STUCK)).catch(
      () => 'standard input was closed, below or by its writer',
    );
  });
  clearTimeout(timer);
  process.stdin.destroy();
  await session.close();
  if (remark) printError(remark);
  return status;
}
