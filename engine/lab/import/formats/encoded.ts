// Bare hex and base64.
import { fromHex as fromHexDigits } from '@exodus/bytes/hex.js';
import { fromBase64 } from '../../link/base64.ts';
import { excerpt, firstInvalidUtf8 } from '../../script/language.ts';
import { ImportError } from '../errors.ts';
import type { TextFormat } from './define.ts';

const HEX_SEPARATORS = /[\s,:;[\]{}]+/;

/** `1b 5b 48`, `1b5b48` or `0x1b, 0x5b, 0x48`; `null` for anything else. */
export function fromHex(text: string): Uint8Array | null {
  const words = text
    .split(HEX_SEPARATORS)
    .map((word) => word.replace(/^0x(?=.$)/i, '0').replace(/^0x/i, ''));
  if (words.some((word) => word.length % 2 === 1 || /[^0-9a-f]/i.test(word))) return null;
  return fromHexDigits(words.join(''));
}

export function packingOf(bytes: Uint8Array): 'gzip' | 'zstd' | undefined {
  if (bytes[0] === 0x1f && bytes[1] === 0x8b && bytes[2] === 8) return 'gzip';
  return [0x28, 0xb5, 0x2f, 0xfd].every((byte, at) => bytes[at] === byte) ? 'zstd' : undefined;
}

/** Many words and numbers are also hex or base64, so the bytes must look like terminal output. */
function looksLikeOutput(bytes: Uint8Array | null, shortestText: number): boolean {
  if (!bytes) return false;
  if (packingOf(bytes)) return true;
  const hasSequence = bytes.some((byte, at) => byte === 0x1b && bytes[at + 1] === 0x5b);
  if (hasSequence) return true;
  const isText = bytes.every((byte) => byte >= 0x20 || (byte >= 7 && byte <= 15) || byte === 0x1b);
  const invalid = firstInvalidUtf8(bytes);
  if (!isText || (invalid >= 0 && invalid < bytes.length - 3)) return false;
  return (bytes[0] === 0x1b && bytes.length > 1) || (invalid < 0 && bytes.length >= shortestText);
}

export const hex: TextFormat<'hex'> = {
  name: 'hex',
  label: 'bare hex',
  recognises({ head }) {
    const bytes = fromHex(
      head.length > 4000 ? head.slice(0, 4000).replace(/(?<=\W)\w*$|(?<=^\w*)$/, '') : head,
    );
    if (bytes?.includes(0x1b) && bytes.length > 1) return true;
    return /[a-f]|0x/i.test(head) && looksLikeOutput(bytes, /\w[ ,]/.test(head) ? 3 : 6);
  },
  read: (text, _, { readDecoded }) =>
    readDecoded(fromHex(text) ?? refuse(text, 'pairs of hex digits', (line) => !fromHex(line))),
};

export const base64: TextFormat<'base64'> = {
  name: 'base64',
  label: 'base64',
  extensions: ['b64'],
  recognises({ head }) {
    if (/\S[ \t]+\S/.test(head)) return false;
    const bytes = fromBase64(head.replace(/\s/g, '').slice(0, 4000));
    return looksLikeOutput(bytes, /=\s*$/.test(head) ? 2 : 12);
  },
  read: (text, _, { readDecoded }) =>
    readDecoded(fromBase64(text) ?? refuse(text, 'base64', (line) => /[^\w\s+/=-]/.test(line))),
};

function refuse(text: string, wanted: string, isWrong: (line: string) => boolean): never {
  const lines = text.trimEnd().split('\n');
  const wrong = lines.findIndex(isWrong);
  const at = wrong < 0 ? lines.length - 1 : wrong;
  throw new ImportError(`expected ${wanted}, but found ${excerpt(lines[at])}`, at + 1);
}
