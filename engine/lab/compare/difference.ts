import { paletteColor } from '../../terminal/palette.ts';
import { charWidth } from '../../terminal/unicode/width.ts';
import { MOST_REPLIES, type Shown, type ShownStyle, type StyleField } from './backend.ts';
import { unpackShown, type ShownCell } from './shown.ts';

export type Field = 'size' | 'text' | 'cursor' | 'style' | 'replies';

export interface CellDifference {
  row: number;
  col: number;
  field: 'text' | StyleField;
  /** The value on each side. */
  values: [string, string];
}

export interface Difference {
  /** What differs, the weightiest first. Empty when the two show the same. */
  fields: Field[];
  cells: CellDifference[];
}

export interface DifferenceOptions {
  /** Compare the styles that both sides give. On unless it is false. */
  styles?: boolean;
  /** Off unless it is true, since every terminal answers DA in its own way. */
  replies?: boolean;
}

/** How two screens differ. */
export function difference(a: Shown, b: Shown, options: DifferenceOptions = {}): Difference {
  const cells = differingCells(a, b, options.styles ?? true);
  const replied = options.replies && a.replies !== undefined && b.replies !== undefined;
  const differs: Record<Field, boolean | undefined> = {
    size: a.cols !== b.cols || a.rows !== b.rows,
    text: cells.some((cell) => cell.field === 'text'),
    cursor: a.cursor.row !== b.cursor.row || a.cursor.col !== b.cursor.col,
    style: cells.some((cell) => cell.field !== 'text'),
    replies: replied && a.replies?.slice(0, MOST_REPLIES) !== b.replies?.slice(0, MOST_REPLIES),
  };
  return { fields: (Object.keys(differs) as Field[]).filter((field) => differs[field]), cells };
}

function differingCells(a: Shown, b: Shown, styles: boolean): CellDifference[] {
  const fields = (styles && a.styles?.fields.filter((f) => b.styles?.fields.includes(f))) || [];
  const textOnly = a.styles?.textOnly ?? b.styles?.textOnly ?? false;
  const [gridA, gridB] = [unpackShown(a), unpackShown(b)];
  const found: CellDifference[] = [];
  for (let row = 0; row < Math.min(a.rows, b.rows); row++) {
    // Equal lines are the same text, even where two dumps cut them into cells differently.
    const sameText = withoutJoiners(a.lines[row]) === withoutJoiners(b.lines[row]);
    for (let col = 0; col < Math.min(a.cols, b.cols); col++) {
      const [x, y] = [gridA[row][col], gridB[row][col]];
      const place = { row: row + 1, col: col + 1 };
      if (isHalf(gridA[row], col) ? y.text === ' ' : isHalf(gridB[row], col) && x.text === ' ')
        continue;
      if (!sameCharacter(x, y)) {
        if (!sameText) found.push({ ...place, field: 'text', values: [x.text, y.text] });
      } else if (x.text && y.text && !(textOnly && (x.text === ' ' || y.text === ' '))) {
        const field = fields.find((name) => styleDiffers(name, x, y));
        if (field) {
          const values: [string, string] = [valueOf(field, x.style), valueOf(field, y.style)];
          found.push({ ...place, field, values });
        }
      }
    }
  }
  return found;
}

/** Some terminals keep a wide character whose right half is gone. No dump says how that is drawn. */
function isHalf(row: ShownCell[], col: number): boolean {
  return charWidth(row[col].text.codePointAt(0) ?? 0x20) === 2 && row[col + 1]?.text !== '';
}

/** They draw nothing, and xterm does not store them. */
function withoutJoiners(text: string): string {
  return text.replace(/\u200c|\u200d/g, '');
}

/** xterm stores an invisible character as a blank, which looks the same. */
function sameCharacter(a: ShownCell, b: ShownCell): boolean {
  if (a.text === b.text || withoutJoiners(a.text) === withoutJoiners(b.text)) return true;
  return (
    [a, b].every(({ text, style }) => style.invisible ?? /^( |$)/.test(text)) &&
    Boolean(a.style.invisible ?? b.style.invisible)
  );
}

const SEEN_ON_A_BLANK: StyleField[] = ['bg', 'inverse', 'underline', 'strike'];

function styleDiffers(field: StyleField, a: ShownCell, b: ShownCell): boolean {
  if (a.style[field] === b.style[field]) return false;
  const showsInk = (a.text !== ' ' && b.text !== ' ') || (field === 'fg' && a.style.inverse);
  if (!showsInk && !SEEN_ON_A_BLANK.includes(field)) return false;
  // Some dumps give a palette colour only by its red, green and blue.
  const [x, y] = [a, b].map(({ style }) => style[field]);
  if (typeof x === 'number' && typeof y === 'string') return paletteColor(x) !== y;
  if (typeof x === 'string' && typeof y === 'number') return x !== paletteColor(y);
  return true;
}

function valueOf(field: StyleField, style: ShownStyle): string {
  if (field === 'fg' || field === 'bg') return String(style[field] ?? 'default');
  return style[field] ? 'on' : 'off';
}

/** A longer row is quoted only around the first cell that differs. */
const QUOTED = { whole: 24, around: 6 };

/** The weightiest difference in words, with the value on each side. */
export function describeDifference(
  a: Shown,
  b: Shown,
  found: Difference,
): { what: string; values: [string, string] } {
  const both = (read: (side: Shown) => string): [string, string] => [read(a), read(b)];
  const field = found.fields[0];
  if (field === 'size') return { what: 'the size', values: both((s) => `${s.cols}x${s.rows}`) };
  if (field === 'cursor') {
    return { what: 'the cursor', values: both(({ cursor }) => `${cursor.row},${cursor.col}`) };
  }
  if (field === 'replies') {
    return { what: 'the replies', values: both((side) => JSON.stringify(side.replies)) };
  }
  if (field === 'text') {
    const { row, col } = found.cells.find((cell) => cell.field === 'text') as CellDifference;
    const lineOf = (side: Shown): string => side.lines[row - 1];
    if (both(lineOf).every((line) => line.length <= QUOTED.whole)) {
      return { what: `row ${row}`, values: both((side) => `"${lineOf(side)}"`) };
    }
    const [from, to] = [Math.max(1, col - QUOTED.around), Math.min(col + QUOTED.around, a.cols)];
    const part = (side: Shown): string[] =>
      (side.cells?.[row] ?? [...lineOf(side)]).slice(from - 1, to);
    return {
      what: `row ${row} in columns ${from} to ${to}`,
      values: both((side) => `"${part(side).join('').trimEnd()}"`),
    };
  }
  const [cell] = found.cells;
  return { what: `${cell.field} of cell ${cell.row},${cell.col}`, values: cell.values };
}
