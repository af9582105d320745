import type { LineSize, ShellMark } from '../types.ts';
import { copyOfWords, newWords } from './cell-pool.ts';
import { BLANK, cellText, CODE_MASK, FLAG_SHIFT, type Note, TAIL, WORDS } from './cell.ts';
import type { Pen } from './pen.ts';

/** Below this many words a loop is quicker than a call of `fill` or `copyWithin`. */
const SHORT = 48;

/** A constant, since V8 checks on each call that a function's name still means the same. */
const isText = (byte: number): boolean => (byte - 0x20) >>> 0 <= 0x5e;

/** A shell's mark as a row keeps it: its column counts from 0. */
export type RowMark = Omit<ShellMark, 'row'>;

/** One row of cells. Ranges of columns count from 0 and leave out their end. */
export class Row {
  /** It may hold more cells than `cols`: those that a resize hid. */
  readonly cells: Int32Array;
  notes: (Note | undefined)[] | null = null;
  /** Tags for blame. A tag moves with its cell, and is dropped when the cell is written. */
  tags: Int32Array | null = null;
  /** They outlive the text under them, since a shell marks a place before it writes there. */
  marks: readonly RowMark[] | null = null;
  /** Whether the text goes on in the next row. */
  wrapped = false;
  size: LineSize = 'single';
  /** For reflow: how far the row counts as filled, though its text may end sooner. */
  extent = 0;
  /** Blank cells before this column were never erased, which matters to a combining mark. */
  untouchedEnd: number;
  /** Whether another terminal's scrollback holds this row too, so that it must not change. */
  shared = false;
  /** Set by every change of its cells, for an observer to clear. */
  isDirty = true;

  /** All cells from this column on hold the same blank, so erasing with it can skip them. */
  private usedEnd = 0;
  private restContent = BLANK;
  private restBg = 0;
  /** No cell from this column on has a note. */
  private notesEnd = 0;

  constructor(
    readonly cols: number,
    cells: Int32Array = newWords(cols * WORDS),
  ) {
    this.cells = cells;
    this.untouchedEnd = cols;
  }

  static withCapacity(cols: number, capacity: number): Row {
    return new Row(cols, newWords(capacity * WORDS));
  }

  get capacity(): number {
    return this.cells.length / WORDS;
  }

  hidesColumns(): boolean {
    return this.cells.length > this.cols * WORDS;
  }

  code(col: number): number {
    return this.cells[col * WORDS] & CODE_MASK;
  }

  flags(col: number): number {
    return this.cells[col * WORDS] >>> FLAG_SHIFT;
  }

  isTail(col: number): boolean {
    return col < this.usedEnd && this.code(col) === TAIL;
  }

  /** The column after the last character. */
  textEnd(): number {
    let end = this.usedEnd;
    while (end > 0 && this.code(end - 1) < TAIL) end--;
    return end;
  }

  /** From this column on, every cell is a blank with no style and no note. */
  plainFrom(): number {
    const isRestPlain = this.restContent >>> 0 < TAIL && this.restBg === 0;
    return isRestPlain ? Math.min(this.cols, Math.max(this.usedEnd, this.notesEnd)) : this.cols;
  }

  textAt(col: number): string {
    return cellText(this.cells[col * WORDS], this.notes?.[col]);
  }

  /** The row as text, without trailing blanks. */
  text(): string {
    let end = Math.min(this.cols, this.usedEnd);
    while (end > 0 && (this.code(end - 1) <= TAIL || this.textAt(end - 1) === ' ')) end--;
    let text = '';
    for (let col = 0; col < end; col++) {
      if (this.code(col) !== TAIL) text += this.textAt(col) || ' ';
    }
    return text;
  }

  fill(from: number, to: number, content: number, fg: number, bg: number): void {
    this.fillWords(from * WORDS, to * WORDS, content, fg, bg);
    this.written(from, to, undefined);
  }

  /** The fast path of `fill`, for a blank that reaches the end of the row. */
  eraseFrom(from: number, content: number, bg: number): void {
    const { cols, usedEnd } = this;
    if (from < usedEnd || content !== this.restContent || bg !== this.restBg)
      this.fillRest(from, content, bg);
    if (from < this.notesEnd || this.tags !== null) this.dropExtras(from, cols, undefined);
    if (from < this.untouchedEnd) this.untouchedEnd = from;
    this.isDirty = true;
  }

  private fillRest(from: number, content: number, bg: number): void {
    const { cols, usedEnd } = this;
    const sameRest = content === this.restContent && bg === this.restBg;
    const to = sameRest && usedEnd < cols ? usedEnd : cols;
    this.fillWords(from * WORDS, to * WORDS, content, 0, bg);
    if (usedEnd <= cols) this.usedEnd = from;
    this.restContent = content;
    this.restBg = bg;
  }

  private fillWords(from: number, to: number, content: number, fg: number, bg: number): void {
    const { cells } = this;
    if (to - from > SHORT && (content | fg | bg) === 0) {
      cells.fill(0, from, to);
      return;
    }
    for (let at = from; at < to; at += WORDS) {
      cells[at] = content;
      cells[at + 1] = fg;
      cells[at + 2] = bg;
    }
  }

