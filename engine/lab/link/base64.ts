import { ByteBuffer } from '../script/byte-buffer.ts';

/**
 * Reads either alphabet, padded or not. `null` if the text is not base64. This uses `atob` because
 * it takes line breaks and a link that was cut off inside a byte, which `@exodus/bytes` refuses.
 */
export function fromBase64(text: string): Uint8Array | null {
  const bytes = new ByteBuffer(0);
  try {
    bytes.ascii(atob(text.replaceAll('-', '+').replaceAll('_', '/')));
  } catch {
    return null;
  }
  return bytes.view();
}
