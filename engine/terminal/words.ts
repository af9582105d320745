// Small helpers for the sentences that explain a step.

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

const QUOTE_LENGTH = 60;
const PLAIN = /^[ -~]*$/;

/** Text from the stream, shortened, with nothing in it that a terminal would obey. */
export function harmless(text: string): string {
  if (text.length <= QUOTE_LENGTH && PLAIN.test(text)) return text;
  const characters = [...text.slice(0, QUOTE_LENGTH * 2)];
  const shown = characters.slice(0, QUOTE_LENGTH).join('');
  const escaped = shown.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x80 ? `\\x${hex(code, 2)}` : `\\u${hex(code, 4)}`;
  });
  return shown.length < text.length ? `${escaped}…` : escaped;
}

export function quote(text: string): string {
  return `"${harmless(text)}"`;
}

export function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, '0');
}

const encoder = new TextEncoder();

/** Text as the hexadecimal digits of its UTF-8. */
export function toHex(text: string): string {
  return Array.from(encoder.encode(text), (byte) => hex(byte, 2).toUpperCase()).join('');
}

export function fromHex(digits: string): string | null {
  if (digits.length % 2 === 1 || /[^\da-f]/i.test(digits)) return null;
  const bytes: number[] = [];
  for (let at = 0; at < digits.length; at += 2) bytes.push(parseInt(digits.slice(at, at + 2), 16));
  // XTGETTCAP's names are a few ASCII bytes, which are quicker to read without the decoder.
  const isShort = bytes.length < 64 && bytes.every((byte) => byte < 0x80);
  return isShort ? String.fromCharCode(...bytes) : new TextDecoder().decode(Uint8Array.from(bytes));
}
