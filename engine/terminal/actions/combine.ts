// Code points that join the character before them instead of taking a cell.
import { type Machine, NO_CHARACTER } from '../machine.ts';
import { BLANK, EMPTY_NOTE, type Note, TAIL } from '../screen/cell.ts';
import type { Row } from '../screen/row.ts';
import {
  clusterStartWidth,
  continuesCluster,
  FIRST_PREFIX,
  isAccent,
  isFormatting,
  makesEmoji,
  mayJoinEmoji,
  selectedWidth,
  ZERO_WIDTH_JOINER,
} from '../unicode/clusters.ts';
import { charWidth } from '../unicode/width.ts';
import { eraseCells } from './erase.ts';
import { place } from './place.ts';
import { deleteCells } from './shift.ts';

const XTERM_MAX_MARKS = 2;
/** In UTF-16 units; the longest emoji has 15. */
const MAX_CLUSTER_LENGTH = 32;
const NON_JOINER = 0x200c;
const JOINERS = /[\u200c\u200d]/g;

export function widthOf(term: Machine, code: number): number {
  return term.alwaysJoinsClusters ? clusterStartWidth(code) : charWidth(code);
}

/** The cell that a mark would join. */
interface Base {
  line: Row;
  col: number;
  /** Whether it stands before the cursor; if not, it is the cell under the cursor. */
  precedes: boolean;
}

function findBase(term: Machine, zeroWidth: boolean): Base | null {
  const left = term.col - (term.pendingWrap ? 0 : 1);
  const afterText = term.afterText && term.lastRow < term.rows && term.lastCol < term.cols;
  const lastIsLeft = afterText && term.lastRow === term.row && term.lastCol === left;
  const joins =
    !lastIsLeft &&
    (zeroWidth || term.peek('marks-join-left-cell') === 'if-written') &&
    term.quirk('marks-join-left-cell');
  if (joins === true) return left < 0 ? null : baseAt(term.line, left, true);
  if (joins === 'if-written') return writtenBase(term, left);
  if (afterText) return baseAt(term.lines[term.lastRow], term.lastCol, true);
  return zeroWidth ? baseAt(term.line, term.col, false) : null;
}

/** The character in column `left`, or before the first column the one that wrapped. */
function writtenBase(term: Machine, left: number): Base | null {
  const line = left < 0 ? term.lines[term.row - 1] : term.line;
  if (left < 0 && !line?.wrapped) return null;
  const base = baseAt(line, left < 0 ? term.cols - 1 : left, true);
  return line.code(base.col) > TAIL ? base : null;
}

/** The marks on the character that was printed last. */
export function lastMarks(term: Machine): string {
  const base = findBase(term, false);
  return base?.line.notes?.[base.col]?.marks ?? '';
}

function baseAt(line: Row, col: number, precedes: boolean): Base {
  return { line, col: line.isTail(col) ? col - 1 : col, precedes };
}

/** Whether the last character may take even ASCII into its cluster. */
export function mayFollowPrefix(term: Machine): boolean {
  if (!term.joinsClusters()) return false;
  return term.lastChar >= FIRST_PREFIX || Boolean(term.line.notes?.[term.lastCol]?.marks);
}

/** Joins `code` to a character if it belongs there. Returns false if it must still be printed. */
export function joinCharacter(term: Machine, code: number): boolean {
  const zeroWidth = widthOf(term, code) === 0;
  if (
    zeroWidth &&
    term.lastChar === NO_CHARACTER &&
    term.quirk('marks-join-left-cell') === 'never'
  ) {
    if (!term.pendingWrap) place(term, code, 1);
    return true;
  }
  const base = findBase(term, zeroWidth);
  if (!base) return zeroWidth;

  const { line, col, precedes } = base;
  if (precedes && joinsCluster(term, line, col, code)) {
    addMark(term, line, col, code);
    if (term.alwaysJoinsClusters) followSelector(term, line, col);
    else if (!line.isTail(col + 1) && makesEmoji(line.code(col), code)) widen(term, line, col);
  } else if (!zeroWidth) {
    return false;
  } else if (isFormatting(code)) {
    // xterm drops joiners too. The model keeps them for copied text, since they change no width.
    const isJoiner = code === ZERO_WIDTH_JOINER || code === NON_JOINER;
    if (isJoiner && precedes && line.code(col) > TAIL) addMark(term, line, col, code);
  } else if (!precedes && line.code(col) === BLANK && col < line.untouchedEnd) {
    standAlone(term, code);
  } else if (
    countMarks(line, col) >= XTERM_MAX_MARKS &&
    !term.modes.graphemes &&
    !term.quirk('many-combining-marks')
  ) {
    term.remark = `a cell keeps ${XTERM_MAX_MARKS} combining marks; the rest were dropped`;
  } else {
    addMark(term, line, col, code);
  }
  if (isFormatting(code) && term.quirk('marks-join-left-cell') !== 'never')
    term.lastChar = NO_CHARACTER;
  term.wrappedFrom = null;
  return true;
}

