import { type AnyRow, LaidRow } from './laid-row.ts';
import { Row } from './row.ts';
import { TextRow } from './text-row.ts';

/** The rows that left the top of the primary screen, in a ring. */
export class Scrollback {
  private ring: (AnyRow | TextRow)[] = [];
  /** The place of the oldest row; 0 until the ring is full. */
  private start = 0;
  /** Rows that text pushed out. Making a row costs more than filling one. */
  private readonly spares: Row[] = [];

  /** How many of the oldest rows a resize may not bring back, because a clear came after them. */
  sealed = 0;
  /** How many of the oldest rows xterm has lost count of: see lazy-paint.ts. */
  uncounted = 0;
  /** How many rows were ever pushed. */
  added = 0;

  constructor(readonly limit: number) {}

  get length(): number {
    return this.ring.length;
  }

  /** Adds a row, and returns one that fell out and can be used again, if there is one. */
  push(row: Row): Row | undefined {
    return this.add(row) ?? this.spares.pop();
  }

  pushText(row: TextRow): void {
    const spare = this.add(row);
    if (spare) this.spares.push(spare);
  }

  private add(row: Row | TextRow): Row | undefined {
    this.added++;
    let oldest: AnyRow | TextRow = row;
    if (this.ring.length < this.limit) {
      this.ring.push(row);
      return undefined;
    } else if (this.limit > 0) {
      oldest = this.ring[this.start];
      this.ring[this.start] = row;
      if (this.sealed > 0) this.sealed--;
      if (this.uncounted > 0) this.uncounted--;
      if (++this.start === this.limit) this.start = 0;
    }
    return oldest instanceof Row && !oldest.shared ? oldest : undefined;
  }

  /** The row at this distance from the oldest. */
  at(index: number): Row {
    const place = (this.start + index) % this.ring.length;
    const row = this.ring[place];
    return row instanceof Row ? row : (this.ring[place] = row.toRow());
  }

  /** Oldest first. */
  rows(): Row[] {
    return this.ring.map((_, index) => this.at(index));
  }

  /** As `rows`, for a reflow, which can read a row that the last one laid out as it is. */
  rowsAsLaid(): AnyRow[] {
    const { ring, start } = this;
    const ordered = start === 0 ? ring : ring.slice(start).concat(ring.slice(0, start));
    return ordered.map((row) => (row instanceof TextRow ? row.toRow() : row));
  }

  replace(rows: AnyRow[]): void {
    this.ring = rows.slice(Math.max(0, rows.length - this.limit));
    this.ring.forEach((row, at) => {
      if (row instanceof LaidRow && row.hasMarks) this.ring[at] = row.toRow();
    });
    this.start = 0;
    this.sealed = Math.min(this.sealed, this.ring.length);
    this.uncounted = Math.min(this.uncounted, this.ring.length);
  }

  wrapNewest(wrapped: boolean): void {
    const { length } = this.ring;
    if (length === 0 || this.at(length - 1).wrapped === wrapped) return;
    const changed = Object.assign(this.at(length - 1).clone(), { wrapped });
    this.ring[(this.start + length - 1) % length] = changed;
  }

  /** Removes and returns the newest rows that may come back, `count` at most. */
  take(count: number): Row[] {
    const rows = this.rowsAsLaid();
    const taken = rows.splice(Math.max(rows.length - count, this.sealed, this.uncounted));
    this.replace(rows);
    return taken.map((row) => (row instanceof Row ? row : row.toRow()));
  }

  /** The copy shares the rows, since a row never changes while it is in the scrollback. */
  clone(): Scrollback {
    const copy = new Scrollback(this.limit);
    for (const row of this.ring) if (row instanceof Row) row.shared = true;
    copy.ring = this.ring.slice();
    copy.start = this.start;
    copy.sealed = this.sealed;
    copy.uncounted = this.uncounted;
    copy.added = this.added;
    return copy;
  }
}
