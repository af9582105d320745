import type { Row } from './row.ts';

/** The rows that left the top of the primary screen, in a ring. */
export class Scrollback {
  private ring: Row[] = [];
  /** The place of the oldest row; 0 until the ring is full. */
  private start = 0;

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

  /** Adds a row, and returns the one that fell out, if that can be used again. */
  push(row: Row): Row | undefined {
    this.added++;
    if (this.limit === 0) return row;
    if (this.ring.length < this.limit) {
      this.ring.push(row);
      return undefined;
    }
    const oldest = this.ring[this.start];
    this.ring[this.start] = row;
    if (this.sealed > 0) this.sealed--;
    if (this.uncounted > 0) this.uncounted--;
    if (++this.start === this.limit) this.start = 0;
    return oldest.shared ? undefined : oldest;
  }

  /** The row at this distance from the oldest. */
  at(index: number): Row {
    return this.ring[(this.start + index) % this.ring.length];
  }

  /** Oldest first. */
  rows(): Row[] {
    return [...this.ring.slice(this.start), ...this.ring.slice(0, this.start)];
  }

  replace(rows: Row[]): void {
    this.ring = rows.slice(Math.max(0, rows.length - this.limit));
    this.start = 0;
    this.sealed = Math.min(this.sealed, this.ring.length);
    this.uncounted = Math.min(this.uncounted, this.ring.length);
  }

  wrapNewest(wrapped: boolean): void {
    const index = (this.start + this.ring.length - 1) % this.ring.length;
    if (this.ring.length === 0 || this.ring[index].wrapped === wrapped) return;
    this.ring[index] = Object.assign(this.ring[index].clone(), { wrapped });
  }

  /** Removes and returns the newest rows that may come back, `count` at most. */
  take(count: number): Row[] {
    const rows = this.rows();
    const taken = rows.splice(Math.max(rows.length - count, this.sealed, this.uncounted));
    this.replace(rows);
    return taken;
  }

  /** The copy shares the rows, since a row never changes while it is in the scrollback. */
  clone(): Scrollback {
    const copy = new Scrollback(this.limit);
    for (const row of this.ring) row.shared = true;
    copy.ring = this.ring.slice();
    copy.start = this.start;
    copy.sealed = this.sealed;
    copy.uncounted = this.uncounted;
    copy.added = this.added;
    return copy;
  }
}
