// What the reader must know of recordings that people have stored.
import { toUtf8 } from './encoding.ts';

/** Whether the text has the comment under which a live program's run is written. */
export function isRecording(text: string): boolean {
  return /^\ufeff?# Recorded from a live program/m.test(text.slice(0, 2000));
}

const ASSIGNMENTS = /^(?:\w+=(?:[^\s"'`\\()]|"[^"`\\(]*"|'[^']*')*\s+)*/;
const PROGRAM = /^[(\s]*["']?(?:[^\s"'=]*[/\\])?([\p{L}\p{N}_.+-]+)["']?(?:[\s;&|<>)]|$)/u;
/** A title that someone wrote: it starts with a capital and has no option, path or assignment. */
const PROSE = /^\p{Lu}\p{Ll}*(?: (?!-)[\p{L}\p{N}'’,:?!()-]+)+\.?$/u;

/**
 * The first release titled a recording with its whole command line, which may hold a secret. This
 * cuts such a title to the program's name, or to nothing if the name is not clear.
 */
export function titleWithoutArguments(title: string, recorded: boolean): string {
  // A script that was shrunk from a recording has lost the comment.
  const isCommand = recorded ? !PROSE.test(title) : /^(\S*\/)?(env|sudo) (.* )?\w+=/.test(title);
  return isCommand ? (PROGRAM.exec(title.replace(ASSIGNMENTS, ''))?.[1] ?? '') : title;
}

/** The width at which `formatScript` breaks a line anywhere. Stored files fix this number. */
const BROKEN_AT = 140;
const ENDS_A_LINE = /\\n$|^\\e(\[[ -?]*[hl]$|[\]P_])/;
/** Never in a written line: a character that the writer escapes, or text after a line feed. */
const NEVER_WRITTEN = /\p{C}|[^\P{Z} ]| $|(?<!\\)\\n./u;

/** Whether `formatScript` could have written `line` between the lines `above` and `next`. */
export function writerCouldMake(above: string, line: string, next: string): boolean {
  const isFull = (text: string): boolean => toUtf8(text).length >= BROKEN_AT;
  const canStart =
    above.startsWith('@') ||
    ENDS_A_LINE.test(above) ||
    line.startsWith('\\e') ||
    (!above.startsWith('#') && isFull(above));
  const canEnd = /^($|@|\\e)/.test(next) || ENDS_A_LINE.test(line) || isFull(line);
  return canStart && canEnd && !NEVER_WRITTEN.test(line);
}
