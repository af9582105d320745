// The fast path of `print`: a run of text that fits in the cursor's row, in one loop.
import { SIZE_LIMITS } from '../limits.ts';
import type { Machine } from '../machine.ts';
import { decodeWhole, encodedLength } from '../parser/utf8.ts';
import { BLANK, COUNTED_BLANK, DEFAULT_COLOR, FLAG_SHIFT, TAIL, WORDS } from '../screen/cell.ts';
import type { Row } from '../screen/row.ts';
import { isAccent, mayJoinEmoji } from '../unicode/clusters.ts';
import { charWidth } from '../unicode/width.ts';
import { addMark, followsJoiner, mayFollowPrefix } from './combine.ts';
import { blankInPen } from './erase.ts';
import { fillRow } from './place.ts';

/** The columns and code points of a run's accents, which are added once its cells are done. */
const ACCENTS = new Int32Array(2 * SIZE_LIMITS.cols);
/** Where `copyDecoded` ended in the row, and how much of `ACCENTS` it filled. */
const copied = { after: 0, accents: 0 };

/** Prints from `from` on, and returns where it stopped. That is `from` if it printed nothing. */
export function printRun(term: Machine, bytes: Uint8Array, from: number, end: number): number {
  const { line, col: start } = term;
  if (!takesRuns(term, line) || mayFollowPrefix(term)) return from;
  if (bytes[from] >= 0x80 && followsJoiner(line, start)) return from;

  const limit = start > term.right ? term.cols : term.right + 1;
  const full = from + limit - start;
  const at = line.print(bytes, from, full < end ? full : end, start, term.pen);
  if (at > from) afterRun(term, line, start + at - from, limit, bytes[at - 1]);
  if (at === end || at === full || bytes[at] < 0x80) return at;
  return printDecoded(term, line, bytes, at, end, limit, at > from);
}

/** Whether text at the cursor just fills the cells from there on. */
export function takesRuns(term: Machine, line: Row): boolean {
  return (
    !term.pendingWrap &&
    !term.modes.insert &&
    term.charsets.leftIsPlain &&
    line.size === 'single' &&
    term.wrappedFrom === null &&
    !line.isTail(term.col)
  );
}

function printDecoded(
  term: Machine,
  line: Row,
  bytes: Uint8Array,
  from: number,
  end: number,
  limit: number,
  followsText: boolean,
): number {
  if (!decodesPlainly(term)) return from;
  const { col, pen } = term;
  const flags = pen.flags << FLAG_SHIFT;
  const at = copyDecoded(bytes, from, end, line.cells, col, limit, flags, followsText);
  if (at === from) return from;
  const { after, accents } = copied;
  line.paint(col, after, pen);
  for (let n = 0; n < accents; n += 2) addMark(term, line, ACCENTS[n], ACCENTS[n + 1]);
  afterRun(term, line, after, limit, line.code(line.isTail(after - 1) ? after - 2 : after - 1));
  return at;
}

/** Ends a run whose cells are written up to `after`, of those that may be up to `limit`. */
export function afterRun(
  term: Machine,
  line: Row,
  after: number,
  limit: number,
  last: number,
): void {
  if (line.isTail(after)) eraseOrphan(term, line, after);
  term.lastChar = term.lastPrinted = last;
  term.cellsPrinted += after - term.col;
  term.printedUpTo(after - 1);
  term.col = after === limit ? after - 1 : after;
  if (after === limit) fillRow(term);
}

/** As `Row.print`, for UTF-8. It is apart from `printRun` so that V8 has room to inline its calls. */
function copyDecoded(
  bytes: Uint8Array,
  from: number,
  end: number,
  cells: Int32Array,
  firstCol: number,
  limit: number,
  flags: number,
  followsText: boolean,
): number {
  let at = from;
  let after = firstCol;
  let accents = 0;
  // The column of the last character, until an accent has joined it.
  let base = followsText ? after - 1 : -1;
  while (at < end && after < limit) {
    const byte = bytes[at];
    if (byte < 0x80) {
      if (byte < 0x20 || byte > 0x7e) break;
      base = after;
      cells[after++ * WORDS] = byte | flags;
      at++;
      continue;
    }
    const code = decodeWhole(bytes, at, end);
    const width = code < 0xa0 || mayJoinEmoji(code) ? 0 : charWidth(code);
    if (width === 0) {
      if (base < 0 || !isAccent(code)) break;
      ACCENTS[accents++] = base;
      ACCENTS[accents++] = code;
      base = -1;
    } else {
      if (after + width > limit) break;
      base = after;
      cells[after++ * WORDS] = code | flags;
      if (width === 2) cells[after++ * WORDS] = TAIL | flags;
    }
    at += encodedLength(code);
  }
  copied.after = after;
  copied.accents = accents;
  return at;
}

function decodesPlainly(term: Machine): boolean {
  return term.readsUtf8() && !term.joinsClusters() && term.dialect === 'ansi';
}

/** Erases the right half of a wide character whose left half was just overwritten. */
function eraseOrphan(term: Machine, line: Row, col: number): void {
  const keeps = term.quirk('cut-wide-keeps-style');
  if (keeps === true) line.setCode(col, BLANK);
  else if (keeps) blankInPen(term, line, col, col + 1);
  else line.fill(col, col + 1, COUNTED_BLANK, DEFAULT_COLOR, term.pen.bg);
}
