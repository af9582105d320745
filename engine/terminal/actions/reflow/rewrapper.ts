import { type AnyRow, LaidRow } from '../../screen/laid-row.ts';

/** Told of each stretch that was copied: its columns in the source, and where it now begins. */
export type OnCopy = (from: number, to: number, row: number, col: number) => void;

/** Rows of a new width, filled from left to right. A wide character is never cut. */
export class Rewrapper {
  readonly rows: LaidRow[] = [];
  /** How many cells of the last row are filled. */
  used = 0;

  constructor(readonly cols: number) {}

  /** `continues` says that the text of the last row goes on in the new one. */
  addRow(continues: boolean): void {
    if (continues) this.rows[this.rows.length - 1].wrapped = true;
    this.rows.push(new LaidRow(this.cols));
    this.used = 0;
  }

  /** Adds the first `length` cells of a row. */
  append(source: AnyRow, length: number, onCopy?: OnCopy): void {
    for (let from = 0; from < length;) {
      let to = Math.min(length, from + this.cols - this.used);
      if (source.isTail(to)) to--;
      if (to > from) {
        const row = this.rows[this.rows.length - 1];
        onCopy?.(from, to, this.rows.length - 1, this.used);
        row.copy(source, from, this.used, to - from);
        row.extent = this.used += to - from;
        from = to;
      } else if (this.cols === 1 && source.isTail(from + 1)) {
        onCopy?.(from, from + 2, this.rows.length - 1, this.used);
        from += 2;
      } else {
        this.addRow(true);
      }
    }
  }
}
