// The fast path of `print`: a run of text that fits in the cursor's row, in one loop.
import type { Machine } from '../machine.ts';
import { decodeWhole, encodedLength } from '../parser/utf8.ts';
import { COUNTED_BLANK, DEFAULT_COLOR, FLAG_SHIFT, TAIL, WORDS } from '../screen/cell.ts';
import type { Row } from '../screen/row.ts';
import { mayJoinEmoji } from '../unicode/clusters.ts';
import { charWidth } from '../unicode/width.ts';
import { followsJoiner } from './combine.ts';
import { notesFullRow } from './place.ts';

/** Prints what it can from `from` on, and returns where it stopped: at `from` if it does not apply. */
export function printRun(term: Machine, bytes: Uint8Array, from: number, end: number): number {
  const line = term.lines[term.row];
  const special = term.pendingWrap || term.modes.insert || !term.charsets.leftIsPlain;
  if (special || line.size !== 'single' || term.wrappedFrom !== null) return from;
  const start = term.col;
  if (line.isTail(start) || (bytes[from] >= 0x80 && followsJoiner(line, start))) return from;

  const { cells } = line;
  const flags = term.pen.flags << FLAG_SHIFT;
  const limit = start > term.right ? term.cols : term.right + 1;
  let after = start;
  let at = from;
  for (;;) {
    const ascii = copyAscii(
      bytes,
      at,
      Math.min(end, at + limit - after),
      cells,
      after * WORDS,
      flags,
    );
    at += ascii;
    after += ascii;
    if (at === end || bytes[at] < 0x80 || !decodesPlainly(term)) break;
    const code = decodeWhole(bytes, at, end);
    const width = code < 0xa0 || mayJoinEmoji(code) ? 0 : charWidth(code);
    if (width === 0 || after + width > limit) break;
    cells[after * WORDS] = code | flags;
    if (width === 2) cells[(after + 1) * WORDS] = TAIL | flags;
    at += encodedLength(code);
    after += width;
  }
  if (at === from) return from;

  line.paint(start, after, term.pen);
  if (line.isTail(after)) eraseOrphan(term, line, after);
  term.lastChar = line.code(line.isTail(after - 1) ? after - 2 : after - 1);
  term.printedUpTo(after - 1);
  term.col = after === limit ? after - 1 : after;
  term.pendingWrap = after === limit && notesFullRow(term);
  return at;
}

/** Copies printable ASCII into content words, and returns how much there was. */
function copyAscii(
  bytes: Uint8Array,
  from: number,
  end: number,
  cells: Int32Array,
  firstWord: number,
  flags: number,
): number {
  let at = from;
  for (let word = firstWord; at < end; at++, word += WORDS) {
    const byte = bytes[at];
    if (byte < 0x20 || byte > 0x7e) break;
    cells[word] = byte | flags;
  }
  return at - from;
}

function decodesPlainly(term: Machine): boolean {
  return term.readsUtf8() && !term.modes.graphemes && term.dialect === 'ansi';
}

/** Erases the right half of a wide character whose left half was just overwritten. */
function eraseOrphan(term: Machine, line: Row, col: number): void {
  line.fill(col, col + 1, COUNTED_BLANK, DEFAULT_COLOR, term.pen.bg);
}
