// The text of a script as bytes, one character or escape at a time.
import { utf8Length, type ByteBuffer } from './byte-buffer.ts';
import { isScalar } from './encoding.ts';

export const ESC_PICTURE = 0x241b;

export const NAMED_ESCAPES: Readonly<Record<string, number>> = {
  e: 0x1b,
  E: 0x1b,
  a: 0x07,
  b: 0x08,
  t: 0x09,
  n: 0x0a,
  v: 0x0b,
  f: 0x0c,
  r: 0x0d,
  '\\': 0x5c,
  '"': 0x22,
  '#': 0x23,
  '@': 0x40,
};

const NAMED = new Uint8Array(128);
for (const [letter, byte] of Object.entries(NAMED_ESCAPES)) NAMED[letter.charCodeAt(0)] = byte;

const CHARACTER =
  /\\u(?:\{([0-9a-f]{1,6})\}|(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})|([0-9a-f]{4}))/iy;

function hexDigit(code: number): number {
  if (code >= 0x30 && code <= 0x39) return code - 0x30;
  const lower = code | 0x20;
  return lower >= 0x61 && lower <= 0x66 ? lower - 0x57 : -1;
}

/** One character or escape. It is reused from one `read` to the next, to allocate nothing. */
export class Unit {
  /** The index in the text after it. */
  end = 0;
  /** How many bytes it sends: none if it is wrong. */
  size = 0;
  /** Why it is wrong, or empty. */
  fault = '';
  private value = 0;

  read(text: string, at: number): void {
    this.fault = '';
    const code = text.codePointAt(at) ?? 0;
    if (code === 0x5c) return this.escape(text, at);
    const character = code === ESC_PICTURE ? 0x1b : isScalar(code) ? code : 0xfffd;
    this.found(character, utf8Length(character), at + (code > 0xffff ? 2 : 1));
  }

  writeTo(out: ByteBuffer): void {
    if (this.size === 1) out.push(this.value);
    else if (this.size > 1) out.codePoint(this.value);
  }

  private escape(text: string, at: number): void {
    const letter = text.charCodeAt(at + 1);
    if (letter < 128 && NAMED[letter]) return this.found(NAMED[letter], 1, at + 2);
    if (letter === 0x78) return this.hex(text, at);
    if (letter === 0x75) return this.character(text, at);
    if (letter >= 0x30 && letter <= 0x37) return this.octal(text, at);
    if (Number.isNaN(letter) || letter === 0x0a || letter === 0x0d) {
      const hint = 'write \\\\ to send one; a line break sends nothing and needs none';
      return this.wrong(`a backslash ends the line: ${hint}`, at + 1);
    }
    const other = String.fromCodePoint(text.codePointAt(at + 1) ?? 0);
    const shown = /\p{C}/u.test(other) ? 'a backslash before a control character' : `\\${other}`;
    const hint =
      other === 'U'
        ? 'write a character as \\u{1F600}'
        : 'write \\\\ for a backslash, or one of \\e \\a \\b \\t \\n \\v \\f \\r \\" \\# \\@ ' +
          '\\xHH \\033 \\uHHHH \\u{1F600}';
    this.wrong(`${shown} is not an escape: ${hint}`, at + 1 + other.length);
  }

  private hex(text: string, at: number): void {
    const high = hexDigit(text.charCodeAt(at + 2));
    const low = hexDigit(text.charCodeAt(at + 3));
    if (high >= 0 && low >= 0) return this.found(high * 16 + low, 1, at + 4);
    this.wrong('\\x takes two hex digits, as in \\x1b', at + (high < 0 ? 2 : 3));
  }

  private octal(text: string, at: number): void {
    let value = 0;
    let end = at + 1;
    while (end < at + 4 && (text.charCodeAt(end) & ~7) === 0x30) {
      value = value * 8 + text.charCodeAt(end++) - 0x30;
    }
    if (value < 256) return this.found(value, 1, end);
    this.wrong(`${text.slice(at, end)} is more than a byte: octal ends at \\377`, end);
  }

  private character(text: string, at: number): void {
    CHARACTER.lastIndex = at;
    const match = CHARACTER.exec(text);
    if (!match) {
      const hint = 'four hex digits, as in \\u00e9, or up to six in braces, as in \\u{1F600}';
      return this.wrong(`\\u takes ${hint}`, at + 2);
    }
    const [whole, braced, high, low, plain] = match;
    const code = high
      ? 0x10000 + ((parseInt(high, 16) & 0x3ff) << 10) + (parseInt(low, 16) & 0x3ff)
      : parseInt(braced ?? plain, 16);
    if (isScalar(code)) return this.found(code, utf8Length(code), at + whole.length);
    const hint = 'they run to \\u{10FFFF}, without \\uD800 to \\uDFFF; write other bytes as \\xHH';
    this.wrong(`${whole} is not a character: ${hint}`, at + whole.length);
  }

  private found(value: number, size: number, end: number): void {
    this.value = value;
    this.size = size;
    this.end = end;
  }

  private wrong(fault: string, end: number): void {
    this.fault = fault;
    this.found(0, 0, end);
  }
}
