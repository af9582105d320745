import { basename } from 'node:path';
import type { ProfileName, Quirks } from '../../engine/index.ts';
import { DEFAULT_SIZE } from '../../engine/lab/script/index.ts';
import { quirksOf } from '../../engine/terminal/index.ts';
import { requireProgram, surroundingsFor, WINDOWS } from '../pty/program.ts';
import { Session, setupFor } from '../session/session.ts';
import { App, checkedMs } from './app.ts';

/** Under the 5 s after which Vitest and Jest end a test, so that our failure is the one shown. */
const TIMEOUT_MS = 4000;

export interface LaunchOptions {
  cols?: number;
  rows?: number;
  profile?: ProfileName;
  quirks?: Partial<Quirks>;
  /** Which colours the program is told when it asks. Dark by default. */
  theme?: 'dark' | 'light';
  cwd?: string;
  /** Added to the test's own environment. `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  /** How many milliseconds a wait may take, unless it says otherwise. 4000 by default. */
  timeout?: number;
  /** The folder for failed runs, `vtlab-failures` by default. With `false`, none is saved. */
  saveTo?: string | false;
  /** Keeps what is typed in the script and in saved runs, passwords too. */
  recordInput?: boolean;
  /** Lets the program resize the terminal, and read its title, clipboard and cells. */
  allowWindowOps?: boolean;
}

/** Starts a program on a PTY. No shell reads the arguments. */
export async function launch(
  command: string,
  args: readonly string[] = [],
  options: LaunchOptions = {},
): Promise<App> {
  if (!Array.isArray(args) || args.some((arg) => typeof arg !== 'string' || arg.includes('\0'))) {
    throw new TypeError("the arguments must be an array of strings, as in launch('ls', ['-l'])");
  }
  const { cols = DEFAULT_SIZE.cols, rows = DEFAULT_SIZE.rows, profile = 'default' } = options;
  const { timeout = TIMEOUT_MS, saveTo = 'vtlab-failures', recordInput = false } = options;
  const settings = { timeout: checkedMs(timeout), saveTo };
  // This names a wrong profile or quirk before anything uses it.
  quirksOf(profile, options.quirks);
  const around = surroundingsFor({ cwd: process.cwd(), env: process.env }, options);
  const path = requireProgram(command, around);
  const setup = setupFor(basename(command), { ...options, size: { cols, rows }, profile });
  const session = new Session({
    ...{ sid: 'test', cmd: command, startedBy: 'command', recordInput },
    launch: { ...around, file: WINDOWS ? path : command, args: [...args] },
    setup: { ...setup, theme: options.theme ?? setup.theme },
  });
  return new App(session, settings);
}
