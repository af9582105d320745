// Reads the grid that `alacritty --ref-test` writes when a window closes.
import { BLANK, cellStyle, type CellStyle, type DumpCell } from '../../../engine/lab/dump/index.ts';
import { hexColor } from '../../../engine/terminal/index.ts';

interface Color {
  Named?: string;
  Indexed?: number;
  Spec?: { r: number; g: number; b: number };
}

interface Cell {
  c: string;
  fg: Color;
  bg: Color;
  /** Newer versions name them, as in `BOLD | ITALIC`. */
  flags: string | { bits: number };
  extra: { zerowidth: string[]; underline_color: Color | null; hyperlink: object | null } | null;
}

interface Json {
  /** A ring of rows that begins at `zero`, with the bottom one. */
  raw: { inner: { inner: Cell[] }[]; zero: number };
  lines: number;
  max_scroll_limit: number;
}

export interface Grid {
  isAlternate: boolean;
  /** How many of the window's rows have come back from the scrollback. */
  above: number;
  /** Both count from 0, and row -1 is the newest of those. */
  cellAt(row: number, col: number): DumpCell;
}

/** In the order of their bits. */
const FLAGS =
  `INVERSE BOLD ITALIC UNDERLINE WRAPLINE WIDE_CHAR WIDE_CHAR_SPACER DIM HIDDEN STRIKEOUT
  LEADING_WIDE_CHAR_SPACER DOUBLE_UNDERLINE UNDERCURL DOTTED_UNDERLINE DASHED_UNDERLINE`.split(
    /\s+/,
  );

const UNDERLINES = Object.entries({
  UNDERLINE: 'single',
  DOUBLE_UNDERLINE: 'double',
  UNDERCURL: 'curly',
  DOTTED_UNDERLINE: 'dotted',
  DASHED_UNDERLINE: 'dashed',
});

const HUES = ['Black', 'Red', 'Green', 'Yellow', 'Blue', 'Magenta', 'Cyan', 'White'];
const NAMED = [...HUES, ...HUES.map((hue) => `Bright${hue}`)];

export function parseGrid(json: string, above: number): Grid {
  const { raw, lines, max_scroll_limit } = JSON.parse(json) as Json;
  return {
    isAlternate: max_scroll_limit === 0,
    above,
    cellAt(row, col) {
      const cells = raw.inner[(raw.zero + lines - 1 - above - row) % raw.inner.length].inner;
      const cell = drawnCell(cells[col]);
      // Its glyph covers a blank, whether or not an edit has left the spacer there.
      const isRightHalf =
        cell.text === ' ' && col > 0 && flagsOf(cells[col - 1]).includes('WIDE_CHAR');
      return isRightHalf ? { ...drawnCell(cells[col - 1]), text: '' } : cell;
    },
  };
}

function flagsOf({ flags }: Cell): string[] {
  if (typeof flags === 'string') return flags.split(' | ');
  return flags.bits === 0 ? [] : FLAGS.filter((_, bit) => flags.bits & (1 << bit));
}

function drawnCell(cell: Cell): DumpCell {
  const flags = flagsOf(cell);
  // Nothing is drawn for a spacer, not even its background.
  if (flags.includes('WIDE_CHAR_SPACER')) return BLANK;
  const { c, fg, bg, extra } = cell;
  return {
    // A tab is kept in the cell where it began.
    text: (c === '\t' ? ' ' : c) + (extra?.zerowidth.join('') ?? ''),
    style: cellStyle({
      fg: colorOf(fg),
      bg: colorOf(bg),
      bold: flags.includes('BOLD'),
      faint: flags.includes('DIM'),
      italic: flags.includes('ITALIC'),
      inverse: flags.includes('INVERSE'),
      invisible: flags.includes('HIDDEN'),
      strike: flags.includes('STRIKEOUT'),
      underline: UNDERLINES.find(([flag]) => flags.includes(flag))?.[1],
      underlineColor: colorOf(extra?.underline_color ?? {}),
      link: extra?.hyperlink,
    }),
  };
}

function colorOf({ Named = '', Indexed, Spec }: Color): CellStyle['fg'] {
  if (Spec) return hexColor((Spec.r << 16) | (Spec.g << 8) | Spec.b);
  return NAMED.includes(Named) ? NAMED.indexOf(Named) : Indexed;
}
