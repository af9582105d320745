// kitty's text sizing: a character that takes a block of cells. Each of its cells has a note that
// says which part of it the cell is. The first holds the text, and the others a space.
import { splitGraphemes } from 'unicode-segmenter/grapheme';
import { splitWide } from './actions/erase.ts';
import { index, scrollUp } from './actions/scroll.ts';
import { insertCells } from './actions/shift.ts';
import { type Machine, NO_CHARACTER } from './machine.ts';
import { BLANK, EMPTY_NOTE, FLAG_SHIFT, TAIL } from './screen/cell.ts';
import type { Row } from './screen/row.ts';
import { makesEmoji } from './unicode/clusters.ts';
import { charWidth } from './unicode/width.ts';

/** What the cells of one character share. */
export interface SizedCharacter {
  readonly text: string;
  readonly cols: number;
  readonly rows: number;
  /** The share of the block's height and width that the text fills. */
  readonly fraction: number;
  /** How much of the spare room is left of the text, and above it: 0, a half or 1. */
  readonly alignX: number;
  readonly alignY: number;
}

export interface SizedPart {
  readonly character: SizedCharacter;
  readonly x: number;
  readonly y: number;
}

export type Sizing = Record<'s' | 'w' | 'n' | 'd' | 'v' | 'h', number>;

const SPACE = 0x20;
const MAX_SCALE = 7;
const IN_ONE_ROW = ['EL', 'ECH', 'ICH', 'DCH'];
const ALIGNMENTS = [0, 1, 0.5, 0];
/** kitty keeps so many code points in a cell. */
const MAX_CODES = 24;

/** Null if a key or a value is wrong. kitty clamps what is too large. */
export function readSizing(text: string): Sizing | null {
  const sizing: Sizing = { s: 1, w: 0, n: 0, d: 0, v: 0, h: 0 };
  const most: Sizing = { s: MAX_SCALE, w: 7, n: 15, d: 15, v: 3, h: 3 };
  for (const pair of text === '' ? [] : text.replace(/:$/, '').split(':')) {
    if (!/^[swndvh]=\d{1,10}$/.test(pair)) return null;
    const key = pair[0] as keyof Sizing;
    sizing[key] = Math.min(Number(pair.slice(2)), most[key]);
  }
  return { ...sizing, s: sizing.s || 1 };
}

function widthOf(cluster: string): number {
  const [base, ...rest] = Array.from(cluster, (each) => each.codePointAt(0)!);
  return rest.some((code) => makesEmoji(base, code)) ? 2 : charWidth(base);
}

export function printSized(term: Machine, { s, w, n, d, v, h }: Sizing, sent: string): void {
  const all = sent.replace(/\p{Cc}/gu, '');
  const looks = {
    fraction: n > 0 && n < d ? n / d : 1,
    alignX: ALIGNMENTS[h],
    alignY: ALIGNMENTS[v],
  };
  for (const part of w > 0 && all !== '' ? [all] : splitGraphemes(all)) {
    const text = [...part].slice(0, MAX_CODES).join('');
    const cols = s * (w || widthOf(text));
    if (cols > term.cols || s > term.bottom - term.top + 1) {
      term.remark = 'a character was larger than the screen and was dropped';
    } else if (cols > 0) {
      placeSized(term, { text, cols, rows: s, ...looks });
    }
  }
}

function placeSized(term: Machine, character: SizedCharacter): void {
  const { text, cols, rows } = character;
  makeRoom(term, cols);
  const missing = term.row <= term.bottom ? term.row + rows - 1 - term.bottom : 0;
  for (let n = 0; n < missing; n++) scrollUp(term, 1);
  if (missing > 0) term.row -= missing;

  const { col, pen } = term;
  const code = text.codePointAt(0)!;
  const marks = text.slice(String.fromCodePoint(code).length);
  // One or two cells at the usual size are an ordinary character, whatever its width would be.
  const isPlain = rows === 1 && cols <= 2 && character.fraction === 1;
  for (let y = 0; y < Math.min(rows, term.rows - term.row); y++) {
    const line = term.lines[term.row + y];
    if (term.modes.insert) insertCells(term, line, col, cols);
    clearSpan(term, term.row + y, col, cols);
    splitWide(term, line, col);
    splitWide(term, line, col + cols);
    line.fill(
      col,
      col + cols,
      (isPlain ? TAIL : SPACE) | (pen.flags << FLAG_SHIFT),
      pen.fg,
      pen.bg,
    );
    if (y === 0) line.setCode(col, code);
    for (let x = 0; x < cols; x++) {
      const note = { ...(pen.note ?? EMPTY_NOTE), marks: x + y === 0 ? marks : '' };
      if (isPlain) line.written(col + x, col + x + 1, note.marks ? note : pen.note);
      else line.written(col + x, col + x + 1, { ...note, sized: { character, x, y } });
    }
  }
  if (!isPlain) term.hasSizedText = true;
  if (!isPlain) term.sizedCharacters++;
  term.pendingWrap = col + cols === term.cols;
  term.col = Math.min(col + cols, term.cols - 1);
  term.printedUpTo(col + cols - 1);
  term.lastChar = NO_CHARACTER;
  if (term.modes.insert) eraseTornText(term);
}