  /**
   * Writes printable ASCII from `col` on, and returns where in `bytes` it ends. It takes two at a
   * time, since V8 checks both arrays anew in each turn of a loop.
   */
  print(bytes: Uint8Array, from: number, end: number, col: number, pen: Pen): number {
    const { cells } = this;
    const { fg, bg } = pen;
    const flags = pen.flags << FLAG_SHIFT;
    const paints = col < this.usedEnd || fg !== 0 || bg !== this.restBg;
    let at = from;
    let word = col * WORDS;
    for (; at + 1 < end; at += 2, word += 2 * WORDS) {
      const first = bytes[at];
      const second = bytes[at + 1];
      if (!isText(first) || !isText(second)) break;
      cells[word] = first | flags;
      cells[word + WORDS] = second | flags;
      if (!paints) continue;
      cells[word + 1] = cells[word + WORDS + 1] = fg;
      cells[word + 2] = cells[word + WORDS + 2] = bg;
    }
    if (at < end && isText(bytes[at])) {
      cells[word] = bytes[at++] | flags;
      cells[word + 1] = fg;
      cells[word + 2] = bg;
    }
    if (at > from) this.written(col, col + at - from, pen.note);
    return at;
  }

  /** Gives the pen's colours and note to cells whose content words were just set. */
  paint(from: number, to: number, { fg, bg, note }: Pen): void {
    if (from < this.usedEnd || fg !== 0 || bg !== this.restBg) {
      const { cells } = this;
      for (let at = from * WORDS, end = to * WORDS; at < end; at += WORDS) {
        cells[at + 1] = fg;
        cells[at + 2] = bg;
      }
    }
    this.written(from, to, note);
  }

  /** Call this after every change of `cells`, to update what the row keeps about them. */
  written(from: number, to: number, note: Note | undefined): void {
    this.isDirty = true;
    if (to > this.usedEnd) this.usedEnd = to;
    if (note !== undefined || from < this.notesEnd || this.tags !== null)
      this.dropExtras(from, to, note);
  }

  /** Drops the tags of these cells, and replaces their notes. */
  private dropExtras(from: number, to: number, note: Note | undefined): void {
    if (note !== undefined || from < this.notesEnd) this.setNotes(from, to, note);
    this.tags?.fill(0, from, to);
  }

  private setNotes(from: number, to: number, note: Note | undefined): void {
    if (note !== undefined && to > this.notesEnd) this.notesEnd = to;
    const notes = (this.notes ??= new Array<Note | undefined>(this.capacity));
    for (let col = from, end = Math.min(to, this.notesEnd); col < end; col++) notes[col] = note;
    if (note === undefined && to >= this.notesEnd) this.notesEnd = from;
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
    if (source.marks !== null && source !== this) this.takeMarks(source, from, to, count);
    const { cells } = this;
    const [start, end, shift] = [from * WORDS, (from + count) * WORDS, (to - from) * WORDS];
    if (source === this) cells.copyWithin(start + shift, start, end);
    else if (end - start > SHORT) cells.set(source.cells.subarray(start, end), start + shift);
    else for (let at = start; at < end; at++) cells[at + shift] = source.cells[at];

    const notes = from < source.notesEnd ? source.notes?.slice(from, from + count) : undefined;
    const tags = source.tags?.slice(from, from + count);
    this.written(to, to + count, undefined);
    notes?.forEach((note, index) => {
      if (note) this.setNotes(to + index, to + index + 1, note);
    });
    if (tags) (this.tags ??= new Int32Array(this.capacity)).set(tags, to);
  }

  /** A resize fills new rows from old ones. Marks past the old row's text go with the end of it. */
  private takeMarks(source: Row, from: number, to: number, count: number): void {
    if (to < this.usedEnd) return;
    const end = from + count < source.textEnd() ? from + count : Infinity;
    const taken = source
      .marks!.filter(({ col }) => col >= from && col < end)
      .map((mark) => ({ ...mark, col: Math.min(mark.col - from + to, this.cols - 1) }));
    const kept = this.marks?.filter(({ kind }) => taken.every((mark) => mark.kind !== kind));
    if (taken.length > 0) this.marks = [...(kept ?? []), ...taken];
  }

  /** Makes the row new again, with this blank. */
  reset(content: number, bg: number): void {
    this.tags = null;
    this.marks = null;
    this.eraseFrom(0, content, bg);
    this.wrapped = false;
    this.size = 'single';
    this.extent = 0;
    this.untouchedEnd = this.cols;
  }

  /** A copy. Given `cells`, it uses those in place of its own. */
  clone(cells: Int32Array = copyOfWords(this.cells)): Row {
    const row = new Row(this.cols, cells);
    row.notes = this.notes && this.notes.slice();
    row.tags = this.tags && this.tags.slice();
    row.marks = this.marks;
    row.wrapped = this.wrapped;
    row.size = this.size;
    row.extent = this.extent;
    row.untouchedEnd = this.untouchedEnd;
    row.usedEnd = this.usedEnd;
    row.restContent = this.restContent;
    row.restBg = this.restBg;
    row.notesEnd = this.notesEnd;
    return row;
  }
}

export function blankRows(cols: number, count: number): Row[] {
  const rows: Row[] = [];
  while (rows.length < count) rows.push(new Row(cols));
  return rows;
}

/** A screen as xterm starts it: erased. */
export function newScreen(cols: number, rows: number): Row[] {
  const lines = blankRows(cols, rows);
  for (const line of lines) line.untouchedEnd = 0;
  return lines;
}
