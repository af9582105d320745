import type { Cell, Grid, Place } from '../../engine/terminal/index.ts';

export interface Pointed {
  /** Below zero in the scrollback. */
  row: number;
  col: number;
  cell: Cell;
  /** The grid that holds it, and where it is in that. */
  grid: Grid;
  place: Place;
}

/** The cell that the mouse or the arrow keys point at, or else the one that was last clicked. */
export const pointer = new (class {
  at = $state.raw<Pointed | null>(null);
})();
