import type { Machine } from '../machine.ts';

/** Counts from 0. `top` and `left` are inside it; `rowEnd` and `colEnd` are just outside. */
export interface Rectangle {
  top: number;
  left: number;
  rowEnd: number;
  colEnd: number;
}

/** What rectangles are confined to: the margins in origin mode, otherwise the screen. */
export function page(term: Machine): Rectangle {
  return term.modes.origin
    ? { top: term.top, left: term.left, rowEnd: term.bottom + 1, colEnd: term.right + 1 }
    : { top: 0, left: 0, rowEnd: term.rows, colEnd: term.cols };
}

/**
 * The rectangle that top, left, bottom and right name, or `null` if it is empty.
 * A 0 stands for the edge. xterm adds the origin to that too, so in origin mode the near edges
 * lie twice as far from the corner as the margins do.
 */
export function areaOf(term: Machine, [top, left, bottom, right]: number[]): Rectangle | null {
  const bounds = page(term);
  const area = {
    top: bounds.top + (top ? top - 1 : bounds.top),
    left: bounds.left + (left ? left - 1 : bounds.left),
    rowEnd: Math.min(bounds.top + (bottom || Infinity), bounds.rowEnd),
    colEnd: Math.min(bounds.left + (right || Infinity), bounds.colEnd),
  };
  return area.top < area.rowEnd && area.left < area.colEnd ? area : null;
}

/** Like `rectangleOf`, but an empty rectangle also gives the step a remark. */
export function rectangleOf(term: Machine, corners: number[]): Rectangle | null {
  const area = areaOf(term, corners);
  if (!area) term.ignore('the rectangle is empty or off the screen');
  return area;
}
