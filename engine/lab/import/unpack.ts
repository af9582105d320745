import { crc32 } from '@exodus/bytes/crc.js';
import { Gunzip } from 'fflate';
import { Decompress, ZstdErrorCode } from 'fzstd';
import { inflate, type Packing } from '../link/index.ts';
import { fromUtf8, MAX_SCRIPT_BYTES, TOO_BIG } from '../script/language.ts';
import { ImportError } from './errors.ts';
import { HEAD_LENGTH } from './formats/define.ts';
import { packingOf } from './formats/encoded.ts';
import { fileLimit, formatOfText } from './formats/index.ts';
import type { Sink } from './sink.ts';
import { xxh64 } from './xxh64.ts';

interface Checked extends Packing {
  /** Neither library looks at the sum. `end` is the last 8 bytes of the file. */
  failsChecksum(bytes: Uint8Array, end: DataView, packed: Uint8Array): boolean;
}

const PACKINGS: Record<'gzip' | 'zstd', Checked> = {
  gzip: {
    open: (take) => new Gunzip(take),
    endedEarly: 0,
    // A file of several parts has another length here, and passes.
    failsChecksum: (bytes, end) =>
      end.getUint32(4, true) === bytes.length && end.getUint32(0, true) !== crc32(bytes),
  },
  zstd: {
    open: (take) => new Decompress(take),
    endedEarly: ZstdErrorCode.UnexpectedEOF,
    failsChecksum(bytes, end, packed) {
      const startsFrame = (byte: number, at: number): boolean =>
        at > 0 && byte === 0x28 && packingOf(packed.subarray(at, at + 4)) === 'zstd';
      const hasOneSum = (packed[4] & 4) !== 0 && !packed.some(startsFrame);
      return hasOneSum && end.getUint32(4, true) !== Number(BigInt.asUintN(32, xxh64(bytes)));
    },
  },
};

/** The file inside the input if that is gzip or zstd, and otherwise the input. */
export function unpacked(input: Uint8Array | string, sink?: Sink): Uint8Array | string {
  const name = typeof input !== 'string' && packingOf(input);
  if (!name) return input;
  const { bytes, fault } = inflate(input, PACKINGS[name], (start) => {
    const format = formatOfText(fromUtf8(start.subarray(0, HEAD_LENGTH)));
    // A file in no text format is sent byte for byte, except for the headers in a ttyrec.
    return format ? fileLimit(format) : 1.5 * MAX_SCRIPT_BYTES;
  });
  if (fault === 'too-big') throw new ImportError(`unpacked, ${TOO_BIG}`);
  if (fault === 'cut-short' || input.length < 8) {
    if (bytes.length === 0) throw new ImportError(`the ${name} data is cut off too early to open`);
    sink?.remark(`the ${name} data is cut off, and opens up to there`);
    return bytes;
  }
  const end = new DataView(input.buffer, input.byteOffset + input.length - 8, 8);
  if (!fault && !PACKINGS[name].failsChecksum(bytes, end, input)) return bytes;
  throw new ImportError(`the ${name} data is damaged`);
}
