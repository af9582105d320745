import { type CharsetState, INITIAL_CHARSETS } from './charsets.ts';
import { type Device, initialDevice } from './device.ts';
import type { ImageStore } from './images/store.ts';
import { SIZE_LIMITS } from './limits.ts';
import { ModeFlags } from './modes/flags.ts';
import type { Dialect } from './parser/parser.ts';
import type { Profile } from './profiles/profile.ts';
import type { QuirkName, Quirks, QuirkValue } from './quirks.ts';
import { Pen } from './screen/pen.ts';
import { newScreen, type Row } from './screen/row.ts';
import type { Scrollback } from './screen/scrollback.ts';
import type { LineSize, Size, TerminalState } from './types.ts';

export interface Listeners {
  onReply?: (bytes: Uint8Array) => void;
  /** Called after the stream itself has resized the terminal. */
  onResize?: (size: Size) => void;
}

/** What DECSC keeps. It never changes once it is made. */
export interface Saved {
  readonly row: number;
  readonly col: number;
  readonly pendingWrap: boolean;
  readonly origin: boolean;
  readonly pen: Pen;
  readonly charsets: CharsetState;
  /** What only some terminals restore: see the quirk decsc-saves-more. */
  readonly autowrap: boolean;
  readonly reverseVideo: boolean;
  readonly cursorStyle: number;
  /** How many rows of the scrollback stood above the screen. */
  readonly above: number;
}

/** What the hidden screen had when it was left. It never changes once it is made. */
export interface Parked {
  readonly row: number;
  readonly top: number;
  readonly bottom: number;
  readonly tabs: Uint8Array;
}

export type SavedSlot = keyof TerminalState['savedCursors'];

export const NO_CHARACTER = -1;

const QUIRKS_WITH_FIELDS: QuirkName[] = ['emoji-join', 'eight-bit-input', 'reflow'];

export function initialTabs(): Uint8Array {
  const tabs = new Uint8Array(SIZE_LIMITS.cols);
  for (let col = 0; col < tabs.length; col += 8) tabs[col] = 1;
  return tabs;
}

/**
 * All that a terminal remembers. It has no rules of its own: actions and controls change it.
 * Rows and columns count from 0, and margins include their ends.
 */
export class Machine {
  primary: Row[] = [];
  /** Empty until it is first shown. */
  alt: Row[] = [];
  /** The one of the two that is shown. */
  lines: Row[] = this.primary;
  /** How many rows went into the scrollback since xterm would last have painted. */
  unpaintedRows = 0;
  altMode: TerminalState['altMode'] = null;
  parked: Parked | null = null;

  row = 0;
  col = 0;
  /** The last column was written. With autowrap on, the next character starts a new row. */
  pendingWrap = false;
  /** The cursor has not moved since a character was printed at `lastRow`, `lastCol`. */
  afterText = false;
  lastRow = 0;
  lastCol = 0;
  /** The character that REP repeats; anything but text forgets it. */
  lastChar = NO_CHARACTER;
  /** The same, but no control forgets it. */
  lastPrinted = NO_CHARACTER;
  /** The size of the row that the present run of text wrapped from, if this row has another. */
  wrappedFrom: LineSize | null = null;
  pen = new Pen();
  saved: Record<SavedSlot, Saved | null> = { primary: null, alt: null, mode1049: null };

  top = 0;
  bottom = 0;
  left = 0;
  right = 0;
  tabs = initialTabs();
  modes = new ModeFlags();
  charsets = INITIAL_CHARSETS;
  dialect: Dialect = 'ansi';
  /** The kind of protection that was asked for last; it decides which erasures respect it. */
  protection: 'none' | 'dec' | 'iso' = 'none';
  device: Device = initialDevice();
  /** Null until the first image command, so that scrolling need only look at this. */
  images: ImageStore | null = null;
  /** Whether the screen that is shown may hold sized text, which printing and erasing must then look out for. */
  hasSizedText = false;

  /** Why the current step did less than it asked for. */
  remark: string | null = null;
  /** Whether it did nothing at all, for that reason. */
  ignored = false;
  /** For a sequence of modes: why it did nothing to some, by their place in it. */
  ignoredModes: Readonly<Record<number, string>> | null = null;
  /** The state before the current step, for its explanation. Only `beginStep` sets these. */
  rowBefore = 0;
  colBefore = 0;
  wrapBefore = false;
  altBefore = false;
  /** For each quirk that was consulted, the last step in which it was. */
  quirksMet = new Map<QuirkName, number>();
  /** The same, for `peek`. */
  quirksPeeked: Readonly<Partial<Record<QuirkName, number>>> = {};
  stepCount = 0;
  /** How many of each the stream has brought. */
  skippedImages = 0;
  drawnImages = 0;
  cellsPrinted = 0;
  wholeErasures = 0;
  sizedCharacters = 0;
  // These quirks are needed so often that they have fields.
  readonly alwaysJoinsClusters: boolean;
  readonly eightBitInput: boolean;
  readonly reflows: Quirks['reflow'];

