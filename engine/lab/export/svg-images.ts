// The images of an exported screen. They are painted into one bitmap for each layer, so that the
// file holds only the pixels that show, and nothing else that their own files carried.
import { toBase64 } from '@exodus/bytes/base64.js';
import { encode } from 'fast-png';
import type { Strip } from '../../terminal/index.ts';
import { decodePicture, type Pixels } from '../pixels/index.ts';
import type { DrawImages } from './svg.ts';

/** How many pixels a layer may have, and how many may be painted into it. */
const MOST_PIXELS = 1 << 22;
const MOST_PAINTED = 1 << 25;
/** A PNG export is drawn at twice the size. */
const ZOOM = 2;

export const drawImages: DrawImages = (strips, cols, cell) => {
  if (strips.length === 0) return '';
  let [left, top, right, bottom, area] = [cols, Infinity, 0, 0, 0];
  for (const [row, { shown }] of strips) {
    [left, top] = [Math.min(left, Math.floor(shown.x)), Math.min(top, row)];
    right = Math.min(cols, Math.max(right, Math.ceil(shown.x + shown.width)));
    bottom = Math.max(bottom, row + 1);
    area += Math.min(shown.width, cols);
  }
  const [across, down] = [right - left, bottom - top];
  const perCell = Math.min(MOST_PIXELS / (across * down), MOST_PAINTED / area);
  const zoom = Math.min(ZOOM, Math.sqrt(perCell / (cell.width * cell.height)));
  const unit = { x: Math.ceil(cell.width * zoom), y: Math.ceil(cell.height * zoom) };
  const [width, height] = [across * unit.x, down * unit.y];
  const layer = { width, height, data: new Uint8ClampedArray(width * height * 4) };
  const decoded = new Map<string, Pixels>();
  for (const [row, strip] of strips) {
    const { key } = strip.picture;
    if (!decoded.has(key)) decoded.set(key, decodePicture(strip.picture));
    paint(layer, decoded.get(key)!, strip, { x: -left, y: row - top }, unit);
  }
  const box = `x="${left * cell.width}" y="${top * cell.height}" width="${across * cell.width}" height="${down * cell.height}"`;
  return `<image ${box} preserveAspectRatio="none" href="data:image/png;base64,${toBase64(encode(layer))}"/>\n`;
};

type Pair = Record<'x' | 'y', number>;

/** `origin` is the corner of the strip's row in the layer, in cells of `unit` pixels. */
function paint(
  layer: Pixels,
  image: Pixels,
  { shown, whole }: Strip,
  origin: Pair,
  unit: Pair,
): void {
  const edge = (axis: 'x' | 'y', cells: number): number =>
    Math.round((origin[axis] + cells) * unit[axis]);
  const source = (axis: 'x' | 'y', pixel: number, length: 'width' | 'height'): number => {
    const share = ((pixel + 0.5) / unit[axis] - origin[axis] - whole[axis]) / whole[length];
    return Math.max(0, Math.min(Math.floor(share * image[length]), image[length] - 1));
  };
  const [left, right] = [
    edge('x', shown.x),
    Math.min(edge('x', shown.x + shown.width), layer.width),
  ];
  const columns = Array.from({ length: right - left }, (_, n) => source('x', left + n, 'width'));
  const [from, to] = [image.data, layer.data];
  for (let y = edge('y', shown.y); y < edge('y', shown.y + shown.height); y++) {
    const rowStart = source('y', y, 'height') * image.width;
    for (let n = 0, at = (y * layer.width + left) * 4; n < columns.length; n++, at += 4) {
      const pixel = (rowStart + columns[n]) * 4;
      const over = from[pixel + 3];
      if (over === 0) continue;
      const under = (to[at + 3] * (0xff - over)) / 0xff;
      for (let c = 0; c < 3; c++)
        to[at + c] = (from[pixel + c] * over + to[at + c] * under) / (over + under);
      to[at + 3] = over + under;
    }
  }
}
