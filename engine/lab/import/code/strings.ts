// String literals.
import { unescape, type Backslashes } from '../backslashes.ts';
import { bytewise, character } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import type { Language } from './syntax.ts';

/** Text, or the source of an expression that stands in it. */
export type StringPart = string | { code: string };

interface Form {
  /** Matches the prefix and the opening quote. */
  opening: RegExp;
  closing(opening: RegExpExecArray): string;
  read(opening: RegExpExecArray): Reading;
}

interface Reading {
  /** The mark that keeps the next character from closing the string. */
  mark?: string;
  escapes?: Backslashes | 'powershell';
  /** Matches where an expression starts. Group 1 is a whole variable, else brackets follow. */
  holes?: RegExp;
  /** Whether lengths and indexes count bytes. */
  bytes?: boolean;
  /** A quote or a brace that is written twice to stand for itself. */
  doubled?: string;
}

const quote = (opening: RegExpExecArray): string => opening[2];
const escaped = (escapes: Backslashes, bytes = true): Reading => ({ mark: '\\', escapes, bytes });
const POWERSHELL_HOLES = /\$(?:(?=\()|(\{[\w:]+\}|\w+(?::\w+)?))/y;

const FORMS: Record<Language, Form[]> = {
  python: [
    {
      opening: /([rbfu]{0,2})("""|'''|"|')/iy,
      closing: quote,
      read([, prefix]) {
        const has = (letter: string): boolean => prefix.toLowerCase().includes(letter);
        return {
          mark: '\\',
          escapes: has('r') ? undefined : has('b') ? 'python-bytes' : 'python',
          ...(has('f') && { holes: /(?=\{)/y, doubled: '{}' }),
        };
      },
    },
  ],
  javascript: [
    { opening: /()(["'])/y, closing: quote, read: () => escaped('javascript', false) },
    {
      opening: /(String\.raw)?(`)/y,
      closing: quote,
      read: ([, raw]) => ({
        mark: '\\',
        escapes: raw ? undefined : 'javascript',
        holes: /\$(?=\{)/y,
      }),
    },
  ],
  c: [
    {
      opening: /(?:u8)?R"(\w*)\(/y,
      closing: ([, tag]) => `)${tag}"`,
      read: () => ({ bytes: true }),
    },
    { opening: /(u8|L)?(["'])/y, closing: quote, read: () => escaped('c') },
  ],
  go: [
    { opening: /()(["'])/y, closing: quote, read: ([, , mark]) => escaped('go', mark === '"') },
    { opening: /()(`)/y, closing: quote, read: () => ({ bytes: true }) },
  ],
  rust: [
    { opening: /b?r(#*)"/y, closing: ([, hashes]) => `"${hashes}`, read: () => ({ bytes: true }) },
    {
      opening: /(b?)("|'(?=\\|.'))/uy,
      closing: quote,
      read: ([, , mark]) => escaped('rust', mark === '"'),
    },
  ],
  powershell: [
    { opening: /@'\n/y, closing: () => "\n'@", read: () => ({}) },
    { opening: /()(')/y, closing: quote, read: () => ({ doubled: "'" }) },
    {
      opening: /@"\n|"/y,
      closing: ([opening]) => (opening === '"' ? '"' : '\n"@'),
      read: ([opening]) => ({
        mark: '`',
        escapes: 'powershell',
        holes: POWERSHELL_HOLES,
        doubled: opening === '"' ? '"' : '',
      }),
    },
  ],
};

export interface StringLiteral {
  end: number;
  /** Reading may fail, which should spoil only the statement that the string is in. */
  parts(): StringPart[];
}

export function stringAt(text: string, at: number, language: Language): StringLiteral | undefined {
  for (const form of FORMS[language]) {
    form.opening.lastIndex = at;
    const opening = form.opening.exec(text);
    if (opening)
      return scan(text, at + opening[0].length, form.closing(opening), form.read(opening));
  }
  return undefined;
}

function scan(text: string, from: number, closing: string, reading: Reading): StringLiteral {
  const { mark, holes, doubled = '' } = reading;
  const parts: StringPart[] = [];
  let plain = '';
  let start = from;
  for (let at = from; at < text.length;) {
    const char = text[at];
    if (holes) holes.lastIndex = at;
    if (char === mark) {
      const isNamed = holes && /^N\{/.test(text.slice(at + 1, at + 3));
      at = isNamed
        ? endOfBrackets(text, at + 2)
        : at + (text[at + 1] === '{' && doubled === '{}' ? 1 : 2);
    } else if (doubled.includes(char) && text[at + 1] === char) {
      plain += text.slice(start, at + 1);
      start = at += 2;
    } else if (text.startsWith(closing, at)) {
      parts.push(plain + text.slice(start, at));
      return { end: at + closing.length, parts: () => parts.map((part) => decode(part, reading)) };
    } else {
      const hole = holes?.exec(text);
      if (!hole) at++;
      else {
        const open = at + hole[0].length;
        const end = hole[1] ? open : endOfBrackets(text, open);
        parts.push(plain + text.slice(start, at), {
          code: hole[1] ? hole[0] : text.slice(open + 1, end - 1),
        });
        plain = '';
        start = at = end;
      }
    }
  }
  const lineEnd = text.indexOf('\n', from);
  return {
    end: lineEnd < 0 ? text.length : lineEnd,
    parts() {
      throw new Unreadable('a string has no closing quote');
    },
  };
}

function endOfBrackets(text: string, open: number): number {
  const token = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[{}()]/g;
  token.lastIndex = open;
  for (let depth = 0, match; (match = token.exec(text));) {
    if ('{('.includes(match[0])) depth++;
    else if ('})'.includes(match[0]) && --depth === 0) return token.lastIndex;
  }
  return text.length;
}

function decode(part: StringPart, { escapes, bytes }: Reading): StringPart {
  if (typeof part !== 'string') return part;
  if (escapes === 'powershell') {
    return part.replace(/`(?:u\{([\da-fA-F]+)\}|(.))/gs, (_, hex: string, letter: string) => {
      if (hex) return character(parseInt(hex, 16));
      return '0abefnrtv'.includes(letter) ? unescape(`\\${letter}`, 'c') : letter;
    });
  }
  const text = escapes ? unescape(part, escapes) : part;
  return bytes ? bytewise(text) : text;
}
