// Bytes as the text of a script.
import { ByteBuffer, utf8Length } from './byte-buffer.ts';
import { codePointAt, fromUtf8, toUtf8 } from './encoding.ts';
import { ESC_PICTURE, NAMED_ESCAPES } from './unescape.ts';

export const hexByte = (byte: number): string => byte.toString(16).padStart(2, '0');

const SPELLINGS: string[] = Array.from({ length: 256 }, (_, byte) => {
  const named = [...'eabtnvfr\\'].find((letter) => NAMED_ESCAPES[letter] === byte);
  if (named) return `\\${named}`;
  return byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : `\\x${hexByte(byte)}`;
});

// What cannot be seen or told from a space, and accents that a chat program would normalise.
const UNSEEN = /[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\p{Script=Inherited}\ufffd]/u;
const SHOWN = 1;
const HIDDEN = 2;
let verdicts: Uint8Array | undefined;

/** Whether a character beyond ASCII may stand for itself in text that people read and copy. */
export function isLegible(code: number): boolean {
  verdicts ??= new Uint8Array(0x110000);
  verdicts[code] ||=
    code === ESC_PICTURE || UNSEEN.test(String.fromCodePoint(code)) ? HIDDEN : SHOWN;
  return verdicts[code] === SHOWN;
}

/** Writes the byte or character at `at` as script text, and returns where the next one starts. */
export function escapeOne(bytes: Uint8Array, at: number, end: number, out: ByteBuffer): number {
  const code = codePointAt(bytes, at, end);
  if (code < 0x80) {
    out.ascii(SPELLINGS[bytes[at]]);
    return at + 1;
  }
  if (isLegible(code)) out.codePoint(code);
  else {
    const hex = code.toString(16).toUpperCase();
    out.ascii(code > 0xffff ? `\\u{${hex}}` : `\\u${hex.padStart(4, '0')}`);
  }
  return at + utf8Length(code);
}

const SHORT = 32;

/** Bytes as one line of script text: no control byte is left, so it is safe to print anywhere. */
export function escapeBytes(data: Uint8Array | string): string {
  const bytes = typeof data === 'string' ? toUtf8(data) : data;
  // A few bytes of ASCII are spelled before a buffer could be made.
  if (bytes.length <= SHORT && bytes.every((byte) => byte < 0x80)) {
    let text = '';
    for (let at = 0; at < bytes.length; at++) text += SPELLINGS[bytes[at]];
    return text;
  }
  const out = new ByteBuffer(bytes.length + 16);
  for (let at = 0; at < bytes.length;) at = escapeOne(bytes, at, bytes.length, out);
  return fromUtf8(out.view());
}

/** Bytes as the quoted argument of a directive. */
export function quoteBytes(data: Uint8Array | string): string {
  return `"${escapeBytes(data).replaceAll('"', '\\"')}"`;
}

/** Someone's text for a message: as it was typed, but short and without control characters. */
export function excerpt(text: string, length: number = 40): string {
  const short = text.length > length ? `${text.slice(0, length)}…` : text;
  return short.replace(/[\p{C}\u2028\u2029]/gu, (control) => escapeBytes(control));
}
