import type { CharsetState } from './charsets.ts';
import type { ModeField } from './modes/flags.ts';
import type { Pen } from './screen/pen.ts';
import type { Cursor } from './types.ts';

export interface Titles {
  readonly title: string;
  readonly iconName: string;
}

/** The colours that differ from the initial ones, as `#rrggbb`, by palette index or by name. */
export type ColorChanges = Readonly<Record<string, string>>;

/** What VT52 mode sets aside. */
export interface AnsiState {
  readonly modes: readonly ModeField[];
  readonly pen: Pen;
  readonly charsets: CharsetState;
  readonly sideMargins: readonly [left: number, right: number];
}

/** The state that seldom changes. A field is replaced, never edited, so a copy can be shallow. */
export interface Device {
  /** 1 for VT100 to 4 for VT420; 0 in VT52 mode. */
  level: number;
  eightBitReplies: boolean;
  beforeVt52: AnsiState | null;
  cursorShape: Cursor['shape'];
  /** Whether DECSCUSR 0 changed the cursor last. Programs send it to restore the user's cursor. */
  usersCursor: boolean;
  /** The parameter of the last DECSCUSR. */
  cursorStyle: number;
  /** Mode 12 as it was last set by its number. DECSCUSR and the resets leave this alone. */
  blinkMode: boolean;
  titles: Titles;
  titleStack: readonly Titles[];
  /** Bit 0: titles are set in hexadecimal. Bit 1: they are reported so. */
  titleModes: number;
  /** Whether colour queries report the profile's dark theme. */
  dark: boolean;
  colors: ColorChanges;
  colorStack: readonly (ColorChanges | undefined)[];
  colorStackTop: number;
  /** The highest that a plain push has raised the top. */
  colorStackPeak: number;
  penStack: readonly { pen: Pen; parts: readonly number[] }[];
  /** By the mode's id, what XTSAVE kept. */
  savedModes: Readonly<Record<string, boolean>>;
  /** Whether DECCARA and DECRARA take a rectangle rather than a stretch of text. */
  rectangularExtent: boolean;
  checksumOptions: number;
  /** xterm's key modifier resources, by number; 4 is modifyOtherKeys. */
  keyModifiers: readonly number[];
  /** The kitty keyboard flags of each screen, the current ones last. */
  kittyStacks: Readonly<Record<'primary' | 'alt', readonly number[]>>;
  /** In base64: what was copied last, and what each selection holds, by its letter in OSC 52. */
  clipboard: string;
  selections: Readonly<Record<string, string | undefined>>;
  /** While a copy by OSC 5522 goes on: what its reply will end with. */
  clipboardWrite: string | null;
  directory: string;
  /** Whether the shell that marked the last prompt draws it again after a resize. */
  redrawsPrompt: boolean;
}

export function initialDevice(): Device {
  return {
    level: 4,
    eightBitReplies: false,
    beforeVt52: null,
    cursorShape: 'block',
    usersCursor: false,
    cursorStyle: 0,
    blinkMode: false,
    titles: { title: '', iconName: '' },
    titleStack: [],
    titleModes: 0,
    dark: false,
    colors: {},
    colorStack: [],
    colorStackTop: 0,
    colorStackPeak: 0,
    penStack: [],
    savedModes: {},
    rectangularExtent: false,
    checksumOptions: 0,
    keyModifiers: [0, 2, 2, 0, 0, 0],
    kittyStacks: { primary: [0], alt: [0] },
    clipboard: '',
    selections: {},
    clipboardWrite: null,
    directory: '',
    redrawsPrompt: false,
  };
}
