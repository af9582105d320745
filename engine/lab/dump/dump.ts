// What a terminal shows, as plain JSON. A field that a terminal cannot give is left out.
import type { Cursor, LineSize, Size, Style, UnderlineStyle } from '../../terminal/types.ts';

/** Only so many of the newest rows of a scrollback are dumped and compared. */
export const SCROLLBACK_ROWS = 1000;

/** Of a flood of replies, only so many bytes are compared. */
export const MOST_REPLIES = 1 << 20;

export const STYLE_FIELDS = [
  'fg',
  'bg',
  'bold',
  'faint',
  'italic',
  'underline',
  'blink',
  'inverse',
  'invisible',
  'strike',
  'overline',
  'underlineStyle',
  'underlineColor',
  'link',
] as const;

export type StyleField = (typeof STYLE_FIELDS)[number];

type ColorField = 'fg' | 'bg' | 'underlineColor';

/** The fields of a style that are not the default. `underline` is true for every kind of it. */
export type CellStyle = Partial<
  Pick<Style, ColorField> &
    Record<Exclude<StyleField, ColorField | 'underlineStyle'>, true> & {
      underlineStyle: Exclude<UnderlineStyle, 'single'>;
    }
>;

export interface CellPlace {
  row: number;
  col: number;
}

/** Cells in a row that share a style other than the default. */
export interface StyleRun {
  row: number;
  col: number;
  length: number;
  style: CellStyle;
}

export interface DumpStyles {
  /** The fields that this terminal can give; the others are never compared. */
  fields: readonly StyleField[];
  /** Set where it gives the style of characters, and not of blanks. */
  textOnly?: true;
  /** Set where it gives the styles on the screen, and not those in the scrollback. */
  screenOnly?: true;
  runs: StyleRun[];
}

/** The screen's rows count from 1, and the scrollback's from -1, which is its newest. */
export interface ScreenDump extends Size {
  /** One string for each row, without trailing blanks; a wide character appears once. */
  lines: string[];
  /** Set where the text is not known, as for a probed terminal. `lines` is then empty. */
  noText?: true;
  /** From the corner of the screen. A pending wrap counts as the last column. */
  cursor: CellPlace;
  /** The rows above the screen, like `lines`, the oldest first. */
  scrollback?: string[];
  /**
   * The text of each column, for the rows whose characters are not plainly one column each. The
   * right half of a wide character is empty.
   */
  cells?: Record<number, string[]>;
  styles?: DumpStyles;
  cursorVisible?: boolean;
  cursorShape?: Cursor['shape'];
  /** Whether the whole screen is drawn in reverse video. */
  reverseVideo?: boolean;
  /** The rows of the screen that are drawn larger than usual. */
  lineSizes?: Record<number, LineSize>;
  /**
   * The colours that the script has set, as `#rrggbb`: by palette index, or as `foreground`,
   * `background` and `cursor`.
   */
  colors?: Record<string, string>;
  /** How many images the script drew that this dump knows of and does not hold. */
  skippedImages?: number;
  /** Set if the script drew text in another size (OSC 66). The dump holds the text, not the size. */
  sizedText?: true;
  /** The answers to the script's queries, one character for each byte. */
  replies?: string;
}

export interface DumpCell {
  /** A space for a blank; empty for the right half of a wide character. */
  text: string;
  style: CellStyle;
}

export const BLANK: DumpCell = { text: ' ', style: {} };

/** Keeps the fields that are not the default. `underline` may name its kind. */
export function cellStyle(style: Partial<Record<StyleField, unknown>>): CellStyle {
  const kept: Record<string, unknown> = {};
  for (const field of STYLE_FIELDS) {
    const value = style[field];
    if (field === 'fg' || field === 'bg' || field === 'underlineColor') {
      if (value !== null && value !== undefined) kept[field] = value;
    } else if (field === 'underlineStyle') {
      const kind = style.underline;
      if (typeof kind === 'string' && kind !== 'single') kept[field] = kind;
    } else if (value) {
      kept[field] = true;
    }
  }
  return kept;
}

export function sameStyle(a: CellStyle, b: CellStyle): boolean {
  return a === b || STYLE_FIELDS.every((field) => a[field] === b[field]);
}
