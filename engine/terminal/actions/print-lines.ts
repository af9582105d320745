// The fast path for a log: whole lines of plain ASCII that scroll the screen. It scrolls once for
// all of them, and the rows that only pass through the screen go into the scrollback as text.
import { type Machine, NO_CHARACTER } from '../machine.ts';
import { TextRow } from '../screen/text-row.ts';
import { scrollUp } from './scroll.ts';

const LF = 0x0a;
const CR = 0x0d;
const MOST_ROWS = 4096;
/** Where each row's text ends. A row that wraps is the only kind that no CR follows. */
const ENDS = new Int32Array(MOST_ROWS);

/** Takes any number of "LF, text, CR" from `from` on, and returns where it stopped. */
export function printLines(term: Machine, bytes: Uint8Array, view: DataView, from: number): number {
  if (term.row !== term.bottom || term.col !== 0 || !scrollsPlainly(term)) return from;
  const height = term.bottom + 1;
  let count = findRows(view, from, bytes.length, term.cols, MOST_ROWS);
  if (count > height && term.lines.some((line) => line.hidesColumns()))
    count = findRows(view, from, bytes.length, term.cols, height);
  if (count === 0) return from;

  const { unpaintedRows, cols, lines, scrollback } = term;
  const passing = Math.max(0, count - height);
  scrollUp(term, count - passing);
  if (!term.onAlt)
    term.unpaintedRows = ((Math.min(unpaintedRows, height) + count - 1) % height) + 1;
  // The caller may use its buffer again.
  const kept =
    passing > 0 && !term.onAlt ? new Uint8Array(bytes.subarray(from, ENDS[passing - 1])) : null;
  let start = from + 1;
  for (let n = 0; n < count; n++) {
    const stop = ENDS[n];
    const wraps = bytes[stop] !== CR;
    if (n >= passing) {
      const line = lines[height - count + n];
      line.print(bytes, start, stop, 0, term.pen);
      line.wrapped = wraps;
    } else if (kept) {
      scrollback.pushText(new TextRow(cols, kept, start - from, stop - from, wraps));
    }
    if (stop > start) {
      term.cellsPrinted += stop - start;
      term.lastPrinted = bytes[stop - 1];
      term.lastRow = term.bottom;
      term.lastCol = stop - start - 1;
    }
    start = wraps ? stop : stop + 2;
  }
  term.lastChar = NO_CHARACTER;
  term.cancelWrap();
  return ENDS[count - 1] + 1;
}

function scrollsPlainly(term: Machine): boolean {
  const { modes, pen } = term;
  return (
    term.top === 0 &&
    !term.hasSideMargins() &&
    (pen.flags | pen.fg | pen.bg) === 0 &&
    pen.note === undefined &&
    modes.autowrap &&
    !modes.insert &&
    term.charsets.leftIsPlain &&
    !term.pendingWrap &&
    !term.line.wrapped &&
    term.wrappedFrom === null &&
    term.images === null &&
    term.sizedCharacters === 0
  );
}

/** Fills `ENDS` with the rows of whole lines, and returns how many they are. */
function findRows(view: DataView, from: number, end: number, cols: number, most: number): number {
  const lastWord = end - 4;
  let count = 0;
  for (let at = from; at < lastWord && count < most && view.getUint8(at) === LF; at++) {
    let start = ++at;
    let others = 0;
    while (at <= lastWord && (others = nonText(view.getInt32(at, true))) === 0) at += 4;
    if (others === 0) break;
    at += (31 - Math.clz32(others & -others)) >> 3;
    if (view.getUint8(at) !== CR || at - start > (most - count) * cols) break;
    while (at - start > cols) ENDS[count++] = start += cols;
    ENDS[count++] = at;
  }
  return count;
}

/** Looks at four bytes at once. The lowest bit that is set lies in the first that is not text. */
function nonText(word: number): number {
  return ((word - 0x20202020) | (word + 0x01010101)) & 0x80808080;
}
