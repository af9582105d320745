import { unpackCell, withImage } from '../../terminal/grid.ts';
import type { Strip } from '../../terminal/images/strip.ts';
import { stripsOf } from '../../terminal/images/strips.ts';
import { machineOf, type Terminal } from '../../terminal/index.ts';
import type { Machine } from '../../terminal/machine.ts';
import { copyOfWords } from '../../terminal/screen/cell-pool.ts';
import {
  CODE_MASK,
  COUNTED_BLANK,
  DOUBLE_UNDERLINE,
  FLAG_SHIFT,
  TAIL,
  UNDERLINE,
  WORDS,
} from '../../terminal/screen/cell.ts';
import { blankRows, type Row } from '../../terminal/screen/row.ts';
import { tagOrigin, tagRow } from '../../terminal/tags.ts';
import type { Cell, ScreenName } from '../../terminal/types.ts';
import { plural } from '../../terminal/words.ts';

export interface CellRun {
  row: number;
  col: number;
  length: number;
}

export interface CellChanges {
  /** The cells of the shown screen that the step wrote or erased. */
  runs: CellRun[];
  /** `12 cells`, `23 rows up 1`; none if the screen looks as it did. */
  phrases: string[];
}

/** A row as it was before the step. Its tags name `id` as their row, wherever it has moved since. */
interface Kept {
  readonly id: number;
  cells: Int32Array;
  notes: Row['notes'];
  row: Row;
  index: number;
}

/** How far some rows, or parts of rows, moved. */
interface Move {
  down: number;
  right: number;
  rows: number;
}

const FROM_SCROLLBACK = Infinity;
const MOST_MOVES_NAMED = 2;
const NO_STRIPS = new Map<number, Strip[]>();

/**
 * Tells what a step did to the cells of one screen. It tags them and keeps a copy, and renews
 * both only for the rows that were written, so that a step costs no more on a large screen.
 */
export class CellWatcher {
  private readonly term: Readonly<Machine>;
  private readonly cols: number;
  private readonly byId: Kept[];
  private byIndex: Kept[];
  private strips: Map<number, Strip[]>;

  /** With `scrollback`, rows that come back from there count as moved and not as written. */
  constructor(
    terminal: Terminal,
    private readonly screen: ScreenName,
    scrollback: boolean,
  ) {
    const term = (this.term = machineOf(terminal));
    terminal.tagCells({ scrollback });
    const rows = term[screen].length > 0 ? term[screen] : blankRows(term.cols, term.rows);
    this.cols = rows[0].cols;
    this.byIndex = this.byId = rows.map((row, index) => {
      row.isDirty = false;
      const notes = row.notes?.slice() ?? null;
      return { id: index, row, index, cells: copyOfWords(row.cells), notes };
    });
    this.strips = this.stripsNow(rows);
  }

  /** Makes ready for another step. The same screen must still be shown, at the same size. */
  catchUp(): void {
    const { lines } = this.term;
    for (let index = 0; index < lines.length; index++) {
      const row = lines[index];
      if (this.byIndex[index].row !== row) this.reorder();
      if (!row.isDirty) continue;
      const kept = this.byIndex[index];
      if (kept.cells.length === row.cells.length) kept.cells.set(row.cells);
      else kept.cells = copyOfWords(row.cells);
      kept.notes = row.notes?.slice() ?? null;
      tagRow(row, this.screen, kept.id);
      row.isDirty = false;
    }
    this.strips = this.stripsNow(lines);
  }

  /** `onlyIndex` is the one row that the step can have touched, if that is known. */
  changes(onlyIndex?: number): CellChanges {
    const { lines, cols, rows } = this.term;
    const runs: CellRun[] = [];
    const moves: Move[] = [];
    let guess = 0;
    for (let index = onlyIndex ?? 0; index <= (onlyIndex ?? rows - 1); index++) {
      const row = lines[index];
      const kept = row.isDirty ? undefined : this.find(row, guess);
      guess = (kept?.index ?? guess) + 1;
      if (!kept) this.readTags(row, index, runs, moves);
      else if (kept.index !== index) countMove(moves, index - kept.index, 0);
    }
    const resized = this.cols !== cols || this.byId.length !== rows;
    const changed = resized || moves.length > 0 ? countAll(runs) : this.countChanged(runs);
    const phrases = changed > 0 ? [plural(changed, 'cell')] : [];
    if (moves.length > MOST_MOVES_NAMED) phrases.push('cells moved');
    else for (const move of moves) phrases.push(`${plural(move.rows, 'row')} ${moveWords(move)}`);
    return { runs, phrases };
  }

  /** Rows move together, so the search begins at `guess`, after the last that was found. */
  private find(row: Row, guess: number): Kept | undefined {
    const { byIndex } = this;
    for (let at = guess; at < byIndex.length; at++) if (byIndex[at].row === row) return byIndex[at];
    return byIndex.find((kept) => kept.row === row);
  }