function partAt(line: Row | undefined, col: number): SizedPart | undefined {
  return line && col < line.cols ? line.notes?.[col]?.sized : undefined;
}

/** Moves the cursor to where so many cells are free. Text skips the lower rows of sized characters. */
export function makeRoom(term: Machine, width: number): void {
  if (width > term.cols) return;
  const isBlocked = (from: number): boolean => {
    for (let col = from; col < from + width; col++) if (partAt(term.line, col)?.y) return true;
    return false;
  };
  let col = term.col + Number(term.pendingWrap);
  for (let wrapped = 0; ; wrapped++) {
    while (col + width <= term.cols && isBlocked(col)) col++;
    if (col + width <= term.cols) break;
    const wraps = term.modes.autowrap || isBlocked(term.cols - width);
    // Below the bottom margin, or beside a side margin, wrapping may never reach a free row.
    if (!wraps || wrapped > term.rows) {
      col = term.cols - width;
      break;
    }
    term.line.wrapped = true;
    term.pendingWrap = false;
    index(term);
    if (term.top > 0 || term.bottom < term.rows - 1) eraseTornText(term);
    col = 0;
  }
  term.col = col;
  term.pendingWrap = false;
  if (!term.modes.insert) clearSpan(term, term.row, col, width);
}

/** A character that is overwritten anywhere but in its first column leaves spaces. */
function clearSpan(term: Machine, row: number, from: number, width: number): void {
  for (let col = from; col < from + width; col++) {
    const part = partAt(term.lines[row], col);
    if (part) eraseCharacter(term, row, col, part, part.x > 0 ? SPACE : BLANK);
  }
}

function eraseCharacter(
  term: Machine,
  row: number,
  col: number,
  part: SizedPart,
  code: number,
): void {
  everyCell(term, row, col, part, (line, at) => {
    if (line && partAt(line, at)?.character === part.character) line.setCode(at, code);
    return true;
  });
}

/** Visits the places that the character of this part should have. Off the screen there is no row. */
function everyCell(
  term: Machine,
  row: number,
  col: number,
  { character, ...own }: SizedPart,
  visit: (line: Row | undefined, col: number, x: number, y: number) => boolean,
): boolean {
  for (let y = 0; y < character.rows; y++) {
    for (let x = 0; x < character.cols; x++) {
      if (!visit(term.lines[row - own.y + y], col - own.x + x, x, y)) return false;
    }
  }
  return true;
}

/**
 * Erases each character that has lost a cell, or whose cells have moved apart. Looking after a step
 * spares every control that erases or moves cells from knowing of them. Scrolling may leave a part
 * of one at the screen's edge; IL may not, and DL also takes those that move up to the cursor's row.
 */
export function eraseTornText(term: Machine, after = ''): void {
  const whole = new Set<SizedCharacter>();
  const reach = IN_ONE_ROW.includes(after) ? MAX_SCALE : Infinity;
  term.lines.forEach((line, row) => {
    if (Math.abs(row - term.row) >= reach) return;
    for (let col = 0; line.notes && col < line.cols; col++) {
      const part = partAt(line, col);
      if (!part || whole.has(part.character)) continue;
      const isWhole = everyCell(term, row, col, part, (other, at, x, y) => {
        const found = partAt(other, at);
        if (!other) return after !== 'IL' || y < part.y;
        if (after === 'DL' && other === term.line && part.character.rows > 1) return false;
        return found?.character === part.character && found.x === x && found.y === y;
      });
      if (isWhole) whole.add(part.character);
      else eraseCharacter(term, row, col, part, BLANK);
    }
  });
  if (reach === Infinity) term.hasSizedText = whole.size > 0;
}
