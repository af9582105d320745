// Frames of seconds, microseconds and a length, each 32 bits and little-endian, then the bytes.
import { ImportError } from '../errors.ts';
import type { Sink } from '../sink.ts';
import type { BinaryFormat } from './define.ts';

const HEADER = 12;

interface Frame {
  ms: number;
  start: number;
  end: number;
}

function frameAt(bytes: Uint8Array, at: number): Frame | undefined {
  if (at + HEADER > bytes.length) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset + at, HEADER);
  const [seconds, micros, length] = [0, 4, 8].map((field) => view.getUint32(field, true));
  if (micros > 1_000_000 || length >= 1 << 26) return undefined;
  return { ms: seconds * 1000 + micros / 1000, start: at + HEADER, end: at + HEADER + length };
}

export const ttyrec: BinaryFormat<'ttyrec'> = {
  name: 'ttyrec',
  label: 'a ttyrec recording',
  extensions: ['ttyrec'],
  recognisesBytes(bytes) {
    const first = frameAt(bytes, 0);
    if (!first || first.end === first.start || first.end > bytes.length) return false;
    if (first.end + HEADER > bytes.length) return true;
    const second = frameAt(bytes, first.end);
    return second !== undefined && Math.abs(second.ms - first.ms) < 1e9;
  },
  readBytes: readTtyrec,
};

function readTtyrec(bytes: Uint8Array, sink: Sink): void {
  let before: number | undefined;
  for (let at = 0; at < bytes.length;) {
    const frame = frameAt(bytes, at);
    if (!frame && (at === 0 || at + HEADER <= bytes.length)) {
      throw new ImportError(`there is no ttyrec frame at byte ${at}`);
    }
    if (frame) {
      sink.wait(Math.round(frame.ms) - Math.round(before ?? frame.ms));
      sink.send(bytes.subarray(frame.start, frame.end));
      before = frame.ms;
    }
    at = frame?.end ?? Infinity;
    if (at > bytes.length) {
      sink.remark('the recording is cut off in its last frame, and opens up to there');
    }
  }
}
