import { fromUtf8 } from '../script/language.ts';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function toBase64Url(bytes: Uint8Array): string {
  const out = new Uint8Array(Math.ceil((bytes.length * 4) / 3));
  for (let i = 0; i < out.length; i++) {
    const at = Math.floor((i * 3) / 4);
    const pair = (bytes[at] << 8) | (bytes[at + 1] ?? 0);
    out[i] = DIGITS.charCodeAt((pair >> (10 - ((i * 6) % 8))) & 0x3f);
  }
  return fromUtf8(out);
}

/** Reads either alphabet, padded or not. `null` if the text is not base64. */
export function fromBase64(text: string): Uint8Array | null {
  let binary: string;
  try {
    binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return null;
  }
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
