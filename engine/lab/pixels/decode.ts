import { decode as decodePng } from 'fast-png';
import { unzlibSync } from 'fflate';
import { Decoder } from 'sixel/lib/Decoder.js';
import type { Picture } from '../../terminal/index.ts';

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and opacity, row by row. */
  data: Uint8ClampedArray<ArrayBuffer>;
}

const SIXEL_COLORS = 1024;
/** As the decoder packs a colour: opacity, blue, green, red. */
const BLACK = 0xff000000;

/** The terminal has checked the sizes. A picture that is damaged all the same comes out grey. */
export function decodePicture(picture: Picture): Pixels {
  const { format, width, height } = picture;
  const data = new Uint8ClampedArray(width * height * 4);
  try {
    if (format === 'png') fillFromPng(data, picture);
    else if (format === 'rgb' || format === 'rgba') fillFromRaw(data, picture);
    else fillFromSixel(data, picture);
  } catch {
    data.fill(0x80);
  }
  return { width, height, data };
}

function fillFromRaw(out: Uint8ClampedArray, { format, compressed, data }: Picture): void {
  const raw = compressed ? unzlibSync(data) : data;
  if (format === 'rgba') return out.set(raw);
  for (let at = 0, from = 0; at < out.length; at++) out[at] = at % 4 === 3 ? 0xff : raw[from++];
}

function fillFromSixel(out: Uint8ClampedArray, { format, width, height, data }: Picture): void {
  const fillColor = format === 'sixel' ? 0 : BLACK;
  const decoder = new Decoder({ fillColor, paletteLimit: SIXEL_COLORS, truncate: false });
  decoder.init();
  decoder.decode(data);
  // The terminal has decided on the size, which may be other than the data's.
  const pixels = new Uint32Array(out.buffer).fill(fillColor);
  const { data32, width: across, height: down } = decoder;
  for (let y = 0; y < Math.min(height, down); y++) {
    pixels.set(data32.subarray(y * across, y * across + Math.min(width, across)), y * width);
  }
}

function fillFromPng(out: Uint8ClampedArray, picture: Picture): void {
  const { width, height, data, depth, channels, palette, transparency } = decodePng(picture.data);
  const rowLength = data.length / height;
  const most = 2 ** depth - 1;
  const sampleAt = (y: number, index: number): number => {
    if (depth >= 8) return data[y * rowLength + index];
    const bit = index * depth;
    return (data[y * rowLength + (bit >> 3)] >> (8 - depth - (bit & 7))) & most;
  };
  // A true-colour file may carry a palette too, as a suggestion.
  const colors = channels === 1 ? palette : undefined;
  const hasAlpha = channels % 2 === 0;
  for (let y = 0, at = 0; y < height; y++) {
    for (let first = 0; first < width * channels; first += channels, at += 4) {
      const color = colors?.[sampleAt(y, first)];
      let isClear = transparency !== undefined;
      for (let n = 0; n < 3; n++) {
        const channel = channels < 3 ? 0 : n;
        const sample = sampleAt(y, first + channel);
        isClear &&= transparency![channel] === sample;
        out[at + n] = color ? color[n] : (sample * 0xff) / most;
      }
      const opacity = hasAlpha ? sampleAt(y, first + channels - 1) / most : Number(!isClear);
      out[at + 3] = color ? (color[3] ?? 0xff) : opacity * 0xff;
    }
  }
}
