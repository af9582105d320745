import { dropUncountedRows, paint } from './actions/lazy-paint.ts';
import { reportSize } from './actions/reply.ts';
import { resize } from './actions/resize.ts';
import { describeStep, familyOf } from './describe.ts';
import { type Grid, packGrid, unpackCell, withImage } from './grid.ts';
import { stripsOf } from './images/strips.ts';
import { Interpreter } from './interpreter.ts';
import { checkSize } from './limits.ts';
import { type Listeners, Machine } from './machine.ts';
import { isSet } from './modes/table.ts';
import { Parser, type ParserState } from './parser/parser.ts';
import { type ProfileName, PROFILES, quirksOf } from './profiles/index.ts';
import type { QuirkName, Quirks } from './quirks.ts';
import { sameState } from './same-state.ts';
import { blankRows, type Row } from './screen/row.ts';
import { Scrollback } from './screen/scrollback.ts';
import { eraseTornText } from './sized-text.ts';
import { cursorOf, stateOf } from './state.ts';
import { tagCells } from './tags.ts';
import type { Cell, Cursor, Family, GridName, StepInfo, Style, TerminalState } from './types.ts';
import { write } from './write.ts';

export interface TerminalOptions extends Listeners {
  cols?: number;
  rows?: number;
  profile?: ProfileName;
  quirks?: Partial<Quirks>;
  /** How many rows that scroll off the top are kept. */
  scrollback?: number;
  /** Whether colour queries report light on dark. Left out, the profile decides. */
  dark?: boolean;
}

const encoder = new TextEncoder();
const NO_BYTES = new Uint8Array(0);

/** A terminal's whole state, for the lab to read without the cost of `state()`. */
export let machineOf: (terminal: Terminal) => Readonly<Machine>;

/** Bytes go in, a screen comes out. Rows and columns count from 1. */
export class Terminal {
  #term!: Machine;
  #interpreter!: Interpreter;
  #parser!: Parser;
  /** The first half of a surrogate pair that ended the last string written. */
  #heldSurrogate = '';
  #stepBytes: Uint8Array = NO_BYTES;
  #stepFrom = 0;
  #stepTo = 0;
  /** The images last looked for, until anything changes, since callers ask cell by cell. */
  #lastStrips: [GridName, Grid['strips']] | null = null;

  static {
    machineOf = (terminal) => terminal.#term;
  }

