import { crc32 } from '@exodus/bytes/crc.js';
import { inflate } from '../link/index.ts';
import { fromUtf8, MAX_SCRIPT_BYTES, TOO_BIG } from '../script/language.ts';
import { ImportError } from './errors.ts';
import { HEAD_LENGTH } from './formats/define.ts';
import { isGzip } from './formats/encoded.ts';
import { fileLimit, formatOfText } from './formats/index.ts';
import type { Sink } from './sink.ts';

/** The file inside the input if that is gzip, and otherwise the input. */
export function unpacked(input: Uint8Array | string, sink?: Sink): Uint8Array | string {
  if (typeof input === 'string' || !isGzip(input)) return input;
  const { bytes, fault } = inflate(input, 'gzip', (start) => {
    const format = formatOfText(fromUtf8(start.subarray(0, HEAD_LENGTH)));
    // A file in no text format is sent byte for byte, except for the headers in a ttyrec.
    return format ? fileLimit(format) : 1.5 * MAX_SCRIPT_BYTES;
  });
  if (fault === 'too-big') throw new ImportError(`unpacked, ${TOO_BIG}`);
  if (fault === 'cut-short') sink?.remark('the gzip data is cut off, and opens up to there');
  else if (fault || failsChecksum(input, bytes)) throw new ImportError('the gzip data is damaged');
  return bytes;
}

/** fflate does not check the sum. A file of several parts has another length here, and passes. */
function failsChecksum(packed: Uint8Array, bytes: Uint8Array): boolean {
  if (packed.length < 8) return false;
  const trailer = new DataView(packed.buffer, packed.byteOffset + packed.length - 8, 8);
  return trailer.getUint32(4, true) === bytes.length && trailer.getUint32(0, true) !== crc32(bytes);
}
