// The one function that tells two screens apart.
import { differingCells, type CellDifference } from './cells.ts';
import type { ScreenDump } from './dump.ts';
import { FIELDS, type Detail, type Field } from './fields.ts';

export interface Difference {
  /** What both sides gave, and so was looked at. */
  compared: Field[];
  /** What differs, the most important first. Empty when the two show the same. */
  fields: Field[];
  /** For each of `fields`, the first place where it differs. */
  details: Detail[];
  /** The cells of the screen that differ. */
  cells: CellDifference[];
}

export interface DifferenceOptions {
  /** Compare the styles of cells. On unless it is false. */
  styles?: boolean;
  /** Compare the rows above the screen. On unless it is false. */
  scrollback?: boolean;
  /** Off unless it is true, since every terminal answers DA in its own way. */
  replies?: boolean;
}

/** The fields that these options ask for. */
export function fieldsAsked(options: DifferenceOptions = {}): Field[] {
  const { styles: style = true, scrollback = true, replies = false } = options;
  const switches: Partial<Record<Field, boolean>> = { style, scrollback, replies };
  return (Object.keys(FIELDS) as Field[]).filter((field) => switches[field] ?? true);
}

export function isGiven(field: Field, dump: ScreenDump): boolean {
  return FIELDS[field].isGiven?.(dump) ?? true;
}

export function difference(a: ScreenDump, b: ScreenDump, options?: DifferenceOptions): Difference {
  const sides = [a, b] as const;
  const compared = fieldsAsked(options).filter((field) => isGiven(field, a) && isGiven(field, b));
  const styles = compared.includes('style');
  const rows = Array.from({ length: Math.min(a.rows, b.rows) }, (_, index) => index + 1);
  const cells = compared.includes('text') ? differingCells(sides, rows, styles) : [];
  const found: Difference = { compared, fields: [], details: [], cells };
  for (const field of compared) {
    const detail = FIELDS[field].detail({ sides, cells, styles });
    if (!detail) continue;
    found.fields.push(field);
    found.details.push(detail);
  }
  return found;
}

export function isSame(a: ScreenDump, b: ScreenDump, options?: DifferenceOptions): boolean {
  return difference(a, b, options).fields.length === 0;
}

/** What the second side has, as a clause: `row 2 is "ab", not "a"`. */
export function describeDetail({ what, values }: Detail): string {
  return `${what} is ${values[1]}, not ${values[0]}`;
}
