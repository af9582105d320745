import type { Size } from '../../engine/terminal/index.ts';
import { monoFont } from '../theme/font.svelte.ts';

/** In CSS pixels. */
export interface CellSize {
  width: number;
  height: number;
  fontSize: number;
  font: string;
  /** From the top of a cell. */
  baseline: number;
}

export interface Box {
  width: number;
  height: number;
}

/** The room that the rim and the rulers take around the cells. */
export const FRAME = { ruled: { width: 56, height: 34 }, bare: { width: 6, height: 6 } };

/** A cell's width and height for each pixel of font size, in the page's font. */
const SHAPE = { width: 0.602, height: 1.17 };
/** The width of a cell whose font is 11 pixels. */
export const READABLE_WIDTH = 6.625;
const SMALLEST_WIDTH = 0.25;
/** The largest canvas that every browser draws; the area is Safari's on a phone. */
const CANVAS = { side: 16_384, area: 16_000_000 };

let context: OffscreenCanvasRenderingContext2D | undefined;

/** Measures as xterm.js does, so that both screens have the same cells at the same font size. */
function measure(fontSize: number): CellSize {
  const font = monoFont();
  context ??= new OffscreenCanvas(1, 1).getContext('2d')!;
  context.font = `${fontSize}px ${font}`;
  const metrics = context.measureText('W');
  const { width, fontBoundingBoxAscent: up, fontBoundingBoxDescent: down } = metrics;
  const height = Math.ceil((up + down) * devicePixelRatio) / devicePixelRatio;
  return { width, height, fontSize, font, baseline: up };
}

/** Whether letters in a cell this wide can be made out. A dense display allows smaller ones. */
export const isLegible = (width: number): boolean =>
  width * Math.min(devicePixelRatio, 1.4) >= 5.25;

/** The display's pixel ratio, or a lower one if a canvas of this size would be too large at that. */
export function canvasRatio(width: number, height: number): number {
  const bySide = CANVAS.side / Math.max(width, height);
  return Math.min(devicePixelRatio, bySide, Math.sqrt(CANVAS.area / (width * height)));
}

/** About the widest cell at which the canvas can still have a pixel for each CSS pixel. */
export function widestCell({ cols, rows }: Size): number {
  const tall = (rows * SHAPE.height) / SHAPE.width;
  return Math.min(CANVAS.side / Math.max(cols, tall), Math.sqrt(CANVAS.area / (cols * tall)));
}

/** The largest cell up to a width. */
export function cellOfWidth(width: number): CellSize {
  return fitCell({ width: Infinity, height: Infinity }, { cols: 1, rows: 1 }, FRAME.bare, width);
}

/** About how wide a cell can be for a screen to fit a box. */
export function roomForCell(box: Box, { cols, rows }: Size, frame: Box): number {
  const byHeight = ((box.height - frame.height) / rows) * (SHAPE.width / SHAPE.height);
  return Math.min((box.width - frame.width) / cols, byHeight);
}

/** The largest cell, up to a width, with which a screen fits a box. */
export function fitCell(box: Box, size: Size, frame: Box, widest: number): CellSize {
  const room = Math.min(widest, roomForCell(box, size, frame));
  const notch = room >= 8 ? 1 / devicePixelRatio : room >= 4 ? 0.125 : 0.25;
  for (let width = Math.floor(room / notch) * notch; width > SMALLEST_WIDTH; width -= notch) {
    const cell = measure(width / SHAPE.width);
    const fitsAcross = cell.width * size.cols <= box.width - frame.width + 1;
    if (fitsAcross && cell.height * size.rows <= box.height - frame.height + 1) return cell;
  }
  // No font is this small, so the cells are only blocks of colour.
  const width = Math.max(room, 0.05);
  return { ...measure(1), width, height: (width * SHAPE.height) / SHAPE.width };
}
