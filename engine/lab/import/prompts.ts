// Transcripts: commands after prompts, with their output between them.
import type { Sink } from './sink.ts';

const SHELL_PROMPT =
  /^\s*(?:\([\w.-]+\) )?(?:\[[^\]\n]{1,80}\] ?[$#%]|[\w.-]+@[\w.-]+[^$#%'"\n]{0,80}[$#%>]|(?:[~/][\w./~-]* ?|(?:ba|z)?sh-[\d.]+)[$#%>❯]|[$%❯➜λ»])(?: +|$)/;

export const PYTHON_PROMPT = /^\s*(?:>>>|In \[\d+\]:)(?: |$)/;
export const POWERSHELL_PROMPT = /^\s*PS(?: [^>\n]*)?> ?/;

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
  prompt?: RegExp;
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
      !(command && transcript.prompt && continuation.test(line))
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
