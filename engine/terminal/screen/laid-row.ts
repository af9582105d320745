import type { LineSize } from '../types.ts';
import { BLANK, TAIL } from './cell.ts';
import { Row } from './row.ts';

/** Cells of an older row that stand at `col` of a new one. */
interface Piece {
  readonly source: Row;
  readonly from: number;
  readonly col: number;
  count: number;
  readonly previous: Piece | null;
}

/**
 * A row that a reflow has laid out, but whose cells are not copied until somebody looks at it.
 * The next reflow takes its pieces as they are. The rows that they come from must never change.
 */
export class LaidRow {
  /** As in `Row`. */
  wrapped = false;
  extent = 0;
  size: LineSize = 'single';
  untouchedEnd: number;
  /** A shell's marks are cut to fit at each reflow, so a row with any cannot wait. */
  hasMarks = false;
  private last: Piece | null = null;

  constructor(readonly cols: number) {
    this.untouchedEnd = cols;
  }

  /** As `Row.copy`, from left to right. */
  copy(source: Row | LaidRow, from: number, col: number, count: number): void {
    if (source instanceof LaidRow) this.copyPieces(source.last, from, from + count, col - from);
    else this.add(source, from, col, count);
  }

  private copyPieces(piece: Piece | null, from: number, to: number, shift: number): void {
    if (piece === null) return;
    if (piece.col > from) this.copyPieces(piece.previous, from, to, shift);
    const start = Math.max(from, piece.col);
    const count = Math.min(to, piece.col + piece.count) - start;
    if (count > 0) this.add(piece.source, piece.from + start - piece.col, start + shift, count);
  }

  private add(source: Row, from: number, col: number, count: number): void {
    const { last } = this;
    if (source.marks !== null) this.hasMarks = true;
    const goesOn =
      last?.source === source && last.from + last.count === from && last.col + last.count === col;
    if (goesOn) last.count += count;
    else this.last = { source, from, col, count, previous: last };
  }

  code(col: number): number {
    let piece = this.last;
    while (piece !== null && piece.col > col) piece = piece.previous;
    if (piece === null || col >= piece.col + piece.count) return BLANK;
    return piece.source.code(piece.from + col - piece.col);
  }

  isTail(col: number): boolean {
    return this.code(col) === TAIL;
  }

  textEnd(): number {
    for (let piece = this.last; piece !== null; piece = piece.previous) {
      const { source, from, col, count } = piece;
      let end = Math.min(from + count, source.textEnd());
      while (end > from && source.code(end - 1) < TAIL) end--;
      if (end > from) return col + end - from;
    }
    return 0;
  }

  toRow(): Row {
    const row = new Row(this.cols);
    const pieces: Piece[] = [];
    for (let piece = this.last; piece !== null; piece = piece.previous) pieces.push(piece);
    for (const { source, from, col, count } of pieces.reverse()) row.copy(source, from, col, count);
    row.wrapped = this.wrapped;
    row.extent = this.extent;
    row.size = this.size;
    row.untouchedEnd = this.untouchedEnd;
    return row;
  }
}

/** What a reflow reads and makes. */
export type AnyRow = Row | LaidRow;

/** A row that can be written to. */
export function writable(row: AnyRow): Row {
  return row instanceof LaidRow ? row.toRow() : row.shared ? row.clone() : row;
}
