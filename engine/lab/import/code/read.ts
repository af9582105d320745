import { afterPrompt, POWERSHELL_PROMPT, PYTHON_PROMPT, withoutPrompts } from '../prompts.ts';
import type { Sink } from '../sink.ts';
import { expression } from './expressions.ts';
import { splitStatements } from './patterns.ts';
import { Program } from './program.ts';
import { block } from './statements.ts';
import type { Language, Token } from './syntax.ts';
import { tokenize } from './tokens.ts';
import { textOf } from './values.ts';

const PROMPTS: Partial<Record<Language, { prompt: RegExp; continuation: RegExp }>> = {
  python: { prompt: PYTHON_PROMPT, continuation: /^\s*\.\.\.:?(?: |$)/ },
  javascript: { prompt: /^> /, continuation: /^\.\.\.(?: |$)/ },
  powershell: { prompt: POWERSHELL_PROMPT, continuation: /^>> ?/ },
};

/**
 * Works out what a program would print. Nothing is run: forms.ts has all its statements, and
 * calls.ts all its calls. `out` takes the output of a program that stands inside something else.
 */
export function readProgram(
  pasted: string,
  language: Language,
  sink: Sink,
  out?: (text: string) => void,
  switches?: string[],
): void {
  const prompts = out ? undefined : PROMPTS[language];
  let text = prompts
    ? withoutPrompts(pasted, { ...prompts, continues: () => false }, sink)
    : pasted;
  // PowerShell is often shown behind a bare > or $ too.
  if (language === 'powershell' && /^[$>] /.test(text.trimStart()))
    text = text.replace(/^.*/gm, (line) => afterPrompt(line, /^[$>] /) ?? line);
  const program = new Program(language, sink, out, switches);
  if (!out) sink.line = () => program.line;
  const tokens = tokenize(text, language, sink);
  const strings = out || language === 'powershell' ? undefined : loneStrings(tokens, program);
  if (!strings) return void block(tokens, program)();
  for (const string of strings) {
    [program.line, program.statement] = [string[0].line, string];
    // Whoever writes '\e[m' does not mean C's character.
    for (const { literal } of string) if (literal && language === 'c') literal.quote = '"';
    sink.attempt(() => sink.send(textOf(expression(string, program)())));
  }
}

/** A paste that is only strings, or only assigns one, means those strings. */
function loneStrings(tokens: Token[], { language, sink }: Program): Token[][] | undefined {
  const statements = splitStatements(tokens, language);
  if (statements.every(([first]) => first.literal)) return statements;
  const value = statements[0].slice(statements[0].findIndex(({ text }) => text === '=') + 1);
  if (statements.length > 1 || !value[0]?.literal || value.some(({ text }) => text === ':')) return;
  sink.remark('nothing is printed, so the string that is assigned was sent', value[0].line);
  return [value];
}