  /** Follows the rows that moved. A new row takes the place of one that has left. */
  private reorder(): void {
    const { lines } = this.term;
    let guess = 0;
    const found = lines.map((row) => {
      const kept = this.find(row, guess);
      guess = (kept?.index ?? guess) + 1;
      if (kept) kept.index = -1;
      return kept;
    });
    const left = this.byId.filter(({ index }) => index >= 0);
    this.byIndex = found.map((known, index) => {
      const kept = known ?? left.pop()!;
      kept.row = lines[index];
      kept.index = index;
      if (!known) kept.row.isDirty = true;
      return kept;
    });
  }

  private readTags({ tags }: Row, index: number, runs: CellRun[], moves: Move[]): void {
    const { cols } = this.term;
    const tagged = Math.min(cols, tags?.length ?? 0);
    for (let col = 0; col < cols;) {
      const first = col;
      if (col < tagged && tags![col] !== 0) {
        // Consecutive tags belong to cells that moved together.
        while (++col < tagged && tags![col] === tags![col - 1] + 1);
        const from = tagOrigin(tags![first]);
        if (from.grid !== this.screen) countMove(moves, FROM_SCROLLBACK, 0);
        else countMove(moves, index - this.byId[from.row - 1].index, first + 1 - from.col);
      } else {
        while (col < tagged && tags![col] === 0) col++;
        if (col >= tagged) col = cols;
        runs.push({ row: index + 1, col: first + 1, length: col - first });
      }
    }
  }

  private countChanged(runs: CellRun[]): number {
    const { lines } = this.term;
    const strips = runs.length > 0 ? this.stripsNow(lines) : NO_STRIPS;
    let count = 0;
    for (const { row, col: first, length } of runs) {
      const old = this.byIndex[row - 1];
      const line = lines[row - 1];
      const oldImages = this.strips.get(row - 1);
      const images = strips.get(row - 1);
      for (let col = first - 1; col < first - 1 + length; col++) {
        const isRare = oldImages ?? images ?? old.notes?.[col] ?? line.notes?.[col];
        const isSame = isRare
          ? sameCell(this.cellOf(old, col, oldImages), this.cellOf(line, col, images))
          : sameWords(old.cells, line.cells, col, col === this.cols - 1);
        if (!isSame) count++;
      }
    }
    return count;
  }

  private cellOf({ cells, notes }: Row | Kept, col: number, images: Strip[] | undefined): Cell {
    return withImage(unpackCell(cells, col, col === this.cols - 1, notes?.[col]), col + 1, images);
  }

  private stripsNow(rows: Row[]): Map<number, Strip[]> {
    return this.term.images ? stripsOf(this.term, rows, this.screen) : NO_STRIPS;
  }
}

function countMove(moves: Move[], down: number, sideways: number): void {
  const right = down === 0 ? sideways : 0;
  if ((down === 0 && right === 0) || moves.length > MOST_MOVES_NAMED) return;
  for (const move of moves) if (move.down === down && move.right === right) return void move.rows++;
  moves.push({ down, right, rows: 1 });
}

function moveWords({ down, right }: Move): string {
  if (down === FROM_SCROLLBACK) return 'back from the scrollback';
  if (down !== 0) return `moved ${down > 0 ? 'down' : 'up'} ${Math.abs(down)}`;
  return `shifted ${right > 0 ? 'right' : 'left'} ${Math.abs(right)}`;
}

function countAll(runs: CellRun[]): number {
  return runs.reduce((sum, { length }) => sum + length, 0);
}

function sameCell(a: Cell, b: Cell): boolean {
  if (a.text !== b.text || a.link?.uri !== b.link?.uri) return false;
  // The step touched this cell, so an image or a sized character in it is taken to be a new one.
  if (a.image ?? b.image ?? a.sized ?? b.sized) return false;
  return (Object.keys(a) as (keyof Cell)[]).every((key) => key === 'link' || a[key] === b[key]);
}

/** The fast path of `sameCell`, for cells with no note and no image. */
function sameWords(a: Int32Array, b: Int32Array, col: number, atEdge: boolean): boolean {
  const at = col * WORDS;
  if (a[at + 1] !== b[at + 1] || a[at + 2] !== b[at + 2]) return false;
  if (a[at] !== b[at] && asShown(a[at]) !== asShown(b[at])) return false;
  return atEdge || isTail(a[at]) || isTail(a[at + WORDS]) === isTail(b[at + WORDS]);
}

function isTail(content: number): boolean {
  return (content & CODE_MASK) === TAIL;
}

/** The two blanks look alike, and a double underline hides a single one. */
function asShown(content: number): number {
  const shown = (content & CODE_MASK) === COUNTED_BLANK ? content & ~CODE_MASK : content;
  return shown & (DOUBLE_UNDERLINE << FLAG_SHIFT) ? shown & ~(UNDERLINE << FLAG_SHIFT) : shown;
}
