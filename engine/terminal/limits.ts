export const SIZE_LIMITS = { cols: 1000, rows: 500, cells: 100_000 } as const;

export function isValidSize(cols: number, rows: number): boolean {
  return (
    Number.isInteger(cols) &&
    Number.isInteger(rows) &&
    cols >= 1 &&
    rows >= 1 &&
    cols <= SIZE_LIMITS.cols &&
    rows <= SIZE_LIMITS.rows &&
    cols * rows <= SIZE_LIMITS.cells
  );
}

/** Throws a RangeError that names the limits, unless a screen may have this size. */
export function checkSize(cols: number, rows: number): void {
  if (isValidSize(cols, rows)) return;
  throw new RangeError(
    `a screen of ${cols}x${rows} is outside the limits: ` +
      '1 to 1,000 columns, 1 to 500 rows and at most 100,000 cells',
  );
}
