// Finds directives that are indented, follow other text or are misspelt. Each would be drawn as
// text, and a check that is drawn can never fail.
import { Arguments } from './arguments.ts';
import { CHECKS } from './checks.ts';
import { DIRECTIVE_NAMES, directiveNamed } from './directives.ts';
import { ScriptError } from './error.ts';
import { hasSameLetters, nearest } from './nearest.ts';
import { isRecording, writerCouldMake } from './recording.ts';
import { makeScript } from './script.ts';
import { afterLineBreak, endOfLine, sendsNothing } from './text-lines.ts';

const CHECK = `(?:${CHECKS.map(({ name }) => name).join('|')})`;
/** After an @, a word and the name of a check. The writer escapes each @ that this follows. */
export const WORD_AND_CHECK = String.raw` ?[a-z]{2,12}[ \t:_-]{1,9}${CHECK}`;
const BLANK = String.raw`(?:[^\S\r\n]|\p{Cf})`;
const INDENT = new RegExp(`^${BLANK}*$`, 'u');
const NAMES_A_CHECK = new RegExp(`^[\\s:_-]*${CHECK}\\b`, 'i');
/** An @ that has only blanks before it, or that a word and the name of a check follow. */
const SUSPECT = new RegExp(
  String.raw`[@＠](?:(?<=(?:^|[\r\n])${BLANK}{1,200}.)|(?=${WORD_AND_CHECK}\b))`,
  'giu',
);
const CHECK_LINE = /^@(expect|goal) /m;
/** No directive that people write is longer, and reading more at each @ would be slow. */
const LONGEST = 2000;

export interface Meant {
  name: string;
  /** Whether its arguments are right. */
  whole: boolean;
}

/** The directive that `source`, a line from its @ on, was meant to be, even if it is misspelt. */
export function meantDirective(source: string): Meant | undefined {
  const [start, written] = /^.\s*(expect|[a-z]+)(?![a-z]*\()/i.exec(source) ?? [];
  if (!start) return undefined;
  const word = written.toLowerCase();
  const rest = source.slice(start.length).replace(/^(s|ed)?[:_-]?/, '');
  if (NAMES_A_CHECK.test(rest)) {
    const whole = takes('expect', rest.replace(/\s+#[^"]*$/, ''));
    const name = nearest(word, ['expect', 'goal']);
    if (name ?? whole) return { name: name ?? 'expect', whole };
  }
  const name =
    nearest(word, DIRECTIVE_NAMES) ?? DIRECTIVE_NAMES.find((each) => hasSameLetters(word, each));
  // Any text is a title, so only the exact word tells one.
  if (!name || (name === 'title' && (word !== name || !rest.startsWith(' ')))) return undefined;
  if (takes(name, rest)) return { name, whole: true };
  return word === 'expect' && /^\s/.test(rest) ? { name, whole: false } : undefined;
}

function takes(name: string, rest: string): boolean {
  const args = new Arguments(`@${rest}`, 1);
  try {
    directiveNamed(name)!.apply(args, makeScript(), 0, 1);
    args.end();
    return true;
  } catch (error) {
    if (error instanceof ScriptError) return false;
    throw error;
  }
}

export const isCheck = ({ name }: Meant): boolean => name === 'expect' || name === 'goal';

/** An error for each directive that does not start its line, up to `most` of them. */
export function strayDirectives(text: string, most: number): ScriptError[] {
  const errors: ScriptError[] = [];
  let origin: Origin | undefined;
  let [line, above, start] = [1, 0, text.startsWith('\ufeff') ? 1 : 0];
  let end = -1;
  for (const { index } of text.matchAll(SUSPECT)) {
    if (end < 0) end = endOfLine(text, start);
    while (end < index) {
      [above, start] = [start, afterLineBreak(text, end)];
      end = endOfLine(text, start);
      line++;
    }
    if (sendsNothing(text.charCodeAt(start)) || text[index - 1] === '\\') continue;
    const source = text.slice(index, end);
    // A line that ends by sending a line feed is output.
    if (source.length > LONGEST || source.endsWith('\\n')) continue;
    const meant = meantDirective(source);
    if (!meant) continue;
    const before = text.slice(start, index);
    const isIndented = before !== '' && INDENT.test(before) && source[0] === '@';
    if (!isIndented && !(meant.whole && isCheck(meant))) continue;

    origin ??= originOf(text);
    const around = [text.slice(above, start).replace(/[\r\n]+$/, ''), text.slice(start, end)];
    const mayBeOutput = isIndented
      ? (origin === 'recorded' && !CHECK_LINE.test(around[0])) ||
        (origin === 'converted' && !isCheck(meant))
      : origin !== 'other';
    const next = afterLineBreak(text, end);
    if (mayBeOutput && writerCouldMake(around[0], around[1], text.slice(next, next + 2))) continue;

    const reason = `@${meant.name} must start its line, ${isIndented ? 'with no blank before it' : 'with a plain @'}; to send this as text, write \\@`;
    errors.push(new ScriptError(reason, line, index - start + 1, end - start + 1));
    if (errors.length >= most) break;
  }
  return errors;
}

/**
 * The first release did not escape an indented @ in what it recorded or converted, so there such a
 * line may be a program's output. Those files all have a `@size`, and none has a `@theme`.
 */
type Origin = 'recorded' | 'converted' | 'other';

function originOf(text: string): Origin {
  if (!/^\ufeff?@size /m.test(text) || /^@theme /m.test(text)) return 'other';
  if (isRecording(text)) return 'recorded';
  if (/^#/m.test(text) || CHECK_LINE.test(text)) return 'other';
  return /^@(wait|split|input)\b/m.test(text) ? 'recorded' : 'converted';
}
