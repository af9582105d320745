// Words for what the last step really did, read from the terminal after it. Only `explain` asks.
import type { Machine } from '../machine.ts';
import { plural } from '../words.ts';

export type Way = 'up' | 'down' | 'left' | 'right';

export function cursorPlace(term: Machine): string {
  return `${term.row + 1},${term.col + 1}`;
}

/** Words for a move to an address. They name one axis if the other did not change. */
export function addressed(term: Machine, { row, col }: { row?: number; col?: number }): string {
  let where = cursorPlace(term);
  if (row === undefined && term.row === term.rowBefore) where = `column ${term.col + 1}`;
  if (col === undefined && term.col === term.colBefore) where = `row ${term.row + 1}`;
  const reaches = (top: number, left: number): boolean =>
    (row === undefined || row + top === term.row + 1) &&
    (col === undefined || col + left === term.col + 1);
  if (reaches(0, 0)) return `cursor to ${where}`;
  if (!term.modes.origin) return `cursor to ${where}, stopping at the edge`;
  const why = reaches(term.top, term.left) ? 'counted from the margins' : 'stopping at the margin';
  return `cursor to ${where}, ${why}`;
}

/** Words for a move by a count. They are `whole` if the cursor went the full distance. */
export function moved(term: Machine, way: Way, asked: number, whole?: string): string {
  const [down, right] = [term.row - term.rowBefore, term.col - term.colBefore];
  const isVertical = way === 'up' || way === 'down';
  const distance = { up: -down, down, left: -right, right }[way];
  if (distance < 0 || distance > asked || (isVertical ? right : down) !== 0) {
    return `cursor to ${cursorPlace(term)}`;
  }
  if (distance === asked) return whole ?? `cursor ${way} ${asked}`;
  const where = isVertical ? `row ${term.row + 1}` : `column ${term.col + 1}`;
  if (distance > 0) return `cursor ${way} ${distance}, stopping at ${where}`;
  return way === 'left' && term.wrapBefore && term.col > term.left
    ? `cursor stays in ${where}, and the pending wrap ends`
    : `cursor stays in ${where}: it can go no further ${way}`;
}

/** A move by rows that ends at the left margin. */
export function movedToMargin(term: Machine, way: 'up' | 'down'): string {
  const distance = Math.abs(term.row - term.rowBefore);
  return distance > 0
    ? `cursor ${way} ${plural(distance, 'row')} and to ${margin(term)}`
    : `cursor to ${margin(term)}: it can go no further ${way}`;
}

export function margin(term: Machine): string {
  return term.left === 0 && term.col === 0 ? 'the left margin' : `column ${term.col + 1}`;
}

/** A line feed, or its reverse: the cursor moves, or the region scrolls, or neither. */
export function indexed(term: Machine, way: 'up' | 'down', returns = false): string {
  const atMargin = term.rowBefore === (way === 'up' ? term.top : term.bottom);
  if (!atMargin || term.colBefore < term.left || term.colBefore > term.right) {
    return returns ? movedToMargin(term, way) : moved(term, way, 1, `cursor ${way} one row`);
  }
  const rows = `rows ${term.top + 1} to ${term.bottom + 1}`;
  const scrolling = `scroll ${rows} ${way === 'up' ? 'down' : 'up'} one row`;
  return returns ? `${scrolling}, and cursor to ${margin(term)}` : scrolling;
}

/** Words for a count of rows, columns or cells, clamped to the room that there is. */
export function fitting(asked: number, room: number, noun: string): string {
  return asked > room ? `only ${plural(room, noun)}` : plural(asked, noun);
}
