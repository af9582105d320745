// Backslash escapes, as each shell command and language reads them.
import { excerpt } from '../script/language.ts';
import { byteChar, character } from './byte-text.ts';
import { Unreadable } from './errors.ts';

interface Rules {
  /** The letters and marks that stand for one character. */
  simple: string;
  /** Patterns for what follows the backslash. */
  octal?: string;
  hex: string;
  unicode?: string;
  /** What is an error in the language, or has a meaning that is not read. */
  refused?: string;
  /** Whether an octal or hex escape is a byte or a character. */
  unit: 'byte' | 'character';
  /** What an unknown escape gives: itself, its letter, or a refusal. */
  unknown: 'keep' | 'letter' | 'refuse';
  /** `\c` ends all output, or makes a control of the next character. */
  c?: 'stop' | 'control';
  /** What a backslash before a line break takes away. */
  continuation?: string;
}

const CONTROLS: Record<string, string> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  E: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

const UNICODE_NAMES: Record<string, string> = { ESC: '\x1b', ESCAPE: '\x1b', BEL: '\x07' };

const H = '[0-9a-fA-F]';
const OCTAL = '[0-7]{1,3}';
const LONG_UNICODE = `u${H}{4}|U${H}{8}`;

const shell = {
  simple: 'abeEfnrtv\\',
  hex: `x${H}{1,2}`,
  unicode: `u${H}{1,4}|U${H}{1,8}`,
  unit: 'byte',
  unknown: 'keep',
} as const;
const printf = { ...shell, simple: `${shell.simple}"'?`, octal: OCTAL };
const program = { octal: OCTAL, hex: `x${H}{2}`, unit: 'byte', continuation: '\\n' } as const;
const python = { ...program, simple: 'abfnrtv\\"\'', unknown: 'keep' } as const;
const SHORT_HEX = `x(?!${H}{2})`;
const BAD_UNICODE = `u(?!${H}{4})|U(?!${H}{8})|(?:u|U0000)[dD][89a-fA-F]`;
const PERL_HEX = `x${H}{1,2}|x\\{0*${H}{1,2}\\}`;
const PERL_WIDE = `x\\{(?!0*[dD][89a-fA-F]${H}{2}\\})${H}{3,6}\\}`;

const RULES = {
  printf,
  'printf-b': { ...shell, octal: `0[0-7]{0,3}|${OCTAL}`, c: 'stop' },
  echo: { ...shell, octal: '0[0-7]{0,3}', c: 'stop' },
  'ansi-c': { ...printf, c: 'control' },
  python: {
    ...python,
    unicode: `${LONG_UNICODE}|N\\{[^}]*\\}`,
    refused: `${SHORT_HEX}|${BAD_UNICODE}|N(?!\\{)`,
    unit: 'character',
  },
  'python-bytes': { ...python, refused: SHORT_HEX },
  javascript: {
    ...program,
    simple: 'bfnrtv',
    octal: '[0-3][0-7]{0,2}|[4-7][0-7]?',
    unicode: `u${H}{4}|u\\{${H}+\\}`,
    refused: `${SHORT_HEX}|u(?!${H}{4}|\\{${H}+\\})`,
    unit: 'character',
    unknown: 'letter',
  },
  c: {
    ...program,
    simple: 'abeEfnrtv',
    hex: `x${H}+`,
    unicode: LONG_UNICODE,
    refused: `x(?!${H})|[oN]\\{|${BAD_UNICODE}`,
    unknown: 'letter',
  },
  go: {
    ...python,
    octal: '[0-7]{3}',
    unicode: LONG_UNICODE,
    refused: `[4-7]|${BAD_UNICODE}`,
    unknown: 'refuse',
  },
  rust: {
    ...program,
    simple: 'nrt\\"\'',
    octal: '0',
    unicode: `u\\{${H}+\\}`,
    unknown: 'refuse',
    continuation: '\\n[ \\t\\n\\r]*',
  },
  perl: {
    simple: 'abefnrt',
    octal: OCTAL,
    hex: PERL_HEX,
    unicode: PERL_WIDE,
    refused: `[4-7][0-7]{2}|(?![abefnrt]|${PERL_HEX}|${PERL_WIDE}|c[A-Za-z[])[A-Za-z89](?:\\{[\\w+]*\\})?`,
    unit: 'byte',
    unknown: 'letter',
    c: 'control',
  },
} satisfies Record<string, Rules>;

export type Backslashes = keyof typeof RULES;

const patterns = new Map<Backslashes, RegExp>();

function patternOf(kind: Backslashes): RegExp {
  let pattern = patterns.get(kind);
  if (!pattern) {
    const { refused, octal, hex, unicode, continuation, c }: Rules = RULES[kind];
    const control = c === 'control' ? 'c(?:\\\\\\\\|.)' : undefined;
    const groups = [refused, octal, hex, unicode, continuation, control].map(
      (part) => `(${part ?? '(?!)'})`,
    );
    patterns.set(kind, (pattern = new RegExp(`\\\\(?:${groups.join('|')}|(.))`, 'gs')));
  }
  return pattern;
}

export function unescape(source: string, kind: Backslashes): string {
  return unescapeUntilStop(source, kind).text;
}

export function unescapeUntilStop(
  source: string,
  kind: Backslashes,
): { text: string; stopped: boolean } {
  const rules: Rules = RULES[kind];
  const pattern = patternOf(kind);
  const unit = rules.unit === 'byte' ? byteChar : character;
  let text = '';
  const pieces: string[] = [];
  let at = (pattern.lastIndex = 0);
  for (let match; (match = pattern.exec(source)); at = pattern.lastIndex) {
    const [whole, refused, octal, hex, unicode, continuation, control, other] = match;
    // A string that grows by millions of small pieces would fill the memory.
    if (pieces.push(source.slice(at, match.index)) > 8192) text += pieces.splice(0).join('');
    if (refused) throw new Unreadable(`cannot read the escape ${excerpt(whole)}`);
    if (octal) pieces.push(unit(parseInt(octal, 8)));
    else if (hex) pieces.push(unit(hexValue(hex)));
    else if (unicode) pieces.push(unicodeValue(unicode));
    else if (control)
      pieces.push(control[1] === '?' ? '\x7f' : byteChar(control.charCodeAt(1) & 0x1f));
    else if (continuation) continue;
    else if (other === 'c' && rules.c === 'stop')
      return { text: text + pieces.join(''), stopped: true };
    else if (rules.simple.includes(other)) pieces.push(CONTROLS[other] ?? other);
    else if (rules.unknown === 'refuse')
      throw new Unreadable(`${excerpt(whole)} is no escape here`);
    else pieces.push(rules.unknown === 'keep' ? whole : other);
  }
  return { text: text + pieces.join('') + source.slice(at), stopped: false };
}

function hexValue(escape: string): number {
  const value = parseInt(escape.slice(1).replace('{', ''), 16);
  if (value < 256) return value;
  throw new Unreadable(
    `\\${excerpt(escape)} is more than a byte: C reads every hex digit after \\x`,
  );
}

function unicodeValue(escape: string): string {
  if (escape[0] !== 'N') return character(parseInt(escape.slice(1).replace('{', ''), 16));
  const named = UNICODE_NAMES[escape.slice(2, -1).toUpperCase()];
  if (named) return named;
  throw new Unreadable(`the character \\${excerpt(escape)} is not known by name`);
}
