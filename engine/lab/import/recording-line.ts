// The command that records a reproduction which must be run. The user runs it, so it is quoted.
import type { Size } from '../../terminal/types.ts';

export function recordingLine(command: string, size?: Size): string {
  const option = size ? ` --size ${size.cols}x${size.rows}` : '';
  return `vtlab exec${option} --record run.vt -- ${command}`;
}

/** The words as one line of shell; `undefined` if that would be long, or hide something. */
export function commandLine(words: string[]): string | undefined {
  const quote = (word: string): string =>
    /^[\w./:,+@%-][\w./:,+@%=-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  const line = words.map(quote).join(' ');
  return line.length > 300 || /[\p{C}\u2028\u2029]/u.test(line) ? undefined : line;
}
