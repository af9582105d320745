import { WIDTH_RUNS } from './width-table.ts';

function expandRuns(): Uint8Array {
  const widths = new Uint8Array(0x110000);
  let start = 0;
  for (const run of WIDTH_RUNS.trim().split(/\s/)) {
    const end = start + parseInt(run.slice(1), 36);
    // Stored as a difference from 1, so that the vast narrow stretches are never touched.
    if (run[0] !== '1') widths.fill(Number(run[0]) ^ 1, start, end);
    start = end;
  }
  return widths;
}

const WIDTHS = expandRuns();

/** The columns that a printable code point takes. */
export function charWidth(code: number): 0 | 1 | 2 {
  return (WIDTHS[code] ^ 1) as 0 | 1 | 2;
}
