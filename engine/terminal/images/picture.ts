// An image's data as it was sent. The terminal reads only its size; `engine/lab/pixels` decodes it.

/** How many bytes of pixels a terminal keeps, at four for each. */
export const MAX_PIXEL_BYTES = 64 << 20;
/** In pixels, as in kitty. */
export const MAX_SIDE = 10_000;
export const TOO_LARGE = `an image of more than ${MAX_PIXEL_BYTES >> 20} MiB of pixels is dropped`;

export interface Picture {
  /** The same for pictures that look the same, so that one decoding serves every replay. */
  readonly key: string;
  /** An `opaque-sixel` is black where nothing was painted. `rgb` and `rgba` may be zlib streams. */
  readonly format: 'sixel' | 'opaque-sixel' | 'png' | 'rgb' | 'rgba';
  readonly compressed: boolean;
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export function pictureOf(parts: Omit<Picture, 'key'>): Picture {
  const { format, width, height, data } = parts;
  let hash = 0x811c9dc5;
  for (let at = 0; at < data.length; at++) hash = Math.imul(hash ^ data[at], 0x01000193);
  return { ...parts, key: `${format} ${width}x${height} ${data.length} ${hash >>> 0}` };
}

export function isTooLarge(width: number, height: number): boolean {
  return width > MAX_SIDE || height > MAX_SIDE || width * height * 4 > MAX_PIXEL_BYTES;
}

export function joinBytes(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
