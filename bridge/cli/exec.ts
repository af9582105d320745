import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { fetchRecording, formatRecording } from '../../engine/lab/driver/export.ts';
import { describeEnd, RECORDING_FULL } from '../../engine/lab/driver/replies.ts';
import { formatOfFile } from '../../engine/lab/import/formats.ts';
import { DEFAULT_SIZE } from '../../engine/lab/script/language.ts';
import type { ProfileName } from '../../engine/terminal/quirks.ts';
import type { Size } from '../../engine/terminal/types.ts';
import { messageOf } from '../errors.ts';
import { requireProgram, surroundingsFor, WINDOWS } from '../pty/program.ts';
import { feed } from '../session/feed.ts';
import { Session } from '../session/session.ts';
import { onStopSignal, statusForSignal } from '../signals.ts';
import { profileOption, sizeOption } from './input.ts';
import { addPtyOptions, positiveNumber, type PtyOptions } from './options.ts';
import { print, printError, printJson } from './output.ts';

/** As `timeout` exits. */
const TIMED_OUT = 124;
const STUCK =
  'The program may be waiting for a key, and standard input has ended. Ctrl-C prints its screen.';

interface OpenFile {
  name: string;
  fd: number;
}

interface Options extends PtyOptions {
  size?: Size;
  profile?: ProfileName;
  record?: string;
  timeoutMs?: number;
  json?: boolean;
}

export function define(command: Command): void {
  addPtyOptions(command)
    .usage('[options] -- CMD...')
    .argument('<cmd...>', 'the program and its arguments; no shell reads them')
    .option('--size <COLSxROWS>', 'the size of the screen (default: 80x24)', sizeOption)
    .option('--profile <name>', "the terminal's profile", profileOption)
    .option(
      '--record <file>',
      'write the run to this file: a .vt script, or .cast or .raw by its name',
    )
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
  const around = surroundingsFor({ cwd: process.cwd(), env: process.env });
  const path = requireProgram(name, around);
  const record = options.record === undefined ? null : openRecord(options.record);
  const session = new Session({
    sid: 'exec',
    cmd: [name, ...args].join(' '),
    // On POSIX the program should see its name as it was given.
    launch: { ...around, file: WINDOWS ? path : name, args },
    size: options.size ?? DEFAULT_SIZE,
    profile: options.profile ?? 'default',
    allowWindowOps: options.allowWindowOps ?? false,
    recordInput: options.recordInput ?? false,
    startedBy: 'command',
  });
  const status = await runToTheEnd(session, options.timeoutMs);

  if (record) await save(session, record);
  process.exitCode = status;
  const { exit_code, signal } = session.liveness;
  if (options.json) printJson({ ...session.terminal.state(), exit_code, signal });
  else print(session.terminal.lines().join('\n').trimEnd());
}

/** Before the program runs, so that a bad path does not cost the run. */
function openRecord(file: string): OpenFile {
  try {
    return { name: file, fd: openSync(file, 'w') };
  } catch (error) {
    throw new Error(`cannot write the recording: ${messageOf(error)}`, { cause: error });
  }
}

async function save(session: Session, { name, fd }: OpenFile): Promise<void> {
  const recorded = await fetchRecording((offset, event) => session.recordingPage(offset, event));
  // The other commands will tell the format from the name, so the name must not mislead them.
  const format = formatOfFile(name);
  if (format === 'cast' || format === 'raw') {
    const { exportScript } = await import('../../engine/lab/export/index.ts');
    const { data, notes } = exportScript(recorded.script, format);
    writeFileSync(fd, data);
    for (const note of notes) printError(note);
  } else {
    writeFileSync(fd, formatRecording(recorded));
  }
  closeSync(fd);
  if (session.recording.full) printError(RECORDING_FULL);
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
      if ('exit_code' in ending) resolve([ending.exit_code]);
      else
        resolve([
          statusForSignal(ending.signal),
          `the program ${describeEnd({ alive: false, ...ending })}`,
        ]);
    });
    feed(session, process.stdin, () => printError(STUCK)).catch(
      () => 'standard input was closed, below or by its writer',
    );
  });
  clearTimeout(timer);
  process.stdin.destroy();
  await session.close();
  if (remark) printError(remark);
  return status;
}
