// The one place where a file's bytes become text. language.ts does not export it, because the
// library's tables would then be part of the page's first load.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { firstInvalidUtf8 } from './encoding.ts';
import { ScriptError } from './error.ts';

interface FileText {
  /** Has U+FFFD where the bytes are not valid. */
  text: string;
  /** Names the first such place. */
  fault?: ScriptError;
}

/** The text of a file in UTF-8, or in UTF-16 with a BOM. Throws a ScriptError for any other. */
export function decodeText(bytes: Uint8Array): string {
  const { text, fault } = readText(bytes);
  if (fault) throw fault;
  return text;
}

/** Like `decodeText`, for a file that may turn out not to be text. */
export function readText(bytes: Uint8Array): FileText {
  const text = legacyHookDecode(bytes);
  const faultAfter = (before: string, reason: string): FileText => {
    const lines = before.split(/\r\n?|\n/);
    return { text, fault: new ScriptError(reason, lines.length, lines.at(-1)!.length + 1) };
  };
  if (/^\0?(?:[^\0]\0){2}/.test(text)) {
    return faultAfter('', 'this looks like UTF-16 without a BOM: save it with one, or as UTF-8');
  }
  // The decoder does not report errors, and a valid file may hold U+FFFD too.
  const at = text.includes('\ufffd') ? firstInvalidUtf8(bytes) : -1;
  if (at < 0) return { text };
  if (at === 0 && text[0] !== '\ufffd') {
    // The file is UTF-16, where a U+FFFD of its own is the bytes FD and FF in either order.
    for (const { index } of text.matchAll(/\ufffd/g)) {
      if (bytes[2 * index + 2] + bytes[2 * index + 3] === 0xfd + 0xff) continue;
      return faultAfter(text.slice(0, index), 'the file is UTF-16 but is damaged or cut off here');
    }
    return { text };
  }
  const hex = bytes[at].toString(16);
  return faultAfter(
    legacyHookDecode(bytes.subarray(0, at)),
    `the byte 0x${hex} is not UTF-8: save the file as UTF-8, write the byte as \\x${hex}, ` +
      'or read the file as raw bytes',
  );
}