  constructor(options: TerminalOptions = {}) {
    const { cols = 80, rows = 24, profile = 'default', scrollback = 1000 } = options;
    checkSize(cols, rows);
    if (!Number.isInteger(scrollback) || scrollback < 0) {
      throw new RangeError(`the scrollback must be a whole number of rows, not ${scrollback}`);
    }
    const quirks = quirksOf(profile, options.quirks);
    const listeners = { onReply: options.onReply, onResize: options.onResize };
    this.#attach(
      new Machine(cols, rows, new Scrollback(scrollback), PROFILES[profile], quirks, listeners),
    );
    this.#term.device.dark = options.dark ?? PROFILES[profile].theme.startsDark ?? false;
  }

  #attach(term: Machine): void {
    this.#term = term;
    this.#interpreter = new Interpreter(term);
    this.#parser = new Parser(this.#interpreter);
  }

  get cols(): number {
    return this.#term.cols;
  }

  get rows(): number {
    return this.#term.rows;
  }

  get altScreen(): boolean {
    return this.#term.onAlt;
  }

  /** Synchronous. No bytes make it throw, and any split of them gives the same state. */
  write(data: Uint8Array | string): void {
    const bytes = typeof data === 'string' ? this.#encode(data) : data;
    this.#lastStrips = null;
    write(this.#parser, this.#interpreter, bytes);
  }

  #encode(data: string): Uint8Array {
    const text = this.#heldSurrogate + data;
    const last = text.charCodeAt(text.length - 1);
    this.#heldSurrogate = last >= 0xd800 && last < 0xdc00 ? text.slice(-1) : '';
    return encoder.encode(this.#heldSurrogate ? text.slice(0, -1) : text);
  }

  /** Throws a RangeError past the limits, with the state unchanged. */
  resize(cols: number, rows: number): void {
    checkSize(cols, rows);
    const term = this.#term;
    const { row, cols: oldCols } = term;
    const changes = cols !== oldCols || rows !== term.rows;
    term.stepCount++;
    this.#lastStrips = null;
    paint(term);
    dropUncountedRows(term);
    resize(term, cols, rows);
    // kitty moves its images only with the rows that a lower screen pushes off.
    if (cols === oldCols && term.row < row) term.images?.shiftUp(term, row - term.row);
    // Sized text may have come back from the scrollback.
    if (term.sizedCharacters > 0) eraseTornText(term);
    if (changes && this.mode('?2048')) reportSize(term);
  }

  state(): TerminalState {
    return stateOf(this.#term);
  }

  cursor(): Cursor {
    return cursorOf(this.#term);
  }

  pen(): Style {
    return this.#term.pen.style();
  }

  /** @internal The colours that the stream changed, as in `state()`. */
  colors(): TerminalState['colors'] {
    return { ...this.#term.device.colors };
  }

  /** Whether a mode is set: `4` names an ANSI mode, `?25` a private one. */
  mode(id: string): boolean {
    return isSet(this.#term, id);
  }

  /** Throws a RangeError for a place outside the grid. */
  cell(row: number, col: number, grid: GridName = 'active'): Cell {
    const line = this.#row(row, grid);
    if (!Number.isInteger(col) || col < 1 || col > line.cols) {
      throw new RangeError(`there is no column ${col}: they count from 1 to ${line.cols}`);
    }
    const cell = unpackCell(line.cells, col - 1, col === line.cols, line.notes?.[col - 1]);
    return this.#term.images ? withImage(cell, col, this.#strips(grid).get(row - 1)) : cell;
  }

  line(row: number, grid: GridName = 'active'): string {
    return this.#row(row, grid).text();
  }

  lines(grid: GridName = 'active'): string[] {
    return this.#rows(grid).map((row) => row.text());
  }

  /** @internal A packed copy of a grid, cheap to send from a worker. */
  grid(name: GridName = 'active'): Grid {
    const rows = this.#rows(name);
    const cols = name === 'scrollback' ? this.cols : rows[0].cols;
    return packGrid(rows, cols, this.#strips(name));
  }

  /** A copy of the whole state, mid-sequence too. It has only the listeners that it is given. */
  clone(options: Listeners & { quirks?: Partial<Quirks> } = {}): Terminal {
    const { onReply, onResize } = options;
    const term = this.#term;
    const quirks = options.quirks
      ? quirksOf('xterm', { ...term.quirks, ...options.quirks })
      : term.quirks;
    const copy = new Terminal({ cols: 1, rows: 1 });
    copy.#attach(term.clone(quirks, { onReply, onResize }));
    copy.#parser.copyFrom(this.#parser);
    copy.#heldSurrogate = this.#heldSurrogate;
    return copy;
  }

  /**
   * Takes one sequence, one control or one run of text from `from` on, and returns where it ended.
   * It returns `from` only if the byte there shows that an earlier character was cut short.
   */
  step(bytes: Uint8Array, from: number, to: number = bytes.length): number {
    if (from >= to) return from;
    this.#term.beginStep();
    this.#lastStrips = null;
    this.#stepBytes = bytes;
    this.#stepFrom = from;
    return (this.#stepTo = this.#parser.advance(bytes, from, to));
  }

  /** @internal The kind of the step that `step` took last. */
  get lastFamily(): Family {
    return familyOf(this.#parser, this.#interpreter);
  }

  describeStep(): StepInfo {
    const bytes = this.#stepBytes.subarray(this.#stepFrom, this.#stepTo);
    return describeStep(this.#parser, this.#interpreter, bytes);
  }

  /** @internal The state of the DEC parser; `utf-8` in the middle of a character. */
  get parserState(): ParserState | 'utf-8' {
    return this.#parser.utf8.remaining > 0 ? 'utf-8' : this.#parser.state;
  }

  /** @internal True only if the same bytes will do the same to both, as far as their quirks agree. */
  hasSameState(other: Terminal): boolean {
    return (
      this.#parser.isAtRest() && other.#parser.isAtRest() && sameState(this.#term, other.#term)
    );
  }

  /** @internal How many of the stream's images the model has skipped, so that its screen lacks them. */
  get skippedImages(): number {
    return this.#term.skippedImages;
  }

  /** @internal The quirks that were consulted so far. Flip one and run again to learn if it mattered. */
  quirksMet(): QuirkName[] {
    return [...this.#term.quirksMet.keys()];
  }

  /**
   * @internal
   * Gives each cell a tag above 0. A tag moves with its cell through scrolling, insertion and
   * reflow, and is lost when the cell is written or erased.
   */
  tagCells({ scrollback = true }: { scrollback?: boolean } = {}): void {
    tagCells(this.#term, scrollback);
  }

  /** @internal */
  tagAt(row: number, col: number, grid: GridName = 'active'): number {
    return this.#row(row, grid).tags?.[col - 1] ?? 0;
  }

  #strips(grid: GridName): Grid['strips'] {
    const term = this.#term;
    const name = grid === 'active' ? (term.onAlt ? 'alt' : 'primary') : grid;
    if (this.#lastStrips?.[0] === name) return this.#lastStrips[1];
    this.#lastStrips = [name, stripsOf(term, term.images ? this.#rows(grid) : [], name)];
    return this.#lastStrips[1];
  }

  #rows(grid: GridName): Row[] {
    const term = this.#term;
    if (grid === 'scrollback') return term.scrollback.rows();
    const rows = grid === 'active' ? term.lines : term[grid];
    return rows.length > 0 ? rows : new Array<Row>(term.rows).fill(blankRows(term.cols, 1)[0]);
  }

  #row(row: number, grid: GridName): Row {
    const { scrollback } = this.#term;
    const rows = grid === 'scrollback' ? scrollback : this.#rows(grid);
    const line =
      Number.isInteger(row) && row >= 1 && row <= rows.length ? rows.at(row - 1) : undefined;
    if (!line) throw new RangeError(`there is no row ${row}: they count from 1 to ${rows.length}`);
    return line;
  }
}
