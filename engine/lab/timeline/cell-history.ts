import { type Cell, gridCell, type Place, tagOrigin, type Terminal } from '../../terminal/index.ts';
import type { Task } from './task.ts';
import type { Timeline } from './timeline.ts';

// Nothing is recorded for blame. It tags the cells at an earlier point, and replays from there. If
// the cell still has a tag afterwards, the tag says where it came from. If not, it was written on
// the way, and a binary search finds the step.

export interface CellWrite {
  step: number;
  action: 'wrote' | 'erased' | 'restyled';
  /** What the step left, and where. */
  cell: Cell;
  place: Place;
}

const WRITES_IN_A_RUN = 4;

/** A terminal that can be played forward, by steps or by bytes. */
interface Player {
  readonly terminal: Terminal;
  clone(): Player;
  advanceTo(time: number): Player;
}

/** A range of steps or bytes. `place` is where the blamed cell is at its end. */
interface Stretch {
  start: Player;
  from: number;
  to: number;
  place: Place;
}

/** The last steps that wrote or erased a cell, the latest first, wherever it stood then. */
export function* cellHistory(
  timeline: Timeline,
  at: number,
  where: Place,
  count: number,
): Task<CellWrite[]> {
  const writes: CellWrite[] = [];
  let place: Place | null = where;
  let to = at;
  // Read the cell as it is now: it may have been written in a column that a resize had hidden.
  let cell = cellAt(timeline.terminalAt(at), where);
  while (place && to > 0 && writes.length < count) {
    yield 1 - to / at;
    if (place.grid !== 'primary' && !exists(timeline.terminalAt(to), place)) break;
    const from = timeline.checkpointAt(to - 1);
    const stretch: Stretch = { start: timeline.stepperAt(from), from, to, place };
    const source = origin(stretch);
    if (source) {
      [place, to] = [source, from];
      continue;
    }
    const step = narrow(stretch);
    const printed = timeline.kind(step.to) === 'text';
    place = printed ? placeBeforeText(timeline.bytesOf(step.to), step) : placeBefore(step);
    const replaced = place && cellAt(step.start.terminal, place);
    const isDrawn = Boolean(cell.image ?? cell.sized);
    const action =
      !cell.written && !isDrawn
        ? 'erased'
        : !printed && !isDrawn && replaced?.text === cell.text
          ? 'restyled'
          : 'wrote';
    writes.push({ step: step.to, action, cell, place: step.place });
    cell = replaced ?? cell;
    to = step.from;
  }
  return writes;
}

/** There is no cell on an alternate screen that was never shown, or past a short row of scrollback. */
function exists(terminal: Terminal, { row, col, grid }: Place): boolean {
  terminal.tagCells();
  return terminal.tagAt(row, col, grid) !== 0;
}

/** Reads through the grid, since a row of scrollback may be shorter than the screen is wide. */
export function cellAt(terminal: Terminal, { row, col, grid }: Place): Cell {
  return gridCell(terminal.grid(grid), row, col);
}

function playTagged({ start, to }: Stretch): Terminal {
  const player = start.clone();
  player.terminal.tagCells();
  return player.advanceTo(to).terminal;
}

/** Where the cell stood at the start of a stretch, or `null` if it was written on the way. */
function origin(stretch: Stretch): Place | null {
  const { row, col, grid } = stretch.place;
  const terminal = playTagged(stretch);
  const tag = terminal.tagAt(row, col, grid);
  return tag === 0 ? null : tagOrigin(tag);
}

/** Narrows a stretch to the last step, or byte, that wrote the cell. */
function narrow(whole: Stretch): Stretch {
  let stretch = whole;
  while (stretch.to - stretch.from > 1) {
    const middle = (stretch.from + stretch.to) >>> 1;
    const late = { ...stretch, start: stretch.start.clone().advanceTo(middle), from: middle };
    const place = origin(late);
    stretch = place ? { ...stretch, to: middle, place } : late;
  }
  return stretch;
}

class BytePlayer implements Player {
  constructor(
    readonly terminal: Terminal,
    private readonly bytes: Uint8Array,
    private offset = 0,
  ) {}

  clone(): Player {
    return new BytePlayer(this.terminal.clone(), this.bytes, this.offset);
  }

  advanceTo(offset: number): Player {
    this.terminal.write(this.bytes.subarray(this.offset, offset));
    this.offset = offset;
    return this;
  }
}

/** A run of text may wrap, scroll and write a cell twice, so it is followed byte by byte. */
function placeBeforeText(bytes: Uint8Array, step: Stretch): Place | null {
  const start = new BytePlayer(step.start.terminal, bytes);
  let stretch: Stretch = { start, from: 0, to: bytes.length, place: step.place };
  for (let write = 0; write < WRITES_IN_A_RUN; write++) {
    const moment = narrow(stretch);
    const place = placeBefore(moment);
    if (!place) return null;
    stretch = { ...stretch, to: moment.from, place };
    const source = origin(stretch);
    if (source) return source;
  }
  // Give up. Only stacked accents, or the last column without autowrap, get so many writes.
  return stretch.place;
}

/**
 * The place of the cell that a write replaced. Null if the old cell moved away instead, as when a
 * blank row scrolls in: the written cell is then new, and has no earlier history.
 */
function placeBefore(moment: Stretch): Place | null {
  const { row, col, grid } = moment.place;
  const before = moment.start.terminal.grid(grid);
  if (grid === 'scrollback' || row > before.rows || col > before.cols) return null;
  const after = playTagged(moment);
  const holdsIt = (otherRow: number, otherCol: number): boolean => {
    const tag = after.tagAt(otherRow, otherCol, grid);
    const from = tag === 0 ? null : tagOrigin(tag);
    return from?.grid === grid && from.row === row && from.col === col;
  };
  const { rows, cols } = after.grid(grid);
  for (let other = 1; other <= rows; other++) if (holdsIt(other, col)) return null;
  for (let other = 1; other <= cols; other++) if (holdsIt(row, other)) return null;
  return moment.place;
}

/** For a cell that a run of text wrote, the offset just after the character that did. */
export function endOfWrite(timeline: Timeline, { step, place }: CellWrite): number {
  const bytes = timeline.bytesOf(step);
  const start = new BytePlayer(timeline.stepperAt(step - 1).terminal, bytes);
  return timeline.endOf(step - 1) + narrow({ start, from: 0, to: bytes.length, place }).to;
}
