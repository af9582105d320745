import { Inflate } from 'fflate';
import { ByteBuffer, MAX_SCRIPT_BYTES } from '../script/language.ts';

export interface Inflated {
  /** All that came out before the end or the fault. */
  bytes: Uint8Array;
  fault: 'cut-short' | 'damaged' | 'too-big' | null;
}

export interface Packing {
  open(take: (chunk: Uint8Array) => void): { push(piece: Uint8Array, isLast?: boolean): void };
  /** The code of the error for data that is cut off. */
  endedEarly: number;
}

const DEFLATE: Packing = { open: (take) => new Inflate(take), endedEarly: 0 };

/** Deflate packs about a thousand to one at most, so a piece overshoots the limit by 8 MB or less. */
const PIECE = 8192;

/** Inflates up to the size limit of a script. There `limitFor` sees the start, and may allow more. */
export function inflate(
  packed: Uint8Array,
  packing: Packing = DEFLATE,
  limitFor: (start: Uint8Array) => number = () => MAX_SCRIPT_BYTES,
): Inflated {
  const out = new ByteBuffer();
  let limit: number | undefined;
  let tooBig = false;
  const take = (chunk: Uint8Array): void => {
    const length = out.length + chunk.length;
    tooBig = length > MAX_SCRIPT_BYTES && length > (limit ??= limitFor(out.view()));
    if (tooBig) throw new RangeError();
    out.append(chunk);
  };
  const stream = packing.open(take);
  try {
    // The last byte goes alone, so that a stream that was cut off still gives what it has.
    const last = packed.length - 1;
    for (let at = 0; at < last; at += PIECE) {
      stream.push(packed.subarray(at, Math.min(at + PIECE, last)));
    }
    stream.push(packed.subarray(last), true);
  } catch (error) {
    const isCut = (error as { code?: number }).code === packing.endedEarly;
    return { bytes: out.view(), fault: tooBig ? 'too-big' : isCut ? 'cut-short' : 'damaged' };
  }
  return { bytes: out.view(), fault: null };
}
