import { BRITISH, type Charset, LATIN_1 } from '../charsets.ts';
import { type Machine, NO_CHARACTER } from '../machine.ts';
import { DEFAULT_COLOR, ERASED_COUNTED, FLAG_SHIFT, TAIL, WORDS } from '../screen/cell.ts';
import type { Row } from '../screen/row.ts';
import { charWidth } from '../unicode/width.ts';
import { joinCharacter } from './combine.ts';
import { splitWide } from './erase.ts';
import { notesFullRow, place } from './place.ts';

/** The first code point that can join another: U+00A9, the first emoji outside ASCII. */
const FIRST_JOINING = 0xa9;
const DEL = 0x7f;

/** The rule for printing one character. */
export function printSlowly(term: Machine, code: number): void {
  if (code >= FIRST_JOINING && joinCharacter(term, code)) return;
  if (term.dialect === 'vt52' && code >= 0x80 && code <= 0xff) return;
  const sent = term.dialect === 'vt52' ? code & 0x7f : code;
  const shown = translate(term, sent);
  if (term.charsets.singleShift) term.charsets = term.charsets.with({ singleShift: 0 });
  if (shown >= 0x20 && shown !== DEL) place(term, shown, charWidth(shown));
  term.lastChar = sent;
}

/** REP. Once every row that is kept has been filled, further full rows change nothing. */
export function repeatCharacter(term: Machine, code: number, count: number): void {
  const rowsKept = 2 * term.rows + (term.hasSideMargins() ? 0 : term.scrollback.limit) + 2;
  let rowsFilled = 0;
  let inRow = 0;
  for (let left = count; left > 0; left--) {
    const { col, pendingWrap: wasPending } = term;
    term.lastChar = NO_CHARACTER;
    print(term, code);
    inRow++;
    if (term.col > col || (term.pendingWrap && inRow > 1 && !wasPending)) continue;
    if (++rowsFilled > rowsKept) left = 1 + ((left - 1) % inRow);
    inRow = 0;
  }
}

/** The character that the sets in use give for a code. */
function translate(term: Machine, code: number): number {
  const { sets, left, right, singleShift } = term.charsets;
  if (code > 0xff) return code;
  const set = resolveBritish(term, sets[code < 0x80 ? singleShift || left : right]);
  if (set.glyphs === null) return code;
  const position = code & 0x7f;
  if (position > 0x20 && position < DEL) return set.glyphs.charCodeAt(position - 0x21);
  return set === LATIN_1 ? position | 0x80 : position;
}

/** Both sets have the designator `A`, and xterm chooses between them only when it prints. */
function resolveBritish(term: Machine, set: Charset): Charset {
  if (set !== BRITISH && set !== LATIN_1) return set;
  return term.modes.national || term.device.level <= 1 ? BRITISH : LATIN_1;
}

/** How many cells the fast paths may write from the cursor on; 0 if they do not apply. */
function plainRoom(term: Machine, line: Row): number {
  const special = term.pendingWrap || term.modes.insert || !term.charsets.leftIsPlain;
  if (special || line.size !== 'single' || term.wrappedFrom !== null) return 0;
  return (term.col > term.right ? term.cols : term.right + 1) - term.col;
}

/** Finishes a fast path that wrote `count` of its `room` cells. */
function advance(term: Machine, line: Row, count: number, room: number): void {
  const start = term.col;
  const end = start + count;
  if (line.notes !== null || line.tags !== null || term.pen.note !== undefined) {
    line.written(start, end, term.pen.note);
  }
  term.afterText = true;
  term.lastRow = term.row;
  term.lastCol = end - 1;
  term.pendingWrap = count === room && notesFullRow(term);
  term.col = count === room ? end - 1 : end;
}

/** The fast path of `printSlowly` for a run of ASCII. Returns where it stopped. */
export function printAscii(term: Machine, bytes: Uint8Array, from: number, end: number): number {
  const line = term.lines[term.row];
  const room = plainRoom(term, line);
  if (room === 0) {
    printSlowly(term, bytes[from]);
    return from + 1;
  }
  const { cells } = line;
  const { fg, bg } = term.pen;
  const flags = term.pen.flags << FLAG_SHIFT;
  const stop = Math.min(end, from + room);
  splitWide(term, line, term.col);
  let at = from;
  for (let word = term.col * WORDS; at < stop; at++, word += WORDS) {
    const byte = bytes[at];
    if (byte < 0x20 || byte >= DEL) break;
    cells[word] = byte | flags;
    cells[word + 1] = fg;
    cells[word + 2] = bg;
  }
  eraseOrphan(term, line, term.col + at - from);
  term.lastChar = bytes[at - 1];
  advance(term, line, at - from, room);
  return at;
}

/** The fast path of `printSlowly` for a character outside ASCII that fits in the row. */
export function print(term: Machine, code: number): void {
  const line = term.lines[term.row];
  const width = charWidth(code);
  const room = plainRoom(term, line);
  const plain = term.charsets.rightIsPlain && term.dialect === 'ansi';
  if (width === 0 || width > room || !plain || mayJoin(term, code)) return printSlowly(term, code);

  const { cells } = line;
  const { fg, bg } = term.pen;
  const flags = term.pen.flags << FLAG_SHIFT;
  const word = term.col * WORDS;
  splitWide(term, line, term.col);
  splitWide(term, line, term.col + width);
  cells[word] = code | flags;
  cells[word + 1] = fg;
  cells[word + 2] = bg;
  if (width === 2) {
    cells[word + 3] = TAIL | flags;
    cells[word + 4] = fg;
    cells[word + 5] = bg;
  }
  term.lastChar = code;
  advance(term, line, width, room);
}

/** False only if `joinCharacter` would leave this character of some width alone. */
function mayJoin(term: Machine, code: number): boolean {
  const afterJoiner = term.lastChar === NO_CHARACTER;
  return term.modes.graphemes || afterJoiner || (code >= 0x1f1e6 && code <= 0x1f3ff);
}

/** Erases the right half of a wide character whose left half was just overwritten. */
function eraseOrphan(term: Machine, line: Row, col: number): void {
  if (line.isTail(col)) line.fill(col, col + 1, ERASED_COUNTED, DEFAULT_COLOR, term.pen.bg);
}
