// Cuts tokens into statements, and matches a statement with a pattern.
import { CLOSERS, type Language, type Token } from './syntax.ts';

export function splitStatements(tokens: Token[], language: Language): Token[][] {
  const statements: Token[][] = [[]];
  let isCompound = false;
  for (const token of tokens) {
    const current = statements[statements.length - 1];
    if (current.length > 0 && endsBefore(token, current, isCompound, language)) statements.push([]);
    const statement = statements[statements.length - 1];
    // Python's suites and Go's headers have semicolons of their own.
    if (statement.length === 0) isCompound = language === 'go' && /^(for|if)$/.test(token.text);
    isCompound ||= language === 'python' && token.text === ':';
    if (token.text === ';' && !isCompound) statements.push([]);
    else statement.push(token);
  }
  return statements.filter(({ length }) => length > 0);
}

function endsBefore(
  next: Token,
  statement: Token[],
  isCompound: boolean,
  language: Language,
): boolean {
  const [first, last] = [statement[0], statement[statement.length - 1]];
  if (language === 'python')
    return next.indent !== undefined && (!isCompound || next.indent <= (first.indent ?? Infinity));
  if (last.text === '{' && !/^(import|const|let|var|use)$/.test(first.text)) return true;
  if (next.indent === undefined || /^(c|rust|perl)$/.test(language)) return false;
  if (last.kind === 'mark' && !last.inner && !/^(\+\+|--)$/.test(last.text)) return false;
  if (last.text === '(' && /^(for|foreach|if|while)$/.test(statement.at(-2)?.text ?? ''))
    return false;
  // JavaScript goes on wherever it can.
  return (
    language !== 'javascript' ||
    (next.kind === 'mark' ? /^(\+\+|--)$/.test(next.text) : next.text[0] !== '`')
  );
}

/** What the words in angle brackets have matched. */
export type Parts = Partial<Record<string, Token[]>>;

/** These match one token. Any other `<word>` takes all up to what the next word matches. */
const SINGLES: Partial<Record<string, RegExp>> = {
  '<name>': /^[$a-z_][\w$]*$/i,
  '<test>': /^test_/,
  '<string>': /^["']/,
  '<operator>': /^[-+*.]?=$/,
  '<increment>': /^(\+\+|--)$/,
  '<comparison>': /^([<>]=?|-[lg][te])$/,
};

interface Word {
  text: string;
  /** `a|b` matches either, `a?` may be missing, and `a…` may come any number of times. */
  choices: string[];
  inner?: Word[];
}

export function parsePattern(pattern: string): Word[] {
  const open: Word[][] = [[]];
  for (const text of pattern.split(' ')) {
    const word: Word = {
      text,
      choices: text === '|' ? [text] : text.replace(/[?…]$/, '').split('|'),
    };
    if (Object.values(CLOSERS).includes(text)) open.pop();
    else open[open.length - 1].push(word);
    if (text in CLOSERS) open.push((word.inner = []));
  }
  return open[0];
}

export function matches(words: Word[], tokens: Token[], parts: Parts = {}): Parts | undefined {
  const fits = ({ text, choices }: Word, at: number): boolean =>
    at < tokens.length &&
    (SINGLES[text]?.test(tokens[at].text) ?? choices.includes(tokens[at].text));
  let at = 0;
  for (const [index, word] of words.entries()) {
    const { text, inner } = word;
    const [start, next, isPart] = [at, words.at(index + 1), /^<\w+>$/.test(text)];
    if (isPart && !SINGLES[text]) while (at < tokens.length && !(next && fits(next, at))) at++;
    else if (text.endsWith('…')) while (fits(word, at)) at++;
    else if (fits(word, at)) at++;
    else if (!text.endsWith('?')) return;
    if (inner && !matches(inner, tokens[start].inner ?? [], parts)) return;
    if (!isPart) continue;
    // Only brackets may be empty. A word that comes twice is the same name, in brackets or not.
    const [part, earlier] = [tokens.slice(start, at), parts[text.slice(1, -1)]];
    if (part.length === 0 && words.length > 1) return;
    if (earlier && (part.length > 1 || part[0].text !== (earlier[0].inner ?? earlier)[0]?.text))
      return;
    parts[text.slice(1, -1)] = part;
  }
  return at === tokens.length ? parts : undefined;
}
