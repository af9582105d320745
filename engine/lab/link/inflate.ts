import { Gunzip, Inflate } from 'fflate';
import { ByteBuffer, MAX_SCRIPT_BYTES } from '../script/language.ts';

export interface Inflated {
  /** All that came out before the end or the fault. */
  bytes: Uint8Array;
  fault: 'cut-short' | 'damaged' | 'too-big' | null;
}

/** Deflate packs about a thousand to one at most, so a piece overshoots the limit by 8 MB or less. */
const PIECE = 8192;

/** Inflates up to the size limit of a script. There `limitFor` sees the start, and may allow more. */
export function inflate(
  packed: Uint8Array,
  format: 'deflate' | 'gzip',
  limitFor: (start: Uint8Array) => number = () => MAX_SCRIPT_BYTES,
): Inflated {
  const out = new ByteBuffer();
  let limit: number | undefined;
  let tooBig = false;
  const take = (chunk: Uint8Array): void => {
    const length = out.length + chunk.length;
    tooBig ||= length > MAX_SCRIPT_BYTES && length > (limit ??= limitFor(out.view()));
    if (!tooBig) out.append(chunk);
  };
  const stream = format === 'gzip' ? new Gunzip(take) : new Inflate(take);
  try {
    // The last byte goes alone, so that a stream that was cut off still gives what it has.
    const last = packed.length - 1;
    for (let at = 0; at < last && !tooBig; at += PIECE) {
      stream.push(packed.subarray(at, Math.min(at + PIECE, last)));
    }
    if (!tooBig) stream.push(packed.subarray(last), true);
  } catch (error) {
    const unexpectedEnd = (error as { code?: number }).code === 0;
    return { bytes: out.view(), fault: unexpectedEnd ? 'cut-short' : 'damaged' };
  }
  return { bytes: out.view(), fault: tooBig ? 'too-big' : null };
}
