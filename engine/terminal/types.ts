// The plain data that a terminal hands out. Rows and columns count from 1.

export interface Size {
  cols: number;
  rows: number;
}

/** `null` is the default colour, a number is a palette index, a string is `#rrggbb`. */
export type Color = null | number | string;

export type UnderlineStyle = 'single' | 'double' | 'curly' | 'dotted' | 'dashed';

export interface Hyperlink {
  uri: string;
  id: string;
}

export interface Style {
  fg: Color;
  bg: Color;
  bold: boolean;
  faint: boolean;
  italic: boolean;
  underline: false | UnderlineStyle;
  underlineColor: Color;
  blink: boolean;
  inverse: boolean;
  invisible: boolean;
  strike: boolean;
  overline: boolean;
  protected: boolean;
  link: Hyperlink | null;
}

export interface Cell extends Style {
  /** Empty in a cell that was erased or never written, and in the right half of a wide character. */
  text: string;
  /** 2 for a wide character, 0 for its right half. */
  width: 0 | 1 | 2;
  /** False if the cell was erased or never written; a printed space is written. */
  written: boolean;
  /** Set where an image covers the cell. */
  image?: ImagePlace['protocol'];
  /** Set in each cell of a character that OSC 66 sized: its text, and the cells that it takes. */
  sized?: Size & { text: string };
}

/** An image and all its cells. Once its top has scrolled off the screen, `row` is below 1. */
export interface ImagePlace extends Size {
  row: number;
  col: number;
  protocol: 'sixel' | 'kitty';
  /** In pixels, as it was sent. */
  width: number;
  height: number;
  /** For a kitty image: its id, that of its placement, and its z-index. Each is 0 unless given. */
  id?: number;
  placement?: number;
  z?: number;
}

/** Where a shell marked the start of a prompt, a command line or its output, or a command's end. */
export interface ShellMark {
  row: number;
  col: number;
  kind: 'prompt' | 'command' | 'output' | 'end';
  /** The exit status that came with an end. */
  status?: number;
}

export type ScreenName = 'primary' | 'alt';

/** A screen by name, the one that is shown, or the rows that scrolled off (oldest first). */
export type GridName = ScreenName | 'active' | 'scrollback';

export type LineSize = 'single' | 'double-width' | 'double-top' | 'double-bottom';

export interface Cursor {
  row: number;
  col: number;
  pendingWrap: boolean;
  visible: boolean;
  shape: 'block' | 'underline' | 'bar';
  blink: boolean;
}

export interface SavedCursor {
  row: number;
  col: number;
  pendingWrap: boolean;
  originMode: boolean;
  pen: Style;
  sgr: string;
}

export interface TerminalState extends Size {
  /** One string for each row, without trailing blanks; a wide character appears once. */
  lines: string[];
  altScreen: boolean;
  /** The mode through which the alternate screen was entered. */
  altMode: 47 | 1047 | 1049 | null;
  cursor: Cursor;
  pen: Style;
  /** The pen as SGR parameters, such as `1;31`; `0` for the default pen. */
  sgr: string;
  /** `mode1049` is used only under the quirk that gives that mode a slot of its own. */
  savedCursors: Record<ScreenName | 'mode1049', SavedCursor | null>;
  margins: { top: number; bottom: number; left: number; right: number };
  /** Every known mode by its id: `4` for an ANSI mode, `?25` for a private one. */
  modes: Record<string, boolean>;
  tabs: number[];
  /** The names of the sets in G0 to G3, and which of them stand in the left and right halves. */
  charsets: { sets: string[]; left: number; right: number };
  /** The rows that continue on the next one. */
  wrappedRows: number[];
  /** The images of which a part is on the screen that is shown, from the top. */
  images: ImagePlace[];
  /** The marks of OSC 133 and 633 on that screen. */
  shellMarks: ShellMark[];
  /** How many rows the scrollback holds. */
  scrollback: number;
  title: string;
  iconName: string;
  /** 1 for VT100 to 4 for VT420; 0 in VT52 mode. */
  level: number;
  eightBitReplies: boolean;
  keyboard: {
    kittyFlags: number;
    modifyOtherKeys: number;
    /** Set where keys without any flag are not sent as in xterm. */
    legacy?: 'kitty';
    /** Set where the wheel sends arrows on the alternate screen without mode 1007: how many. */
    wheelArrows?: number;
  };
  /** The size of a cell, as the profile has it. */
  cellPixels: { width: number; height: number };
  /** Colours that the stream changed, as `#rrggbb`, by palette index or by name (`foreground`). */
  colors: Record<string, string>;
  /** What OSC 52 copied last, to any of the model's own selections, in base64. */
  clipboard: string;
  /** The last folder reported by OSC 7. */
  directory: string;
}

