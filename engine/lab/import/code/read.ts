import {
  afterPrompt,
  POWERSHELL_PROMPT,
  PYTHON_PROMPT,
  withoutPrompts,
  type Transcript,
} from '../prompts.ts';
import type { Sink } from '../sink.ts';
import { preprocess } from './macros.ts';
import { Parser } from './parser.ts';
import { PowerShellParser } from './powershell.ts';
import { Program } from './program.ts';
import type { Language } from './syntax.ts';
import { tokenize } from './tokens.ts';

const TRANSCRIPTS: Partial<Record<Language, Transcript>> = {
  python: { prompt: PYTHON_PROMPT, continuation: /^\s*\.\.\.:?(?: |$)/, continues: () => false },
  javascript: { prompt: /^> /, continuation: /^\.\.\.(?: |$)/, continues: () => false },
  powershell: { prompt: POWERSHELL_PROMPT, continuation: /^>> ?/, continues: () => false },
};

/**
 * Works out what a program would print. Nothing is run: effects.ts and functions.ts have all that
 * it can call. `out` takes the output of a program that stands inside a shell command.
 */
export function readProgram(
  pasted: string,
  language: Language,
  sink: Sink,
  out?: (text: string) => void,
): void {
  const transcript = out ? undefined : TRANSCRIPTS[language];
  let text = transcript ? withoutPrompts(pasted, transcript, sink) : pasted;
  // PowerShell is often shown behind a bare > or $ too.
  if (language === 'powershell')
    text = text.replace(/^.*/gm, (line) => afterPrompt(line, /^[$>] /) ?? line);
  const program = new Program(language, sink, out);
  if (!out) sink.line = () => program.line;
  const tokens = tokenize(text, language, sink);
  const parser =
    language === 'powershell'
      ? new PowerShellParser(tokens, language, sink)
      : new Parser(language === 'c' ? preprocess(tokens, sink) : tokens, language, sink);
  program.run(parser.program());
}
