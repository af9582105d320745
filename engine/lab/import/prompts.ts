// Transcripts: commands after prompts, with their output between them.
import type { Sink } from './sink.ts';

export const TERMINAL =
  'kitty|u?xterm|urxvt|alacritty|wezterm|ghostty|foot|konsole|gnome-terminal|tmux|zellij';

/** How a command that prints starts. What stands before one on its line is a prompt, or prose. */
export const COMMAND = String.raw`(?:(?:/usr)?/bin/|command |builtin |env |xargs (?:-\S+ )*|[A-Z_]+=\S* )*(?:(?:printf|echo)(?:[ \t]+(?!\()|$|;)|tput |stty |seq -?[\dfsw]|print -|(?:python[\d.]*|node|perl|(?:ba|z|da)?sh) +(?:-\w+ +)*-\w*[ceE] ?['"$]|(?:${TERMINAL}|st) +(?:[-–—][-\w]|\+[a-z]|(?:start|new|new-session|run) +[-'"]|(?:ba|z)?sh -))`;

/** A command with its argument, anywhere in a text. */
export const MENTIONS_COMMAND = new RegExp(
  String.raw`(?<![\w-])(?:(?:printf|echo) +(?:-\w+ +)*(?:['"“‘]|\$[({']|\\)|echo -[ne]+ \w|tput [a-z]{2}\w*( \d|;|$)|seq \d+( \d+)* *\||(?:-c|-e|start --|new) +['"]?(?:printf|echo|print|(?:ba)?sh -c)|(?:python3?|node|perl|sh) -\w*[ceE] ['"])`,
  'm',
);

const SHELL_PROMPT =
  /^\s*(?:\([\w.-]+\) )?(?:\[[^\]\n]{1,80}\] ?[$#%]|[\w.-]+@[\w.-]+[^$#%'"\n]{0,80}[$#%>]|(?:[~/][\w./~-]* ?|(?:ba|z)?sh-[\d.]+)[$#%>❯]|➜ +(?:[~/]\S*|(?<= {2})[\w.-]+|\S+(?= git:))(?: git:\(\S+\))?(?: ✗)?|[$%❯➜λ»])(?: +|$)/;

const PROMPT_TEXT = String.raw`(?![#'"]|\./|${COMMAND})[^'"\x60\\;&\n]{0,160}?`;
const SIGIL = String.raw`[$%]|(?<![ -])[#>]|(?<=^\s*|[@~/\]):].*)[#>]|(?![\0-\x7f])[\p{S}\p{Co}›»]\ufe0f?`;
const ODD_PROMPT = new RegExp(
  String.raw`^[^\S\n]*(?!\s)(${PROMPT_TEXT}(${SIGIL})|(?:[^\0-\x7f] +)?[~/][\w./~-]*(?<=~|/\w.*)|\[[^\]\s]{1,60}\]) +(?=${COMMAND}|(?:clear|reset) *[;&]|for \w+ in )`,
  'mu',
);

export const PYTHON_PROMPT = /^\s*(?:>>>|In \[\d+\]:)(?: |$)/;
export const POWERSHELL_PROMPT = /^\s*PS(?: [^>\n]*)?> ?/;

/** The usual prompts, and any other that this text has before a command that prints. */
export function promptOf(text: string): RegExp {
  const [, whole, sigil] = ODD_PROMPT.exec(text.slice(0, 16_384)) ?? [];
  if (!whole || SHELL_PROMPT.exec(`${whole} `)?.[0].trim() === whole) return SHELL_PROMPT;
  const literal = (part: string): string => part.replace(/[$()*+.?[\]^{|}]/g, '\\$&');
  // The folder or the time in it may change from one command to the next.
  const alike = sigil && whole !== sigil ? `|${PROMPT_TEXT}${literal(sigil)}` : '';
  return new RegExp(`^\\s*(?!\\s)(?:${literal(whole)}${alike})(?: +|$)|${SHELL_PROMPT.source}`);
}

/** What follows a shell's prompt, or `null` if the line has none. */
export function afterPrompt(line: string, prompt: RegExp = SHELL_PROMPT): string | null {
  const match = prompt.exec(line);
  return match && line.slice(match[0].length);
}

/** Root's prompt also starts a comment, so it is a prompt only if every line is such a command. */
export function isRootTranscript(text: string): boolean {
  return (
    text.trim() !== '' &&
    text.split('\n').every((line) => /^(# (printf|echo|tput) .*)?$/.test(line))
  );
}

export interface Transcript {
  prompt: RegExp;
  /** Whether an open command goes on by itself, so that `continuation` alone says nothing. */
  isShell?: boolean;
  /** The prompt before a continued line. */
  continuation: RegExp;
  /** Whether the next line belongs to this command even without that prompt. */
  continues(command: string, next: string): boolean;
}

/** Leaves the commands on their own lines. A text without prompts is all commands. */
export function withoutPrompts(text: string, transcript: Transcript, sink: Sink): string {
  const { prompt, continuation, continues } = transcript;
  const lines = text.split('\n');
  const first = lines.findIndex((line) => afterPrompt(line, prompt)?.trim());
  if (first < 0) return text;
  // A line of a here-document or of a quoted text may look like a prompt.
  if (first > 0 && continues(lines.slice(0, first).join('\n'), '')) return text;
  let command = '';
  let inOutput = false;
  const commands = lines.map((line, index) => {
    const typed = afterPrompt(line, prompt);
    if (typed !== null && !(command && continues(command, ''))) command = '';
    else if (
      !continues(command, line) &&
      !(command && !transcript.isShell && continuation.test(line))
    ) {
      if (line.trim() !== '' && !/^\s*#/.test(line) && !inOutput) {
        sink.remark('this was taken for output, not a command, and left out', index + 1);
        inOutput = true;
      }
      command = '';
      return '';
    }
    const kept = command === '' && typed !== null ? typed : line.replace(continuation, '');
    command += command ? `\n${kept}` : kept;
    inOutput = false;
    return kept;
  });
  return commands.join('\n');
}