/** What the parser made of a step's bytes. */
export type Syntax =
  | 'text'
  | 'control'
  | 'esc'
  | 'csi'
  | 'osc'
  | 'dcs'
  | 'apc'
  | 'pm'
  | 'sos'
  /** Bytes that are not UTF-8; they print as U+FFFD. */
  | 'invalid'
  /** A sequence that breaks the syntax, or that CAN, SUB or ESC cut off. */
  | 'malformed'
  /** The bytes ended inside a sequence or a character; the next step goes on with it. */
  | 'incomplete';

/** The kind of a step: the editor, the trace and the timeline colour by it. */
export type Family =
  | 'text'
  | 'cursor'
  | 'erase'
  | 'lines'
  | 'margins'
  | 'modes'
  | 'screens'
  | 'rendition'
  | 'charsets'
  | 'reports'
  | 'rectangles'
  | 'osc'
  | 'device'
  | 'unknown';

export interface StepInfo {
  syntax: Syntax;
  family: Family;
  /** The `id` of the entry in the control table; `null` for text and for what is not known. */
  control: string | null;
  /** `CUP`; empty where `control` is `null`. */
  mnemonic: string;
  name: string;
  /** The sequence as a specification writes it: `CSI ? 1049 h`. Empty for text. */
  notation: string;
  /** What it did here, after clamping. It may quote the stream, with control bytes escaped. */
  meaning: string;
  /** The numeric parameters as sent; -1 for one left out. */
  params: number[];
  /** The ids of the modes that it sets, resets, saves or asks for. */
  modes: string[];
  /** Why the terminal did nothing, or what it clamped or dropped. */
  remark: string | null;
  /** The quirks that decided something in this step. */
  quirks: string[];
}

/** An entry of the control table, as hovers, completions and the reference need it. */
export interface ControlDoc {
  /** Unique, and safe in an address: `CUP`, `OSC-8`. */
  id: string;
  mnemonic: string;
  name: string;
  family: Family;
  syntax: Syntax;
  /** `CSI row ; column H` */
  notation: string;
  /** What is sent before and after the parameters: `\x1b[` and `H`. */
  opening: string;
  closing: string;
  params: ParamDoc[];
  /** What it does, whatever the parameters. */
  summary: string;
  /** Where it is specified. */
  source: string;
  /** Bytes that show it on a 20x5 screen. */
  example: string;
  quirks: string[];
}

export interface ParamDoc {
  name: string;
  /** What a missing parameter means, in words or as a number. */
  default: string;
  /** The meaning of each value, for a parameter that selects. */
  values?: Record<string, string>;
}

export interface ModeDoc {
  /** `4` or `?25` */
  id: string;
  mnemonic: string;
  name: string;
  /** What setting and resetting it do, each as a phrase: `show the cursor`. */
  set: string;
  reset: string;
  initial: boolean;
  source: string;
  quirks: string[];
}

export interface QuirkDoc {
  name: string;
  /** What happens with the switch on, and with it off. Off is what xterm does. */
  on: string;
  off: string;
  /** What happens with each further value, by its name. Most quirks have none. */
  values: Record<string, string>;
}
