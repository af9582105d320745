// Tells a sentence from a line of code. Where it errs towards code, a reader refuses the line.
import { afterPrompt, COMMAND, POWERSHELL_PROMPT } from './prompts.ts';

/** The marks that start a quote, an item of a list or a heading. */
export const MARKERS = /^(?:\s*(?:>(?!>> )|(?:[-*+]|\d{1,3}[.)])(?= )))*\s*/;

const CAPITALISED =
  /^[*_(]*(?!Esc\b|In \[)(?:\p{Lu}[\p{Ll}'’]*|\p{Lo}+)[*_]*(?:[,:.!?。：，]|$| +[^ =(+{]| \(\w+ )/u;
const WORDS = /^[*_]*\p{L}[\p{L}\d'’ ,/-]*[:.!?]?[*_]*$/u;
const ENGLISH = /\b(the|this|these|you|my|it|me|that|when|following|should)\b/;
const OPENS_BLOCK = /^(else|try|finally|default|except|(for \w+ in|while|if|elif|with|class) .*):$/;
const PRINTS = new RegExp(String.raw`^(?:${COMMAND}|print\b)`);

export function isProse(source: string): boolean {
  const line = source.replace(MARKERS, '').trimEnd();
  if (afterPrompt(line) !== null || POWERSHELL_PROMPT.test(line) || PRINTS.test(line)) return false;
  if (CAPITALISED.test(line)) return true;
  const words = line.replace(/`[^`]*`|\0+/g, 'code');
  if (!WORDS.test(words)) return /^[*_]*[`\0]/.test(line) && words !== line;
  return ENGLISH.test(words) || words !== line || (words.endsWith(':') && !OPENS_BLOCK.test(words));
}

const FAMILIAR =
  'n?vim?|nano|emacs|hx|less|man|h?top|btop|fzf|ls|cat|git|cargo|npm|npx|go|ruby|lua|php|ssh|curl|kitten|tmux|fish|pwsh|vttest';

/** A name with an option, a pipe or a file after it; a path; or a familiar program with little else. */
const COMMAND_LINE = new RegExp(
  String.raw`^\s*(?:[A-Z_]+=\S* +)*(?:\.{1,2}/[\w./-]+( |$)|[a-z][\w.+-]*(?: +[^\s-]\S*){0,2} +(?:--?[a-zA-Z]|\| *[a-z]+( |$)|&& )|[a-z][\w+-]*( [a-z]+)? [\w~./-]*\w\.[a-z]{1,4}$|(?:${FAMILIAR})( +\S+){1,2}$)`,
);

export const isCommandLine = (line: string): boolean => COMMAND_LINE.test(line) && !isProse(line);