  constructor(
    public cols: number,
    public rows: number,
    public scrollback: Scrollback,
    readonly profile: Profile,
    /** Read these only for words, or where `quirk` was just asked: see `hasRead`. */
    readonly quirks: Quirks,
    readonly listeners: Listeners,
  ) {
    this.eightBitInput = quirks['eight-bit-input'];
    this.reflows = quirks.reflow;
    this.alwaysJoinsClusters = quirks['emoji-join'] === 'all-clusters';
    this.lines = this.primary = newScreen(cols, rows);
    this.resetMargins();
  }

  get onAlt(): boolean {
    return this.altMode !== null;
  }

  joinsClusters(): boolean {
    return this.modes.graphemes || this.alwaysJoinsClusters;
  }

  /** The cursor's row. */
  get line(): Row {
    return this.lines[this.row];
  }

  /** Asks for a quirk, and notes that it was asked. Ask only where the answer can matter. */
  quirk<Name extends QuirkName>(name: Name): Quirks[Name] {
    this.quirksMet.set(name, this.stepCount);
    return this.quirks[name];
  }

  /** Reads a quirk in a case that is no reason to name it to the user. */
  peek<Name extends QuirkName>(name: Name): Quirks[Name] {
    if (this.quirksPeeked[name] !== this.stepCount)
      this.quirksPeeked = { ...this.quirksPeeked, [name]: this.stepCount };
    return this.quirks[name];
  }

  /** False if no step since `stepCount` was `since` could have gone otherwise with another value. */
  hasRead(name: QuirkName, since: number): boolean {
    if (QUIRKS_WITH_FIELDS.includes(name)) return true;
    return Math.max(this.quirksMet.get(name) ?? 0, this.quirksPeeked[name] ?? 0) > since;
  }

  /** Whether this quirk takes a control or mode away, which the values in `kept` do not. */
  lacks(name: QuirkName, kept?: readonly QuirkValue[]): boolean {
    const value = this.quirk(name);
    return value !== false && !kept?.includes(value);
  }

  beginStep(): void {
    this.stepCount++;
    this.remark = this.ignoredModes = null;
    this.ignored = false;
    this.rowBefore = this.row;
    this.colBefore = this.col;
    this.wrapBefore = this.pendingWrap;
    this.altBefore = this.onAlt;
  }

  /** Notes why the current sequence does nothing. */
  ignore(reason: string): void {
    this.remark = reason;
    this.ignored = true;
  }

  /** False while each byte above 0x7F is a character of its own. */
  readsUtf8(): boolean {
    const isPlain = this.charsets.rightIsPlain || this.quirk('national-sets-always');
    return isPlain && !this.modes.national && !this.eightBitInput;
  }

  /** Every movement calls this: it cancels a pending wrap and ends the run of text. */
  cancelWrap(): void {
    this.pendingWrap = false;
    this.afterText = false;
  }

  /** Notes that a character was just printed, up to this column of the cursor's row. */
  printedUpTo(col: number): void {
    this.afterText = true;
    this.lastRow = this.row;
    this.lastCol = col;
    // Text above the rows that scrolled in makes xterm paint.
    if (this.row < this.bottom - this.unpaintedRows) this.unpaintedRows = 0;
  }

  resetMargins(): void {
    this.top = this.left = 0;
    this.bottom = this.rows - 1;
    this.right = this.cols - 1;
  }

  hasSideMargins(): boolean {
    return this.left > 0 || this.right < this.cols - 1;
  }

  inRegionRows(): boolean {
    return this.row >= this.top && this.row <= this.bottom;
  }

  inRegionCols(): boolean {
    return this.col >= this.left && this.col <= this.right;
  }

  clone(quirks: Quirks, listeners: Listeners): Machine {
    const copy = new Machine(1, 1, this.scrollback, this.profile, quirks, listeners);
    const primary = this.primary.map((row) => row.clone());
    const alt = this.alt.map((row) => row.clone());
    return Object.assign(copy, this, {
      primary,
      alt,
      lines: this.onAlt ? alt : primary,
      scrollback: this.scrollback.clone(),
      pen: this.pen.clone(),
      saved: { ...this.saved },
      tabs: this.tabs.slice(),
      modes: this.modes.clone(),
      device: { ...this.device },
      images: this.images?.clone() ?? null,
      quirksMet: new Map(this.quirksMet),
      quirks,
      eightBitInput: copy.eightBitInput,
      reflows: copy.reflows,
      alwaysJoinsClusters: copy.alwaysJoinsClusters,
      listeners,
    });
  }
}
