import { basename } from 'node:path';
import type { Command } from 'commander';
import { describeEnd } from '../../engine/protocol/light.ts';
import { requireProgram, WINDOWS, type Launch } from '../pty/program.ts';
import { userShell } from '../pty/shell.ts';
import { describeTerminal, profileFor } from '../record/identity.ts';
import { Relay } from '../record/relay.ts';
import { Session, setupFor } from '../session/session.ts';
import { statusForSignal } from '../signals.ts';
import { jsonText, printError, printJson } from './output.ts';
import { addProfileOptions, type ProfileOptions } from './profile-options.ts';
import { Recorder } from './recorder.ts';

interface Options extends ProfileOptions {
  overwrite?: boolean;
  recordInput?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  addProfileOptions(command)
    .usage('[options] FILE [-- CMD...]')
    .argument('<file>', 'written as the program runs: a .vt script, or .cast or .raw by its name')
    .argument('[cmd...]', 'the program and its arguments (default: your shell)')
    .option('--overwrite', 'replace a file that is not empty')
    .option('--record-input', 'keep what is typed in the recording, passwords too')
    .option('--json', 'print what was recorded, and in which terminal')
    .action(record);
}

async function record(file: string, words: string[], options: Options): Promise<void> {
  const dashes = process.argv.indexOf('--');
  if (dashes >= 0 && process.argv.length - dashes - 1 > words.length) {
    throw new Error('name the file before the --, as in: vtlab record app.vt -- npm start');
  }
  // The program runs in the user's terminal, so it keeps TERM and all else that describes that.
  const around = { cwd: process.cwd(), env: process.env };
  const [name = userShell(around.env).replace(/^"|"$/g, ''), ...args] = words;
  const path = requireProgram(name, around);
  const launch = { ...around, file: WINDOWS ? path : name, args };
  if (words.length === 0) printError(`Recording your shell to ${file}. Exit it to stop.`);

  // Nothing is printed while the terminal is the program's.
  const reports: (() => void)[] = [];
  const relay = new Relay();
  try {
    process.exitCode = await run(relay, { file, name, launch }, options, reports);
  } finally {
    await relay.close();
    for (const report of reports) report();
  }
}

/** The status to exit with. */
async function run(
  relay: Relay,
  { file, name, launch }: { file: string; name: string; launch: Launch },
  options: Options,
  reports: (() => void)[],
): Promise<number> {
  const say = (message: string): void => void reports.push(() => printError(message));
  const told = await relay.identify();
  if (relay.signal) return statusForSignal(relay.signal);
  const { profile = profileFor(told), quirk: quirks, recordInput = false } = options;
  const setup = {
    ...setupFor(basename(name), { size: relay.size(), profile, quirks }),
    theme: told.theme ?? undefined,
  };
  const recorder = new Recorder(file, setup, { ...options, terminal: describeTerminal(told), say });
  const session = new Session({
    ...{ sid: 'record', cmd: name, startedBy: 'command' },
    ...{ launch, setup, recordInput, passive: true },
  });
  recorder.follow(session);
  await relay.join(session);

  const { exit_code, signal } = session.liveness;
  const { terminal, recording } = session;
  const { altScreen, cursor, savedCursors } = terminal.state();
  const isMidLine = (altScreen ? savedCursors.primary : cursor)?.col !== 1;
  if (process.stderr.isTTY && isMidLine) reports.unshift(() => printError(''));
  if (relay.signal) say(`vtlab got ${relay.signal}, and ended the program`);
  else if (signal) say(`the program ${describeEnd({ signal })}`);
  if (relay.tooLarge) {
    const { cols, rows } = relay.tooLarge;
    say(`the window grew to ${cols}x${rows}, past a script's limits: that resize is not recorded`);
  }
  const isWritten = recorder.finish(session);
  const saved = isWritten && !recorder.file.holdsOld;
  if (options.json) {
    const summary = {
      ...{ file, saved, bytes: recording.length, ...setup.size, profile },
      ...{ terminal: told, exit_code, signal },
    };
    if (recorder.file.isStandardOutput) say(jsonText(summary));
    else reports.push(() => printJson(summary));
  } else if (saved) {
    say(`Recorded to ${file}, with the profile ${profile}.`);
  }
  const fatal = relay.signal ?? (signal as NodeJS.Signals | undefined);
  return !isWritten ? 2 : fatal ? statusForSignal(fatal) : exit_code!;
}
