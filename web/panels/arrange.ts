// Where the screens stand, so that their cells come out large.
import type { Size } from '../../engine/terminal/types.ts';
import { FRAME, roomForCell, type Box } from '../screen/fit.ts';

export const WIDEST_CELL = 24;
/** The screens' share of their side of the page, in percent, above the panels or beside them. */
export const SCREENS_SHARE = { above: 56, beside: 70 };

const HEADING = 33;
const LEGEND = 26;
const READABLE_CELL = 7;
/** The usual arrangement is kept unless another gains this much. */
const WORTHWHILE_GAIN = 1.15;

const room = (box: Box, size: Size): number =>
  Math.min(WIDEST_CELL, roomForCell(box, size, FRAME.ruled));

/** The box of each screen: side by side, which is easier to compare, or stacked. */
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
  const stacked = room(part(1, 2), size) > WORTHWHILE_GAIN * room(part(2, 1), size);
  return { stacked, each: stacked ? part(1, 2) : part(2, 1) };
}

/** Whether screens of this size need the whole height of their side, with the panels beside them. */
export function needsFullHeight({ width, height }: Box, size: Size, paired: boolean): boolean {
  const cellIn = (across: number, down: number): number =>
    room(
      arrange(
        { width: (width * across) / 100, height: (height * down) / 100 - LEGEND },
        size,
        paired,
      ).each,
      size,
    );
  const above = cellIn(100, SCREENS_SHARE.above);
  return above < READABLE_CELL && cellIn(SCREENS_SHARE.beside, 100) > WORTHWHILE_GAIN * above;
}
