// A sender cannot see what a link holds, so what was typed and a recording's command line stay out.
import { isRecording, titleWithoutArguments } from '../script/recording.ts';
import { strayDirectives } from '../script/stray.ts';

export interface ShareOptions {
  /** Keeps the `@input` lines: all that was typed, passwords too. */
  withInput?: boolean;
}

const AT = String.raw`@(?<=(?:^\ufeff?|[\r\n])@)[^\S\r\n]*`;
const LINE_END = String.raw`(\r\n?|\n|$)`;
const INPUT = new RegExp(String.raw`${AT}input(?![a-z])[^\r\n]*${LINE_END}`, 'gi');
const TITLE = new RegExp(String.raw`${AT}title(?![a-z])([^\r\n]*)${LINE_END}`, 'gi');
const WAITS = /^(?:@wait \d{1,15}(?:\.\d+)?\r?\n){2,}/gm;

/** The text of a script as it may leave the machine. It sends the same bytes, so positions hold. */
export function shareableText(text: string, { withInput = false }: ShareOptions = {}): string {
  const titled = withoutCommandLine(text);
  if (withInput || !hasInput(text)) return titled;
  // The pauses between keys would tell the length and the rhythm of a password.
  const shared = titled
    .replace(INPUT, '')
    .replace(WAITS, joinWaits)
    .replace(/^(# Recorded from a live program.*), and all that was typed, passwords too/m, '$1');
  return strayDirectives(text, 1).length > 0 ? shared : withStraysEscaped(shared);
}

/**
 * An `@input` line can be the only sign that a text is a recording, in which a line that looks like
 * a directive is output. Once the input is gone, such a line needs its @ escaped.
 */
function withStraysEscaped(text: string): string {
  const strays = strayDirectives(text, Infinity);
  if (strays.length === 0) return text;
  const lines = text.split(/\r\n?|\n/);
  for (const { line, column } of strays.reverse()) {
    const written = lines[line - 1];
    lines[line - 1] =
      written.slice(0, column - 1) +
      written
        .slice(column - 1)
        .replace(/^@/, '\\@')
        .replace(/^＠/, '\\uFF20');
  }
  return lines.join('\n');
}

/** Tells the sender what `shareableText` leaves out of this text. */
export function leftOutNotes(text: string, { withInput = false }: ShareOptions = {}): string[] {
  return [
    ...(!withInput && hasInput(text) ? [INPUT_LEFT_OUT] : []),
    ...(withoutCommandLine(text) === text ? [] : [COMMAND_LEFT_OUT]),
  ];
}

export const INPUT_LEFT_OUT = 'What was typed (@input) is left out.';
const COMMAND_LEFT_OUT = "The command line in @title is left out, but for the program's name.";

function hasInput(text: string): boolean {
  return text.search(INPUT) >= 0;
}

function withoutCommandLine(text: string): string {
  const recorded = isRecording(text);
  return text.replace(TITLE, (line, written: string, lineEnd: string) => {
    const title = titleWithoutArguments(written.trim(), recorded);
    return title === written.trim() ? line : title && `@title ${title}${lineEnd}`;
  });
}

function joinWaits(lines: string): string {
  const total = lines.match(/[\d.]+/g)!.reduce((sum, ms) => sum + Number(ms), 0);
  return `@wait ${Math.round(Math.min(total, 1e14) * 1000) / 1000}\n`;
}
