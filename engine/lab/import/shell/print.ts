// printf and echo, as bash has them.
import { excerpt } from '../../script/language.ts';
import { unescape, unescapeUntilStop } from '../backslashes.ts';
import { checkLength, joinTexts } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import { rememberedByText } from '../remembered.ts';
import { CONVERSION, conversionOf, convert, wholeNumber } from './conversions.ts';
import type { Command, Shell } from './shell.ts';

export const printf: Command = (shell, given) => {
  const target = given[0] === '-v' ? given[1] : undefined;
  const rest = target === undefined ? given : given.slice(2);
  if (rest.length === 0 || (rest[0][0] === '-' && /^-(?!-$)./s.test(rest[0]))) {
    throw new Unreadable('printf needs a format, and -- before one that starts with a dash');
  }
  const at = rest[0] === '--' ? 1 : 0;
  const format = rest[at] ?? '';
  const args = rest.slice(at + 1);
  if (target === undefined) return shell.write(formatAll(shell, format, args));
  shell.variables.set(target, null);
  shell.set(target, formatAll(shell, format, args).split('\0', 1)[0]);
};

interface Parts {
  conversions: RegExpExecArray[];
  /** What stands before each conversion, and after the last. */
  texts: string[];
}

const partsOf = rememberedByText((format): Parts => {
  const conversions = format.includes('%') ? [...format.matchAll(CONVERSION)] : [];
  const ends = [0, ...conversions.map((match) => match.index + match[0].length)];
  const texts = ends.map((end, i) => unescape(format.slice(end, conversions[i]?.index), 'printf'));
  return { conversions, texts };
});

/** The format is used again until the arguments run out. */
export function formatAll(shell: Shell, format: string, args: string[]): string {
  const { conversions, texts } = partsOf(format);
  let used = 0;
  const next = (): string => args[used++] ?? '';
  let out = '';
  do {
    shell.sink.spend(conversions.length / 4 + format.length / 256);
    for (const [index, match] of conversions.entries()) {
      out += texts[index];
      if (match[0] === '%%') {
        out += '%';
        continue;
      }
      const conversion = conversionOf(match, () => Number(wholeNumber(next())));
      const argument = next();
      const { text, stopped } =
        conversion.letter === 'b'
          ? unescapeUntilStop(argument, 'printf-b')
          : { text: argument, stopped: false };
      out += convert(text, conversion, match[0]);
      checkLength(out.length);
      if (stopped) return out;
    }
    out += texts[conversions.length];
  } while (used > 0 && used < args.length);
  return out;
}

export const echo: Command = (shell, args) => {
  const count = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const flags = args.slice(0, count < 0 ? args.length : count);
  const letters = flags.join('');
  const words = args.slice(flags.length);
  const readsEscapes = /e/i.test(letters) ? /e[^E]*$/.test(letters) : shell.echoReadsEscapes;
  if (
    !readsEscapes &&
    !letters.includes('E') &&
    words.some((word) => /\\(e|033|x1b)/i.test(word))
  ) {
    if (shell.streams.out === shell.tty) {
      shell.sink.remark(
        "bash's echo reads no escapes without -e; if this ran in zsh or sh, read it as zsh",
      );
    }
  }
  writeWords(shell, words, readsEscapes ? 'echo' : null, !letters.includes('n'));
};

/** zsh's and ksh's own. */
export const print: Command = (shell, args) => {
  const flags = /^-[nr]+$/.test(args[0] ?? '') ? args[0] : '';
  const words = args.slice(flags ? 1 : 0);
  if (/^-\w/.test(words[0] ?? ''))
    throw new Unreadable(`print's option ${excerpt(words[0])} is not known`);
  const rest = words[0] === '--' ? words.slice(1) : words;
  writeWords(shell, rest, flags.includes('r') ? null : 'printf-b', !flags.includes('n'));
};

function writeWords(
  shell: Shell,
  words: string[],
  escapes: 'echo' | 'printf-b' | null,
  newline: boolean,
): void {
  if (!escapes) return shell.write(joinTexts(words, ' ') + (newline ? '\n' : ''));
  for (const [index, word] of words.entries()) {
    const { text, stopped } = unescapeUntilStop(word, escapes);
    shell.write(index > 0 ? ` ${text}` : text);
    if (stopped) return;
  }
  if (newline) shell.write('\n');
}
