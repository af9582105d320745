// Works out a program's path, folder and environment, or says why it cannot be launched.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { type ProfileName, PROFILES } from '../../engine/terminal/index.ts';

export const WINDOWS = process.platform === 'win32';

export type Environment = Record<string, string | undefined>;

/** Where a program runs, and with what environment. */
export interface Surroundings {
  cwd: string;
  env: Environment;
}

export interface Launch extends Surroundings {
  file: string;
  /** Windows takes its command line whole. */
  args: string[] | string;
}

/** These describe the caller's terminal, and would mislead the program about its own. */
const OUTER_TERMINAL =
  /^(COLUMNS|LINES|TERMCAP|TERM_PROGRAM(_VERSION)?|TMUX(_PANE)?|STY|WINDOWID|KITTY_(WINDOW_ID|PID)|VTE_VERSION)$/;

export function surroundingsFor(
  caller: Surroundings,
  wanted: { cwd?: string | null; env?: Environment | null; profile?: ProfileName } = {},
): Surroundings {
  const cwd = resolve(caller.cwd, expandHome(wanted.cwd ?? '.'));
  if (!existsSync(cwd) || !statSync(cwd).isDirectory()) {
    throw new Error(`no such folder: ${cwd}; give one that exists`);
  }
  for (const [name, value] of Object.entries(wanted.env ?? {})) {
    if (!/^[^=\0]+$/.test(name) || value?.includes('\0')) {
      throw new Error(
        `${JSON.stringify(name)} cannot be set: it needs a name without = and no NUL`,
      );
    }
  }
  const inherited = Object.entries(caller.env).filter(([name]) => !OUTER_TERMINAL.test(name));
  const env: Environment = {
    ...Object.fromEntries(inherited),
    TERM: 'xterm-256color',
    COLORTERM: 'truecolor',
    ...wanted.env,
  };
  const { term } = PROFILES[wanted.profile ?? 'default'].identity;
  if (term && wanted.env?.TERM === undefined && isDescribed(term, env)) env.TERM = term;
  if (!env.LC_ALL && !env.LC_CTYPE && !env.LANG) {
    env.LANG = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
  }
  return { cwd, env };
}

const TERMINFO_FOLDERS = ['/etc', '/lib', '/usr/lib', '/usr/share'].map((top) => `${top}/terminfo`);

/** Whether ncurses would find this terminal's description. Without one, many programs do not start. */
function isDescribed(term: string, { TERMINFO, TERMINFO_DIRS = '', HOME }: Environment): boolean {
  const own = [TERMINFO, HOME && join(HOME, '.terminfo'), ...TERMINFO_DIRS.split(':')];
  // Where file names ignore case, as on macOS, the first letter is given in hexadecimal.
  const letters = [term[0], term.charCodeAt(0).toString(16)];
  return [...own, ...TERMINFO_FOLDERS].some(
    (folder) => folder && letters.some((letter) => existsSync(join(folder, letter, term))),
  );
}

export function expandHome(path: string): string {
  return /^~($|[\\/])/.test(path) ? join(homedir(), path.slice(1)) : path;
}

/** Windows ignores the case of a variable's name, and a copied environment does not. */
export function variable(env: Environment, name: string): string | undefined {
  if (!WINDOWS) return env[name];
  return Object.entries(env).findLast(([key]) => key.toUpperCase() === name)?.[1];
}

/** The full path of a program, looked up as a shell would. */
export function findProgram(
  name: string,
  env: Environment = process.env,
  cwd: string = process.cwd(),
): string | undefined {
  const path = (variable(env, 'PATH') ?? '/usr/bin:/bin').split(delimiter);
  const folders = hasFolder(name) ? ['.'] : WINDOWS ? ['.', ...path] : path;
  const extensions = (variable(env, 'PATHEXT') ?? '.COM;.EXE;.BAT;.CMD').split(';');
  const endings = WINDOWS ? [...extensions, ''] : [''];
  return folders
    .flatMap((folder) => endings.map((ending) => resolve(cwd, folder, name + ending)))
    .find(isExecutable);
}

export function requireProgram(name: string, { env, cwd }: Surroundings): string {
  const found = findProgram(name, env, cwd);
  if (found) return found;
  if (!hasFolder(name)) {
    throw new Error(
      `no such program: ${name} was not found on PATH; check its name, or install it`,
    );
  }
  const path = resolve(cwd, name);
  throw new Error(
    existsSync(path)
      ? `cannot run ${name}: it is not an executable file; check it, and its mode (chmod +x)`
      : `no such program: ${name} was not found at ${path}; check the path`,
  );
}

function hasFolder(name: string): boolean {
  return name.includes('/') || (WINDOWS && name.includes('\\'));
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
