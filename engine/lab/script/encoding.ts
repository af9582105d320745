import { utf8Length } from './byte-buffer.ts';
import { ScriptError } from './error.ts';

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const toUtf8 = (text: string): Uint8Array => encoder.encode(text);

/** Keeps a BOM, and gives U+FFFD for what is not UTF-8. */
export const fromUtf8 = (bytes: Uint8Array): string => decoder.decode(bytes);

/** The character that starts at `at`, or -1 if the bytes there are not UTF-8. */
export function codePointAt(bytes: Uint8Array, at: number, end: number = bytes.length): number {
  const lead = bytes[at];
  if (lead < 0x80) return lead;
  if (lead < 0xc2 || lead > 0xf4) return -1;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (at + length > end) return -1;
  let code = lead & (0x7f >> length);
  for (let i = 1; i < length; i++) {
    if ((bytes[at + i] & 0xc0) !== 0x80) return -1;
    code = (code << 6) | (bytes[at + i] & 0x3f);
  }
  return utf8Length(code) === length && isScalar(code) ? code : -1;
}

export function isScalar(code: number): boolean {
  return code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
}

/** The offset of the first byte that is not UTF-8, or -1. */
export function firstInvalidUtf8(bytes: Uint8Array): number {
  for (let at = 0; at < bytes.length;) {
    const code = codePointAt(bytes, at);
    if (code < 0) return at;
    at += utf8Length(code);
  }
  return -1;
}

/** Which UTF-16 a file is in, by its BOM or else by the zero halves of its ASCII characters. */
export function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes.length < 4 || bytes.length % 2 === 1) return null;
  const units = Math.min(bytes.length, 1024) / 2;
  let little = 0;
  let big = 0;
  for (let i = 0; i < units * 2; i += 2) {
    if (bytes[i] !== 0 && bytes[i + 1] === 0) little++;
    if (bytes[i] === 0 && bytes[i + 1] !== 0) big++;
  }
  return little > units * 0.6 ? 'utf-16le' : big > units * 0.6 ? 'utf-16be' : null;
}

/** The text of a file in UTF-8 or UTF-16, without its BOM. Throws a ScriptError for any other. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  try {
    return new TextDecoder(utf16 ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    if (utf16) {
      const before = new TextDecoder(utf16).decode(bytes).split('\ufffd', 1)[0];
      throw errorAfter(before, 'the file is UTF-16 but is damaged or cut off here');
    }
    const at = firstInvalidUtf8(bytes);
    const hex = bytes[at].toString(16);
    throw errorAfter(
      new TextDecoder().decode(bytes.subarray(0, at)),
      `the byte 0x${hex} is not UTF-8: save the file as UTF-8, write the byte as \\x${hex}, ` +
        'or read the file as raw bytes',
    );
  }
}

function errorAfter(before: string, reason: string): ScriptError {
  const lines = before.split(/\r\n?|\n/);
  return new ScriptError(reason, lines.length, lines[lines.length - 1].length + 1);
}
