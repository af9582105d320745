// Which cells of two dumps look different, column by column.
import { paletteColor } from '../../terminal/palette.ts';
import {
  sameStyle,
  STYLE_FIELDS,
  type CellStyle,
  type DumpCell,
  type ScreenDump,
  type StyleField,
  type StyleRun,
} from './dump.ts';
import { lineOf, runsByRow, unpackRow } from './pack.ts';

export interface CellDifference {
  row: number;
  col: number;
  field: 'text' | StyleField;
  /** The value on each side. */
  values: [string, string];
}

export type Sides = readonly [ScreenDump, ScreenDump];

/** The rows must be all on the screen or all in the scrollback. */
export function differingCells(sides: Sides, rows: number[], styles: boolean): CellDifference[] {
  const [a, b] = sides;
  const gives = ({ styles: given }: ScreenDump, field: StyleField): boolean =>
    Boolean(given?.fields.includes(field)) && !(given?.screenOnly && rows[0] < 0);
  const fields = STYLE_FIELDS.filter((field) => styles && gives(a, field) && gives(b, field));
  const textOnly = a.styles?.textOnly ?? b.styles?.textOnly;
  const [runsA, runsB] = sides.map(runsByRow);
  const found: CellDifference[] = [];
  for (const row of rows) {
    const sameText =
      lineOf(a, row) === lineOf(b, row) &&
      a.cells?.[row]?.join('\n') === b.cells?.[row]?.join('\n');
    if (sameText && (fields.length === 0 || sameRuns(runsA.get(row), runsB.get(row)))) continue;
    const [left, right] = [unpackRow(a, row, runsA.get(row)), unpackRow(b, row, runsB.get(row))];
    for (let col = 1; col <= Math.min(a.cols, b.cols); col++) {
      const [x, y] = [left[col - 1], right[col - 1]];
      if (!sameCharacter(x, y)) {
        found.push({ row, col, field: 'text', values: [x.text, y.text] });
      } else if (x.text && y.text && !(textOnly && (x.text === ' ' || y.text === ' '))) {
        const field = fields.find((name) => styleDiffers(name, [x, y], sides));
        if (field) found.push({ row, col, field, values: [valueOf(field, x), valueOf(field, y)] });
      }
    }
  }
  return found;
}

function sameRuns(a: StyleRun[] = [], b: StyleRun[] = []): boolean {
  const same = ({ col, length, style }: StyleRun, index: number): boolean =>
    col === b[index].col && length === b[index].length && sameStyle(style, b[index].style);
  return a.length === b.length && a.every(same);
}

/** ZWJ and ZWNJ draw nothing, and xterm does not store them. */
export function withoutJoiners(text: string): string {
  return text.replace(/\u200c|\u200d/g, '');
}

function hasInk({ text, style }: DumpCell): boolean {
  return text !== ' ' && !style.invisible;
}

/** xterm stores an invisible character as a blank, which looks the same. */
function sameCharacter(a: DumpCell, b: DumpCell): boolean {
  return withoutJoiners(a.text) === withoutJoiners(b.text) || (!hasInk(a) && !hasInk(b));
}

/** Whether a change of this field would show in this cell. A blank shows only its background and lines. */
export function isSeen(field: StyleField, cell: DumpCell): boolean {
  const { style } = cell;
  const hasLines = style.underline ?? style.strike ?? style.overline ?? style.link;
  switch (field) {
    case 'fg':
    case 'bg':
      return hasInk(cell) || Boolean(hasLines) || (field === 'fg') === Boolean(style.inverse);
    case 'bold':
    case 'faint':
    case 'italic':
    case 'blink':
    case 'invisible':
      return hasInk(cell);
    case 'underlineStyle':
    case 'underlineColor':
      return Boolean(style.underline);
    default:
      return true;
  }
}

function styleDiffers(field: StyleField, cells: [DumpCell, DumpCell], sides: Sides): boolean {
  const [x, y] = cells.map(({ style }) => style[field]);
  if (x === y || !cells.some((cell) => isSeen(field, cell))) return false;
  // Some dumps give a palette colour only by its red, green and blue.
  const rgb = (value: CellStyle[StyleField], { colors }: ScreenDump): unknown =>
    typeof value === 'number' ? (colors?.[value] ?? paletteColor(value)) : value;
  return typeof x === typeof y || rgb(x, sides[0]) !== rgb(y, sides[1]);
}

function valueOf(field: StyleField, { style }: DumpCell): string {
  if (field === 'underlineStyle') return style[field] ?? 'single';
  if (field === 'fg' || field === 'bg' || field === 'underlineColor') {
    return String(style[field] ?? 'default');
  }
  return style[field] ? 'on' : 'off';
}
