// Checks the data of a kitty image. A fault is a string: the error that the terminal replies with.
import { Unzlib } from 'fflate';
import type { Keys } from './kitty-keys.ts';
import {
  isTooLarge,
  joinBytes,
  MAX_PIXEL_BYTES,
  MAX_SIDE,
  type Picture,
  pictureOf,
} from './picture.ts';

const PNG = 100;
const NO_ROOM = `ENOMEM:vtlab keeps at most ${MAX_PIXEL_BYTES >> 20} MiB of pixels`;
/** zlib packs about a thousand to one at most, so a piece overshoots a limit by 4 MB or less. */
const PIECE = 4096;
const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** By a PNG's colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

function expectedLength({ f, s, v, S }: Keys): number {
  return f === PNG ? S || 100 << 10 : s * v * (f === 24 ? 3 : 4);
}

/** What is wrong with a transmission that has brought `length` bytes so far. */
export function faultSoFar(keys: Keys, length: number): string | null {
  const { f, s, v, t, o } = keys;
  if (s > MAX_SIDE || v > MAX_SIDE)
    return `EINVAL:Image too large, width or height greater than ${MAX_SIDE}`;
  if (![0, 24, 32, PNG].includes(f)) return `EINVAL:Unknown image format: ${f}`;
  if (expectedLength(keys) === 0) return 'EINVAL:Zero width/height not allowed';
  if (t !== '' && t !== 'd') return 'EBADF:vtlab opens no file or shared memory';
  if (f === PNG) return Math.max(length, keys.S) > MAX_PIXEL_BYTES ? NO_ROOM : null;
  if (length > expectedLength(keys) + (o ? 1024 : 10)) return 'EFBIG:Too much data';
  return isTooLarge(s, v) ? NO_ROOM : null;
}

export function readPicture(keys: Keys, data: Uint8Array): Picture | string {
  const length = expectedLength(keys);
  const compressed = keys.o === 'z';
  const inflated: Uint8Array[] = [];
  if (compressed) {
    const got = inflatedLength(data, length, keys.f === PNG ? inflated : undefined);
    if (got > length) return 'EINVAL:Failed to inflate image data with error: Z_BUF_ERROR';
    if (got < 0) return 'EINVAL:Failed to inflate image data with error: Z_DATA_ERROR';
    if (got < length) return 'EINVAL:Image data size post inflation does not match expected size';
  }
  if (keys.f === PNG) return readPng(compressed ? joinBytes(inflated) : data);
  if (!compressed && data.length < length)
    return `ENODATA:Insufficient image data: ${data.length} < ${length}`;
  const format = keys.f === 24 ? 'rgb' : 'rgba';
  const kept = compressed ? data : data.subarray(0, length);
  return pictureOf({ format, compressed, width: keys.s, height: keys.v, data: kept });
}

/** It stops soon after `limit`, and gives -1 for a damaged stream. */
function inflatedLength(data: Uint8Array, limit: number, parts?: Uint8Array[]): number {
  let length = 0;
  const stream = new Unzlib((part) => {
    length += part.length;
    parts?.push(part);
  });
  try {
    for (let at = 0; at < data.length && length <= limit; at += PIECE) {
      stream.push(data.subarray(at, at + PIECE), at + PIECE >= data.length);
    }
  } catch {
    return -1;
  }
  return length;
}

/** Keeps only the chunks that hold pixels, and sees that those inflate to no more than they should. */
function readPng(file: Uint8Array): Picture | string {
  const damaged = 'EBADPNG:The PNG file is damaged';
  if (SIGNATURE.some((byte, at) => file[at] !== byte)) return 'EBADPNG:Not a PNG file';
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const kept = [file.subarray(0, 8)];
  const pixels: Uint8Array[] = [];
  for (let at = 8, end; at + 12 <= file.length; at = end) {
    const type = String.fromCharCode(...file.subarray(at + 4, at + 8));
    end = at + 12 + view.getUint32(at);
    if (end > file.length || (at === 8) !== (type === 'IHDR' && end === 33)) return damaged;
    if (at === 8 || /PLTE|tRNS|IDAT|IEND/.test(type)) kept.push(file.subarray(at, end));
    if (type === 'IDAT') pixels.push(file.subarray(at + 8, end - 4));
  }
  if (pixels.length === 0) return damaged;
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  if (isTooLarge(width, height)) return NO_ROOM;
  const bits = file[24] * CHANNELS[file[25]];
  if (!(width * height * bits > 0 && bits <= 64)) return damaged;
  // Each row begins with a filter byte. Interlacing makes up to twice as many rows, each padded.
  const least = height * (Math.ceil((width * bits) / 8) + 1);
  const most = least + 4 * height + 16;
  const length = inflatedLength(joinBytes(pixels), most);
  if (length < least || length > most) return damaged;
  return pictureOf({ format: 'png', compressed: false, width, height, data: joinBytes(kept) });
}
