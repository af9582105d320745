// Pasted programs mix characters with bytes that are not UTF-8. Both live in one string: a lone
// byte from 0x80 to 0xFF is the lone surrogate from U+DC80 to U+DCFF, as in Python's file names.
import {
  ByteBuffer,
  codePointAt,
  firstInvalidUtf8,
  fromUtf8,
  isScalar,
  MAX_SCRIPT_BYTES,
  TOO_BIG,
  utf8Length,
} from '../script/language.ts';
import { ImportError, Unreadable } from './errors.ts';

const isAscii = (text: string): boolean => !/[^\0-\x7f]/.test(text);

export function byteChar(byte: number): string {
  const low = byte & 0xff;
  return String.fromCharCode(low < 0x80 ? low : 0xdc00 + low);
}

export function character(code: number): string {
  if (Number.isInteger(code) && code >= 0 && code <= 0x10ffff) return String.fromCodePoint(code);
  throw new Unreadable(`${code} is not a character`);
}

export function appendText(text: string, out: ByteBuffer, crlf: boolean = false): void {
  // Growing step by step would leave copies of a long text behind. Spare room is never touched.
  out.reserve(text.length + (text.length >> 2));
  for (let i = 0; i < text.length; i++) {
    const code = text.codePointAt(i) ?? 0;
    if (code === 0x0a && crlf) out.push(0x0d);
    if (code < 0x80 || (code >= 0xdc80 && code <= 0xdcff)) out.push(code & 0xff);
    else out.codePoint(isScalar(code) ? code : 0xfffd);
    if (code > 0xffff) i++;
  }
}

export function bytesOf(text: string): Uint8Array {
  const out = new ByteBuffer(text.length);
  appendText(text, out);
  return out.view();
}

export function textOf(bytes: Uint8Array): string {
  if (firstInvalidUtf8(bytes) < 0) return fromUtf8(bytes);
  let text = '';
  for (let at = 0; at < bytes.length;) {
    const code = codePointAt(bytes, at);
    text += code < 0 ? byteChar(bytes[at]) : String.fromCodePoint(code);
    at += code < 0 ? 1 : utf8Length(code);
  }
  return text;
}

/** The same bytes with one unit for each, so that lengths and slices count bytes. */
export function bytewise(text: string): string {
  if (isAscii(text)) return text;
  const bytes = bytesOf(text);
  let units = '';
  // In pieces, since an array with a string for each byte of a recording takes gigabytes.
  for (let at = 0; at < bytes.length; at += 8192) {
    units += Array.from(bytes.subarray(at, at + 8192), byteChar).join('');
  }
  return units;
}

/** The same bytes as characters, wherever they are UTF-8. */
export function characters(text: string): string[] {
  return [...(isAscii(text) ? text : textOf(bytesOf(text)))];
}

/** Refuses a text that could never be sent, before it is built. */
export function checkLength(length: number): void {
  if (length > MAX_SCRIPT_BYTES) throw new ImportError(TOO_BIG);
}

export function repeat(text: string, count: number): string {
  checkLength(text.length * count);
  return text === '' ? '' : text.repeat(Math.max(count, 0));
}

export function joinTexts(texts: readonly string[], separator: string): string {
  checkLength(texts.reduce((sum, text) => sum + text.length + separator.length, -separator.length));
  return texts.join(separator);
}
