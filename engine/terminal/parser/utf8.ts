export const REPLACEMENT = 0xfffd;

/** The character is not complete yet. */
export const NEEDS_MORE = -1;
/** This byte ended something that is no character. */
export const INVALID = -2;
/** The character before this byte was cut short; the byte itself is still to be read. */
export const CUT_SHORT = -3;

const SMALLEST_BY_LENGTH = [0, 0, 0x80, 0x800, 0x10000, Infinity, Infinity];

function isCharacter(code: number): boolean {
  return code < 0xd800 || (code > 0xdfff && code <= 0x10ffff && code !== 0xfffe && code !== 0xffff);
}

/**
 * Decodes a byte at a time. As in xterm, a lead byte announces up to six bytes, and all of an
 * overlong form or a surrogate becomes one replacement character.
 */
export class Utf8Decoder {
  remaining = 0;
  code = 0;
  length = 0;

  push(byte: number): number {
    if (this.remaining === 0) {
      if (byte < 0x80) return byte;
      if (byte < 0xc0 || byte > 0xfd) return INVALID;
      this.length = Math.clz32(~byte << 24);
      this.remaining = this.length - 1;
      this.code = byte & (0x7f >> this.length);
      return NEEDS_MORE;
    }
    if ((byte & 0xc0) !== 0x80) {
      this.remaining = 0;
      return CUT_SHORT;
    }
    this.code = ((this.code << 6) | (byte & 0x3f)) & 0x3fffffff;
    if (--this.remaining > 0) return NEEDS_MORE;
    const valid = this.code >= SMALLEST_BY_LENGTH[this.length] && isCharacter(this.code);
    return valid ? this.code : INVALID;
  }
}

/** The fast path of `Utf8Decoder`: a valid character that stands whole at `at`, or else `INVALID`. */
export function decodeWhole(bytes: Uint8Array, at: number, end: number): number {
  const lead = bytes[at];
  if (lead < 0xc2 || at + 1 >= end) return INVALID;
  const second = bytes[at + 1] ^ 0x80;
  if (second > 0x3f) return INVALID;
  if (lead < 0xe0) return ((lead & 0x1f) << 6) | second;

  if (at + 2 >= end) return INVALID;
  const third = bytes[at + 2] ^ 0x80;
  if (third > 0x3f) return INVALID;
  if (lead < 0xf0) {
    const code = ((lead & 0x0f) << 12) | (second << 6) | third;
    return code >= 0x800 && isCharacter(code) ? code : INVALID;
  }

  if (lead > 0xf4 || at + 3 >= end) return INVALID;
  const fourth = bytes[at + 3] ^ 0x80;
  const code = ((lead & 0x07) << 18) | (second << 12) | (third << 6) | fourth;
  return fourth <= 0x3f && code >= 0x10000 && code <= 0x10ffff ? code : INVALID;
}

/** Writes a character outside ASCII at the start of `bytes`, and returns its length. */
export function encode(code: number, bytes: Uint8Array): number {
  const length = encodedLength(code);
  bytes[0] = (0xff00 >> length) | (code >> (6 * (length - 1)));
  for (let n = 1; n < length; n++) bytes[n] = 0x80 | ((code >> (6 * (length - 1 - n))) & 0x3f);
  return length;
}

export function encodedLength(code: number): number {
  return code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}
