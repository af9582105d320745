// How far the data of a sixel image reaches, without decoding it.

export interface SixelSize {
  /** What its raster attributes say, or 0. */
  declared: { width: number; height: number };
  /** Up to the last pixel that is set. */
  painted: { width: number; height: number };
  /** Up to the last sixel, blank ones too, in whole bands of six pixels. */
  covered: { width: number; height: number };
  /** The height with the bands that only a `-` began. */
  advanced: number;
  /** How much of its height had arrived at the last `-`. */
  beforeLastBand: number;
  /** How many sixels have a pixel set, which is what decoding costs. */
  work: number;
  /** Where the last sixel ends in the data. */
  end: number;
}

export function measureSixel(data: Uint8Array): SixelSize {
  const [declared, painted, covered] = [0, 0, 0].map(() => ({ width: 0, height: 0 }));
  let [x, y, repeat, work, end, beforeLastBand] = [0, 0, 1, 0, 0, 0];
  for (let at = 0; at < data.length; at++) {
    const byte = data[at];
    if (byte >= 0x3f && byte <= 0x7e) {
      x += repeat;
      if (byte > 0x3f) {
        painted.width = Math.max(painted.width, x);
        painted.height = Math.max(painted.height, y + 32 - Math.clz32(byte - 0x3f));
        work += repeat;
      }
      covered.width = Math.max(covered.width, x);
      covered.height = y + 6;
      repeat = 1;
      end = at + 1;
    } else if (byte === 0x24) {
      x = 0;
    } else if (byte === 0x2d) {
      x = 0;
      y += 6;
      beforeLastBand = Math.min(y, Math.max(declared.height, painted.height));
    } else if (byte === 0x21 || byte === 0x22) {
      const numbers = [0];
      for (
        let next;
        (next = data[at + 1]) <= 0x20 || next === 0x3b || (next >= 0x30 && next <= 0x39);
        at++
      ) {
        if (next === 0x3b && numbers.length < 5) numbers.push(0);
        else if (next > 0x20) numbers.push(Math.min(numbers.pop()! * 10 + next - 0x30, 2 ** 31));
      }
      if (byte === 0x21) repeat = numbers[0] || 1;
      else if (end === 0) [, , declared.width = 0, declared.height = 0] = numbers;
    }
  }
  const advanced = Math.max(y, painted.height);
  return { declared, painted, covered, advanced, beforeLastBand, work, end };
}
