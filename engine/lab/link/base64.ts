import { latin1fromString } from '@exodus/bytes/single-byte.js';

/**
 * Reads either alphabet, padded or not. `null` if the text is not base64. Unlike the library's
 * reader, `atob` takes line breaks, and a text that was cut off in the middle of a byte.
 */
export function fromBase64(text: string): Uint8Array | null {
  try {
    return latin1fromString(atob(text.replaceAll('-', '+').replaceAll('_', '/')));
  } catch {
    return null;
  }
}
