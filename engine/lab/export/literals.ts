// Bytes as string literals. Each holds exactly those bytes, and no character that cannot be seen.
import { codePointAt, hexByte, isLegible, utf8Length } from '../script/language.ts';

interface Spelling {
  /** Characters with an escape of their own. */
  named: Record<string, string>;
  byte(value: number): string;
  /** For a character beyond ASCII; without it, its bytes are written one by one. */
  character?(code: number): string | undefined;
}

const octal = (value: number): string => `\\${value.toString(8).padStart(3, '0')}`;
const hex = (value: number): string => `\\x${hexByte(value)}`;
const asItIs = (code: number): string | undefined =>
  isLegible(code) ? String.fromCodePoint(code) : undefined;

const COMMON = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\\': '\\\\' };
const DOUBLE_QUOTED = { ...COMMON, '"': '\\"' };
const SINGLE_QUOTED = { ...COMMON, "'": "\\'" };

const SPELLINGS = {
  // POSIX printf has no \x and no \e.
  printf: { named: { ...COMMON, '%': '%%', "'": '\\047' }, byte: octal, character: asItIs },
  // C's \x would swallow the hex digits after it, and ?? may start a trigraph.
  c: { named: DOUBLE_QUOTED, byte: octal, character: asItIs },
  go: { named: DOUBLE_QUOTED, byte: hex, character: asItIs },
  bytes: { named: DOUBLE_QUOTED, byte: hex },
  latin1: { named: SINGLE_QUOTED, byte: hex },
  javascript: {
    named: SINGLE_QUOTED,
    byte: hex,
    character: (code) => asItIs(code) ?? `\\u{${code.toString(16)}}`,
  },
  'python-text': {
    named: DOUBLE_QUOTED,
    byte: hex,
    character: (code) => asItIs(code) ?? `\\U${code.toString(16).padStart(8, '0')}`,
  },
  perl: { named: { ...DOUBLE_QUOTED, '\x1b': '\\e', $: '\\$', '@': '\\@' }, byte: hex },
} satisfies Record<string, Spelling>;

export type LiteralKind = keyof typeof SPELLINGS;

/** The insides of one or more literals, none much wider than `width`, cut between characters. */
export function spell(bytes: Uint8Array, kind: LiteralKind, width: number = Infinity): string[] {
  const { named, byte, character }: Spelling = SPELLINGS[kind];
  const table = Array.from({ length: 256 }, (_, value) => {
    const char = String.fromCharCode(value);
    return named[char] ?? (value >= 0x20 && value < 0x7f ? char : byte(value));
  });
  const lines: string[] = [];
  let pieces: string[] = [];
  let length = 0;
  let line = '';
  const endLine = (): void => {
    lines.push(line + pieces.join(''));
    [line, pieces, length] = ['', [], 0];
  };
  for (let at = 0; at < bytes.length;) {
    // A line ends before a sequence if it can, and never inside a character.
    const isInside = (bytes[at] & 0xc0) === 0x80 && length < width * 1.2;
    if (length >= (bytes[at] === 0x1b ? width * 0.75 : width) && !isInside) endLine();
    const code = character && bytes[at] >= 0x80 ? codePointAt(bytes, at) : -1;
    const whole = code < 0 ? undefined : character?.(code);
    const isTrigraph = kind === 'c' && bytes[at] === 0x3f && bytes[at - 1] === 0x3f;
    const piece = whole ?? (isTrigraph ? '\\?' : table[bytes[at]]);
    at += whole ? utf8Length(code) : 1;
    length += piece.length;
    if (pieces.push(piece) === 8192) line += pieces.splice(0).join('');
  }
  endLine();
  return lines;
}
