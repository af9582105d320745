import type { LineSize } from '../types.ts';
import {
  cellText,
  CODE_MASK,
  DEFAULT_COLOR,
  ERASED,
  FLAG_SHIFT,
  type Note,
  TAIL,
  WORDS,
} from './cell.ts';

/** One row of cells. Ranges of columns count from 0 and leave out their end. */
export class Row {
  /** It may hold more cells than `cols`: those that a resize hid. */
  cells: Int32Array;
  notes: (Note | undefined)[] | null = null;
  /** An observer's marks. One moves with its cell and goes when the cell is written. */
  tags: Int32Array | null = null;
  /** Whether the text goes on in the next row. */
  wrapped = false;
  size: LineSize = 'single';
  /** For reflow: how far the row counts as filled, though its text may end sooner. */
  extent = 0;
  /** Whether another terminal's scrollback holds this row too, so that it must not change. */
  shared = false;

  constructor(
    readonly cols: number,
    cells: Int32Array = new Int32Array(cols * WORDS),
  ) {
    this.cells = cells;
  }

  static withCapacity(cols: number, capacity: number): Row {
    return new Row(cols, new Int32Array(capacity * WORDS));
  }

  get capacity(): number {
    return this.cells.length / WORDS;
  }

  code(col: number): number {
    return this.cells[col * WORDS] & CODE_MASK;
  }

  flags(col: number): number {
    return this.cells[col * WORDS] >>> FLAG_SHIFT;
  }

  isTail(col: number): boolean {
    return col * WORDS < this.cells.length && this.code(col) === TAIL;
  }

  textAt(col: number): string {
    return cellText(this.cells[col * WORDS], this.notes?.[col]);
  }

  /** The row as text, without trailing blanks. */
  text(): string {
    let end = this.cols;
    while (end > 0 && (this.code(end - 1) <= TAIL || this.textAt(end - 1) === ' ')) end--;
    let text = '';
    for (let col = 0; col < end; col++) {
      if (this.code(col) !== TAIL) text += this.textAt(col) || ' ';
    }
    return text;
  }

  fill(from: number, to: number, content: number, fg: number, bg: number): void {
    const cells = this.cells;
    for (let at = from * WORDS, end = to * WORDS; at < end; at += WORDS) {
      cells[at] = content;
      cells[at + 1] = fg;
      cells[at + 2] = bg;
    }
    this.written(from, to, undefined);
  }

  /** Brings what is kept aside up to date, for cells whose words were just replaced. */
  written(from: number, to: number, note: Note | undefined): void {
    if (note !== undefined) this.notes ??= new Array<Note | undefined>(this.capacity);
    const { notes, tags } = this;
    if (notes !== null) for (let col = from; col < to; col++) notes[col] = note;
    if (tags !== null) tags.fill(0, from, to);
  }

  setFlags(col: number, flags: number): void {
    this.cells[col * WORDS] = this.code(col) | (flags << FLAG_SHIFT);
    this.written(col, col + 1, this.notes?.[col]);
  }

  /** Replaces a cell's character and keeps its flags and colours. */
  setCode(col: number, code: number): void {
    this.cells[col * WORDS] = (this.cells[col * WORDS] & ~CODE_MASK) | code;
    this.written(col, col + 1, undefined);
  }

  /** Moves `count` cells to column `to`, from `source`, which may be this row. */
  copy(source: Row, from: number, to: number, count: number): void {
    const end = from + count;
    if (source === this) this.cells.copyWithin(to * WORDS, from * WORDS, end * WORDS);
    else this.cells.set(source.cells.subarray(from * WORDS, end * WORDS), to * WORDS);

    const notes = source.notes?.slice(from, end);
    const tags = source.tags?.slice(from, end);
    this.written(to, to + count, undefined);
    notes?.forEach((note, index) => {
      if (note) this.written(to + index, to + index + 1, note);
    });
    if (tags) (this.tags ??= new Int32Array(this.capacity)).set(tags, to);
  }

  /** Makes the row new again, on this background. */
  reset(content: number, bg: number): void {
    if (this.cells.length === this.cols * WORDS) this.notes = null;
    this.tags = null;
    this.wrapped = false;
    this.size = 'single';
    this.extent = 0;
    if ((content | bg) === 0 && this.notes === null) this.cells.fill(0, 0, this.cols * WORDS);
    else this.fill(0, this.cols, content, 0, bg);
  }

  clone(): Row {
    const row = new Row(this.cols, this.cells.slice());
    row.notes = this.notes && this.notes.slice();
    row.tags = this.tags && this.tags.slice();
    row.wrapped = this.wrapped;
    row.size = this.size;
    row.extent = this.extent;
    return row;
  }
}

/** A screen as xterm starts it: erased, which a combining mark can tell from untouched. */
export function newScreen(cols: number, rows: number): Row[] {
  const lines = blankRows(cols, rows);
  for (const line of lines) line.fill(0, cols, ERASED, DEFAULT_COLOR, DEFAULT_COLOR);
  return lines;
}

export function blankRows(cols: number, count: number): Row[] {
  const rows: Row[] = [];
  while (rows.length < count) rows.push(new Row(cols));
  return rows;
}
