// Runs a line in the system's shell. The program is looked up beforehand, so that a typo gives an
// error and not a dead session.
import { execFile } from 'node:child_process';
import {
  expandHome,
  requireProgram,
  variable,
  WINDOWS,
  type Environment,
  type Launch,
  type Surroundings,
} from './program.ts';

const SH = '/bin/sh';
const QUOTED = /'[^']*'|"(?:[^"\\]|\\.)*"|\\./gs;
const ASSIGNMENTS = /^\s*(?:(?!PATH=)\w+=(?:[^\s'"\\$`;&|<>()]|'[^']*'|"[^"$`\\]*")*[ \t]+)*/;
/** A word that needs no expanding, and that does not define a function. */
const PLAIN_WORD =
  /^(?:~\/)?(?:[^\s'"\\$`;&|<>(){}*?[~#=]|'[^']*'|"[^"$`\\]*"|\\.)+(?=$|[\s;&|])(?!\s*\()/;
const CMD_BUILTINS = new Set(
  `assoc break call cd chdir cls color copy date del dir echo endlocal erase exit for ftype goto if
   md mkdir mklink move path pause popd prompt pushd rd rem ren rename rmdir set setlocal shift
   start time title type ver verify vol`.split(/\s+/),
);

export async function shellLaunch(line: string, around: Surroundings): Promise<Launch> {
  if (line.trim() === '') throw new Error('the command is empty; give a line such as "less FILE"');
  if (line.includes('\0')) throw new Error('the command holds a NUL, which no shell can take');
  if (!WINDOWS) return { ...around, file: SH, args: ['-c', await posixLine(line, around)] };

  const word = /^\s*(?:"([^"%]+)"|([\w.\\:-]+)(?=$|\s))/.exec(line);
  const name = word?.[1] ?? word?.[2];
  if (name && !CMD_BUILTINS.has(name.split('.')[0].toLowerCase())) requireProgram(name, around);
  return { ...around, file: commandInterpreter(around.env), args: `/d /s /c "${line}"` };
}

/** A line that runs the shell that the user works in. */
export function userShell(env: Environment): string {
  const shell = WINDOWS ? commandInterpreter(env) : env.SHELL || SH;
  return /\s/.test(shell) ? `"${shell}"` : shell;
}

function commandInterpreter(env: Environment): string {
  return variable(env, 'COMSPEC') ?? 'cmd.exe';
}

async function posixLine(line: string, around: Surroundings): Promise<string> {
  const assignments = ASSIGNMENTS.exec(line)?.[0] ?? '';
  const command = line.slice(assignments.length);
  const word = PLAIN_WORD.exec(command)?.[0];
  if (word === undefined) return line;
  const name = expandHome(word).replace(QUOTED, (part) => part.slice(1, part[0] === '\\' ? 2 : -1));
  if (await isShellsOwn(name)) return line;
  requireProgram(name, around);
  // A lone program is run with exec, so that Ctrl-C and the exit status are its own, not the shell's.
  const bare = command.trimEnd().replace(QUOTED, '').replace(/[<>]&/g, '');
  return /[;&|()`\n]/.test(bare) ? line : `${assignments}exec ${command}`;
}

/** Whether the name is a keyword or a builtin, which the shell knows even with an empty PATH. */
function isShellsOwn(name: string): Promise<boolean> {
  if (name.includes('/')) return Promise.resolve(false);
  return new Promise((resolve) => {
    const options = { env: { PATH: '/dev/null' } };
    execFile(SH, ['-c', 'command -v -- "$1"', 'sh', name], options, (error) => resolve(!error));
  });
}
