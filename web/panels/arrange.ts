// Where the screens stand in their box, and how large their cells are.
import type { Size } from '../../engine/terminal/index.ts';
import { FRAME, isLegible, roomForCell, type Box } from '../screen/fit.ts';

/** Widths of a cell, in pixels. */
export const CELL = { widestFitted: 18, widest: 24 };

const HEADING = 33;
/** Side by side is easier to compare, and is kept unless stacking gains this much. */
const WORTHWHILE_GAIN = 1.15;

const room = (box: Box, size: Size): number =>
  Math.min(CELL.widestFitted, roomForCell(box, size, FRAME.ruled));

/** The box of each screen, side by side or stacked. */
export function arrange(
  { width, height }: Box,
  size: Size,
  paired: boolean,
): { stacked: boolean; each: Box } {
  const part = (across: number, down: number): Box => ({
    width: width / across,
    height: height / down - HEADING,
  });
  if (!paired) return { stacked: true, each: part(1, 1) };
  const cell = room(part(1, 2), size);
  const stacked = isLegible(cell) && cell > WORTHWHILE_GAIN * room(part(2, 1), size);
  return { stacked, each: stacked ? part(1, 2) : part(2, 1) };
}
