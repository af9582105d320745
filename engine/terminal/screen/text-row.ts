import { Pen } from './pen.ts';
import { Row } from './row.ts';

const PLAIN = new Pen();

/** A row of plain ASCII in the scrollback, which needs no cells until somebody looks at it. */
export class TextRow {
  constructor(
    private readonly cols: number,
    private readonly bytes: Uint8Array,
    private readonly from: number,
    private readonly to: number,
    private readonly wrapped: boolean,
  ) {}

  toRow(): Row {
    const row = new Row(this.cols);
    row.print(this.bytes, this.from, this.to, 0, PLAIN);
    row.wrapped = this.wrapped;
    return row;
  }
}