/** With nothing to join, a mark takes a cell in xterm, though it never fills a row. */
function standAlone(term: Machine, code: number): void {
  place(term, code, 1);
  term.pendingWrap = false;
  term.lastChar = NO_CHARACTER;
}

function endsWithJoiner(line: Row, col: number): boolean {
  const marks = line.notes?.[col]?.marks;
  return marks !== undefined && marks.charCodeAt(marks.length - 1) === ZERO_WIDTH_JOINER;
}

/** Whether the character left of `col` ends in a joiner. */
export function followsJoiner(line: Row, col: number): boolean {
  if (line.notes === null || col === 0) return false;
  return endsWithJoiner(line, line.isTail(col - 1) ? col - 2 : col - 1);
}

function joinsCluster(term: Machine, line: Row, col: number, code: number): boolean {
  if (line.code(col) <= TAIL) return false;
  if (!term.modes.graphemes) {
    const emojiPart = mayJoinEmoji(code) || endsWithJoiner(line, col);
    if (!(emojiPart || term.alwaysJoinsClusters) || !term.quirk('emoji-join')) return false;
  }
  // An accent always joins, and the segmenter is slow.
  return isAccent(code) || continuesCluster(line.textAt(col), code);
}

function countMarks(line: Row, col: number): number {
  const marks = line.notes?.[col]?.marks;
  return marks ? [...marks.replace(JOINERS, '')].length : 0;
}

export function addMark(term: Machine, line: Row, col: number, code: number): void {
  if (line.code(col) < TAIL) line.setCode(col, 0x20);
  const note = line.notes?.[col] ?? EMPTY_NOTE;
  if (note.marks.length < MAX_CLUSTER_LENGTH) line.written(col, col + 1, withMark(note, code));
  else term.remark = 'a cluster grew too long; the rest of it was dropped';
}

/** The same mark tends to come again and again, and notes can be shared. */
let lastMarked = { base: EMPTY_NOTE, code: 0, note: EMPTY_NOTE };

function withMark(base: Note, code: number): Note {
  if (base !== lastMarked.base || code !== lastMarked.code) {
    lastMarked = { base, code, note: { ...base, marks: base.marks + String.fromCodePoint(code) } };
  }
  return lastMarked.note;
}

/** Prints the narrow character at `col` again as a wide one, on the next row if it must. */
function widen(term: Machine, line: Row, col: number): void {
  const isLast = col === term.right || col === term.cols - 1;
  const canWrap = term.modes.autowrap && term.right > term.left;
  if (line !== term.line || line.size !== 'single' || (isLast && !canWrap)) return;
  const code = line.code(col);
  const note = line.notes?.[col];
  term.col = col;
  term.cancelWrap();
  if (term.modes.insert && term.inRegionCols()) deleteCells(term, line, col, 1);
  else eraseCells(term, line, col, col + 1);
  if (place(term, code, 2)) term.line.written(term.lastCol - 1, term.lastCol, note);
}

function followSelector(term: Machine, line: Row, col: number): void {
  const width = selectedWidth(line.textAt(col));
  if (width === 2 && !line.isTail(col + 1)) widen(term, line, col);
  if (width === 1 && line.isTail(col + 1) && line === term.line) narrow(term, line, col);
}

/** Frees the right half of the wide character at `col`, and takes the cursor back to it. */
function narrow(term: Machine, line: Row, col: number): void {
  line.setCode(col + 1, BLANK);
  term.col = col + 1;
  term.pendingWrap = false;
  term.lastCol = col;
}
