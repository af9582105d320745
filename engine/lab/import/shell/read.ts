import { parse } from 'unbash';
import { excerpt } from '../../script/language.ts';
import { lineFinder } from '../lines.ts';
import { afterPrompt, isRootTranscript, withoutPrompts, type Transcript } from '../prompts.ts';
import type { Sink } from '../sink.ts';
import { runList } from './run.ts';
import { Jump, Shell } from './shell.ts';

const TYPED_ESC = /\^\[(?=\[[^:]|\]\d)/;

const TRANSCRIPT: Transcript = {
  continuation: /^(?:\w*quote|for|while|heredoc)?>(?: |$)/,
  continues(command, next) {
    if (/^\s*(printf|echo|tput) /.test(next) && afterPrompt(next) === null) return true;
    if (command === '' || command.length > 65_536) return false;
    const heredoc = /(?<!<)<<-?\s*['"\\]?(\w+)/.exec(command)?.[1];
    if (heredoc && !new RegExp(`^\\s*${heredoc}$`, 'm').test(command)) return true;
    return /(?<!\\)(\\\\)*\\$/.test(command) || Boolean(parse(command).errors?.length);
  },
};

/** Works out what a shell script would print. Nothing is run: see commands.ts for what is known. */
export function readShell(pasted: string, sink: Sink, echoReadsEscapes: boolean): void {
  const text = prepare(pasted, sink);
  const shell = new Shell(sink, runList);
  const lineOf = lineFinder(text);
  shell.echoReadsEscapes = echoReadsEscapes;
  sink.line = () => lineOf(shell.position);

  const { commands, errors = [] } = parse(text);
  const faultAt = errors.reduce((first, { pos }) => Math.min(first, pos), Infinity);
  // The parser gives a tree even for a broken statement, which must not be taken at its word.
  const last = errors.length > 0 ? commands.findLastIndex(({ pos }) => pos <= faultAt) : -1;
  const isWhole =
    last >= 0 &&
    commands[last].end <= faultAt &&
    !parse(text.slice(commands[last].pos, faultAt)).errors?.length;
  const broken = errors.length === 0 ? commands.length : isWhole ? last + 1 : Math.max(last, 0);
  untilExit(() => runList(shell, { commands: commands.slice(0, broken) }));
  if (errors.length > 0) {
    const line = lineOf(Math.min(commands[broken]?.pos ?? Infinity, faultAt));
    sink.unread(
      `a syntax error (${excerpt(errors[0].message, 80)}); nothing from here on was read`,
      line,
    );
  }
  if (shell.atExit) untilExit(() => sink.attempt(() => shell.runForeign(parse(shell.atExit))));
}

function prepare(pasted: string, sink: Sink): string {
  // Comments alone are commands after root's prompt, and a $'…' alone is a string to send.
  if (isRootTranscript(pasted)) return pasted.replace(/^# /gm, '');
  if (/^\s*\$'(?:[^'\\]|\\.)*'\s*$/.test(pasted)) {
    sink.onlcr = false;
    return pasted.replace("$'", () => "printf %s $'");
  }
  // Web pages turn spaces into no-break spaces.
  if (pasted.includes('\u00a0') && !pasted.includes('<<')) {
    pasted = pasted.replace(/\\.|'[^']*'|"(?:[^"\\]|\\[^])*"|\u00a0/g, (found) =>
      found === '\u00a0' ? ' ' : found,
    );
  }
  const curly = /(?:printf|echo)(?: -\w+)* [“‘]/.exec(pasted);
  if (curly) {
    sink.remark('curly quotes were read as straight ones', lineFinder(pasted)(curly.index));
    pasted = pasted.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  }
  // An ESC that was typed after Ctrl-V is shown, and so copied, as a caret and a bracket.
  const typed = pasted.includes('\\') ? null : TYPED_ESC.exec(pasted);
  if (typed) {
    sink.remark(
      '^[ was read as the ESC that a shell shows that way',
      lineFinder(pasted)(typed.index),
    );
    pasted = pasted.split(TYPED_ESC).join('\x1b');
  }
  return withoutPrompts(pasted, TRANSCRIPT, sink);
}

function untilExit(run: () => void): void {
  try {
    run();
  } catch (error) {
    if (!(error instanceof Jump)) throw error;
  }
}
