import { parse } from 'unbash';
import { excerpt } from '../../script/language.ts';
import { joinBlocks, lineFinder } from '../lines.ts';
import {
  afterPrompt,
  isRootTranscript,
  promptOf,
  withoutPrompts,
  type Transcript,
} from '../prompts.ts';
import { commandLine, recordingLine } from '../recording-line.ts';
import type { Sink } from '../sink.ts';
import { withPlainMarks } from '../typography.ts';
import { runList } from './run.ts';
import { Jump, Shell } from './shell.ts';

const TYPED_ESC = /\^\[(?=\[[^:]|\]\d)/;

const TRANSCRIPT: Omit<Transcript, 'prompt'> = {
  isShell: true,
  continuation: /^(?:\w*quote|for|while|heredoc)?>(?: |$)/,
  continues(command, next) {
    if (/^\s*(printf|echo|tput) /.test(next) && afterPrompt(next) === null) return true;
    if (command === '' || command.length > 65_536) return false;
    const heredoc = /(?<!<)<<-?\s*['"\\]?(\w+)/.exec(command)?.[1];
    if (heredoc && !new RegExp(`^\\s*${heredoc}$`, 'm').test(command)) return true;
    const isOpen = /^(expected|unterminated) /.test(parse(command).errors?.[0]?.message ?? '');
    return isOpen || /(?<!\\)(\\\\)*\\$/.test(command);
  },
};

/** Works out what a shell script would print. Nothing is run: see commands.ts for what is known. */
export function readShell(blocks: string[], sink: Sink, echoReadsEscapes: boolean): void {
  const text = joinBlocks(blocks.map((block) => prepare(block, sink)));
  const shell = new Shell(sink, runList);
  const lineOf = lineFinder(text);
  // Only zsh and csh end a prompt with a percent sign.
  shell.echoReadsEscapes = echoReadsEscapes || /^[^'"\n]{0,80}% echo /m.test(blocks[0]);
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
  const unread = sink.warnings.findLast((warning) => warning.unread);
  if (unread && shell.needsRunning) {
    const line = recordingLine(toRun(shell, text.trim()), sink.stated);
    unread.message += `. To run it yourself and open what it prints: ${line}`;
  }
  if (errors.length > 0) {
    const line = lineOf(Math.min(commands[broken]?.pos ?? Infinity, faultAt));
    const cause = /[“”‘’]/.test(text) ? ', perhaps because of a curly quote' : '';
    sink.unread(
      `a syntax error (${excerpt(errors[0].message, 80)})${cause}; nothing from here on was read`,
      line,
    );
  }
  if (shell.atExit) untilExit(() => sink.attempt(() => shell.runForeign(parse(shell.atExit))));
}

/** The whole reproduction as a command for `vtlab exec`, which gives its words to no shell. */
function toRun({ launched }: Shell, text: string): string {
  const lines = text.split(/\n+/);
  const isPlain = (line: string): boolean => /^[\w./-]+( [\w ./:,+=@%-]*)?$/.test(line);
  let words = isPlain(text) ? text.split(/ +/) : ['bash', '-c', text];
  if (lines.length > 1 && lines.every(isPlain)) words = ['bash', '-c', lines.join('; ')];
  return commandLine(lines.length === 1 && launched ? launched : words) ?? 'bash FILE';
}

function prepare(pasted: string, sink: Sink): string {
  // Comments alone are commands after root's prompt, and a $'…' alone is a string to send.
  if (isRootTranscript(pasted)) return pasted.replace(/^# /gm, '');
  if (/^\s*\$'(?:[^'\\]|\\.)*'\s*$/.test(pasted)) {
    sink.onlcr = false;
    return pasted.replace("$'", () => "printf %s $'");
  }
  pasted = withPlainMarks(pasted, sink);
  // An ESC that was typed after Ctrl-V is shown, and so copied, as a caret and a bracket.
  const typed = pasted.includes('\\') ? null : TYPED_ESC.exec(pasted);
  if (typed) {
    sink.remark(
      '^[ was read as the ESC that a shell shows that way',
      lineFinder(pasted)(typed.index),
    );
    pasted = pasted.split(TYPED_ESC).join('\x1b');
  }
  const commands = withoutPrompts(pasted, { ...TRANSCRIPT, prompt: promptOf(pasted) }, sink);
  // Some prompts have a part at the right edge, such as the time.
  return commands === pasted
    ? pasted
    : commands.replace(/^([^'"\n]*(['"]).*\2) {8}[^'"\n]*$/gm, '$1');
}

function untilExit(run: () => void): void {
  try {
    run();
  } catch (error) {
    if (!(error instanceof Jump)) throw error;
  }
}
