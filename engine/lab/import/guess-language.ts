// Which programming language a text looks most like.
import type { Language } from './code/syntax.ts';
import {
  afterPrompt,
  COMMAND,
  isRootTranscript,
  POWERSHELL_PROMPT,
  promptOf,
  PYTHON_PROMPT,
} from './prompts.ts';

export type Guess = Language | 'shell' | 'zsh';

/** The language of the program that a `#!` line names. The others are shells like zsh. */
const PROGRAMS: Record<string, Guess> = {
  bash: 'shell',
  python: 'python',
  node: 'javascript',
  perl: 'perl',
  pwsh: 'powershell',
};

const SHELL_COMMAND = new RegExp(String.raw`(?:^|[;&|({]|\b(?:do|then|else))[ \t]*${COMMAND}`, 'm');

/** Signs of each language, with a weight. They are sought outside strings and comments. */
const SIGNS: [Guess, number, RegExp][] = [
  ['shell', 3, SHELL_COMMAND],
  ['shell', 9, /^\s*(python[\d.]*|node|cat|perl|ruby|awk) [^\n]*<<|^\s*(awk|ruby -e) ""/],
  ['shell', 4, /^\s*(while|until) .*; *do\b/m],
  ['shell', 4, /^\s*(for \w+ in .*\bdo\b|for ?\(\(|done\b|fi$|esac$|cat +<<|\w+=\$["(])/m],
  ['shell', 2, /^\s*(clear|reset)\s*(;|&&|$)|^\s*(sleep \d|yes\b.*\|)|\| *base64 -/m],
  ['python', 4, /^\s*(import [\w., ]+(;|$)|from [\w.]+ import |def \w+\(.*:|for .* in .*:$)/m],
  ['python', 4, /\b(sys\.std(out|err)|os\.write|pyte\.|\.feed\(|(end|sep|flush) ?= ?("|True))/],
  ['python', 2, /(?<![.\w])print ?[("]|^\s*b"/m],
  [
    'javascript',
    4,
    /\b(console\.(log|error|info)|process\.std(out|err)|new (\w+\.)?Terminal|require\()/,
  ],
  ['javascript', 3, /\b\w*(term|terminal)\w*\.write(ln|Sync|P)?\(|\bDeno\.|\.parseP?\(/i],
  [
    'javascript',
    3,
    /^\s*(const|let) [^=\n]+= .*=>|^\s*(async )?function \w+\(\w|\bawait \w|^\s*const \{/m,
  ],
  ['javascript', 2, /\w\.write(ln)?\(/],
  ['c', 4, /\bSystem\.out\.print/],
  ['javascript', 1, /^\s*(const|let|var) \w+ ?=|^\s*"[^\n]*$(?<=["),;])/m],
  ['c', 5, /^\s*#\s*(include *[<"]|define \w)|\b(int|void) main ?\(|\bcout *<</m],
  [
    'c',
    4,
    /(?<![.\w])(f?printf|f?puts|putchar|fwrite) ?\(|(?<![.\w])write ?\((1|2|STD)|\bchar ?\*? ?\w+(\[\d*\])? ?=/,
  ],
  ['go', 6, /^\s*package \w+$|\bfmt\.F?[pP]rint|\bos\.Std(out|err)\b|\bfunc main\(|^\s*\w+ := /m],
  [
    'perl',
    6,
    /^\s*(use (strict|warnings|utf8|feature|v?5)\b|my [$@]\w|\$\| *=|(print|say) "".*(;\s*$| x ?\d))/m,
  ],
  ['rust', 6, /\b(e?print(ln)?|write(ln)?)!\s*\(|\bfn main\(|\.write_all\(|\blet mut /],
  [
    'powershell',
    6,
    /\b(Write-(Host|Output)|Start-Sleep|Clear-Host)\b|\[(System\.)?Console\]::|\$Host\.UI/i,
  ],
  ['powershell', 4, /^\s*\$\w+ *= *[["\d]|\[char\] ?(27|0x1b)/im],
];

export const STRING_OR_COMMENT =
  /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?<![^\s;])(?:\/\/|# ).*/g;

export function guessLanguage(head: string): Guess | undefined {
  const program = /^\s*#!.*?\b(bash|zsh|dash|sh|python|node|perl|pwsh)[\d.]*\b/.exec(head)?.[1];
  if (program) return PROGRAMS[program] ?? 'zsh';
  const lines = head.split('\n');
  if (lines.some((line) => PYTHON_PROMPT.test(line))) return 'python';
  if (lines.some((line) => POWERSHELL_PROMPT.test(line))) return 'powershell';
  if (/"[^"\n]*(`e[[\]()78#cDEMP]|\$\(\[char\])/i.test(head)) return 'powershell';
  if (isRootTranscript(head)) return 'shell';

  const prompt = promptOf(head);
  const code = lines
    .map((line) => afterPrompt(line, prompt) ?? line.replace(/^> /, ''))
    .join('\n')
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(STRING_OR_COMMENT, (found) => (/^["']/.test(found) ? '""' : ''));
  const scores = new Map<Guess, number>();
  for (const [format, weight, sign] of SIGNS) {
    if (sign.test(code)) scores.set(format, (scores.get(format) ?? 0) + weight);
  }
  const [best, score] = [...scores].sort((a, b) => b[1] - a[1])[0] ?? [];
  if (score === undefined)
    return lines.some((line) => afterPrompt(line)) && !hasEscapes(head) ? 'shell' : literalOf(head);
  // Ruby, Perl and Lua have a print too, and these escapes are theirs.
  if (best === 'python' && score === 2 && /\\(e|27)[[\]]/.test(head)) return undefined;
  return score > 1 ? best : literalOf(head);
}

export const hasEscapes = (text: string): boolean =>
  /\\(e|E|x[0-9a-f]{2}|0?33|u001b|u\{|[rn])/i.test(text);

/** A string on its own is read by the language whose escapes it uses. */
function literalOf(head: string): Guess | undefined {
  if (!hasEscapes(head)) return undefined;
  if (/^\s*\$'/.test(head)) return 'shell';
  if (!/^\s*(((const|let|var) )?\w+ ?= ?)?[bfu]?["'`]/.test(head)) return undefined;
  if (/^\s*(const|let|var) |\\u\{|\.repeat\(|^\s*`/.test(head)) return 'javascript';
  return /\\e/i.test(head) ? 'c' : 'python';
}
