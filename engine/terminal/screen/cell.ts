import type { Tile } from '../images/sixel.ts';
import { hexColor } from '../palette.ts';
import type { SizedPart } from '../sized-text.ts';
import type { Color, Hyperlink, Style, UnderlineStyle } from '../types.ts';

// A cell is three 32-bit words: its content (a code point, with the flags above it), then its
// foreground and its background.
export const WORDS = 3;
export const CODE_MASK = 0x1fffff;
export const FLAG_SHIFT = 21;

// Control codes are never printed, so they can stand for cells without a character.
export const BLANK = 0;
/** A blank that xterm's checksum counts as a space. */
export const COUNTED_BLANK = 1;
/** The right half of a wide character. */
export const TAIL = 2;
export const SPACE = 0x20;

export const BOLD = 1 << 0;
export const FAINT = 1 << 1;
export const ITALIC = 1 << 2;
export const UNDERLINE = 1 << 3;
export const DOUBLE_UNDERLINE = 1 << 4;
export const BLINK = 1 << 5;
export const INVERSE = 1 << 6;
export const INVISIBLE = 1 << 7;
export const STRIKE = 1 << 8;
export const OVERLINE = 1 << 9;
export const PROTECTED = 1 << 10;

export const DEFAULT_COLOR = 0;
export const INDEXED = 1 << 8;
export const DIRECT = 1 << 24;

/** Properties that are too rare to store in every cell. Notes are shared, so they never change. */
export interface Note {
  /** The code points after the first. */
  readonly marks: string;
  readonly link: Hyperlink | null;
  readonly underlineColor: number;
  readonly underlineShape: Exclude<UnderlineStyle, 'single' | 'double'> | null;
  /** The part of a sixel image that covers the cell. */
  readonly tile?: Tile;
  /** Set in each cell of a character that OSC 66 sized. */
  readonly sized?: SizedPart;
}

export const EMPTY_NOTE: Note = {
  marks: '',
  link: null,
  underlineColor: DEFAULT_COLOR,
  underlineShape: null,
};

export function unpackColor(color: number): Color {
  if (color === DEFAULT_COLOR) return null;
  return color & DIRECT ? hexColor(color & 0xffffff) : color & 0xff;
}

export function unpackStyle(flags: number, fg: number, bg: number, note: Note = EMPTY_NOTE): Style {
  const single = flags & UNDERLINE ? (note.underlineShape ?? 'single') : false;
  return {
    fg: unpackColor(fg),
    bg: unpackColor(bg),
    bold: (flags & BOLD) !== 0,
    faint: (flags & FAINT) !== 0,
    italic: (flags & ITALIC) !== 0,
    underline: flags & DOUBLE_UNDERLINE ? 'double' : single,
    underlineColor: unpackColor(note.underlineColor),
    blink: (flags & BLINK) !== 0,
    inverse: (flags & INVERSE) !== 0,
    invisible: (flags & INVISIBLE) !== 0,
    strike: (flags & STRIKE) !== 0,
    overline: (flags & OVERLINE) !== 0,
    protected: (flags & PROTECTED) !== 0,
    link: note.link && { ...note.link },
  };
}

export function cellText(content: number, note: Note | undefined): string {
  const code = content & CODE_MASK;
  return code <= TAIL ? '' : String.fromCodePoint(code) + (note?.marks ?? '');
}
