// Finds a recording's title. The rest of a command line may hold secrets, so when we cannot be sure
// which word is the program, the recording gets no title.
import { WINDOWS } from '../pty/program.ts';

const VARIABLE = /\$(?=\w)|\$\{\w+\}/.source;
/** A part of a shell word. Command substitutions do not match: only a shell can find their end. */
const PART = `(?:${/[^\s'"\\$`;&|<>()]|'[^']*'|\\./.source}|${VARIABLE}|"(?:${/[^"\\$`]|\\./.source}|${VARIABLE})*")`;
const WORD_END = '(?=$|[\\s;&|<>)])';
/** What may stand before the program: a variable, a redirection, a change of folder, an exec. */
const LEAD = `(?:\\w+=${PART}*|\\d*(?:<|>>?)&?\\s*${PART}+|cd +${PART}+(?=\\s*[;&])|exec|\\{)${WORD_END}`;
const BEFORE_PROGRAM = new RegExp(`^(?:[\\s(;&]|${LEAD})*`, 's');
const WORD = new RegExp(`^${PART}+${WORD_END}`, 's');

/** The name of the first program in a line for the system's shell, without its folder. */
export function programName(line: string): string | undefined {
  const start = line.slice(0, 20_000);
  const word = WINDOWS
    ? /^\s*("[^"]*"|[^\s"&|<>/]+)/.exec(start)?.[1]
    : WORD.exec(start.replace(BEFORE_PROGRAM, ''))?.[0];
  if (!word || word.includes('=') || (start !== line && start.endsWith(word))) return undefined;
  const name = word
    .split(WINDOWS ? /[\\/]/ : '/')
    .at(-1)!
    .replace(/["'\\]/g, '');
  return /^[\p{L}\p{N}_.][\p{L}\p{N}_.+ -]{0,119}$/u.test(name) ? name : undefined;
}
