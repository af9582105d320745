import type { Machine } from '../machine.ts';
import { BLANK, COUNTED_BLANK, DEFAULT_COLOR, FLAG_SHIFT, PROTECTED } from '../screen/cell.ts';
import type { Row } from '../screen/row.ts';
import { disturbWrap } from './cursor.ts';
import { paint } from './lazy-paint.ts';
import { beforeErasing, endLine, usedLength } from './reflow/wraps.ts';

/** What an erased cell holds. xterm's checksum counts one that was erased with a coloured pen. */
export function blankContent(term: Machine): number {
  return term.pen.fg === DEFAULT_COLOR ? BLANK : COUNTED_BLANK;
}

/** Makes cells blank, in as much of the pen's style as this terminal gives them. */
export function blankCells(
  term: Machine,
  line: Row,
  from: number,
  to: number,
  content: number,
): void {
  const { pen } = term;
  if (pen.flags !== 0 && term.quirk('erasing-takes-whole-pen')) blankInPen(term, line, from, to);
  else if (to === line.cols) line.eraseFrom(from, content, pen.bg);
  else line.fill(from, to, content, DEFAULT_COLOR, pen.bg);
}

export function blankInPen({ pen }: Machine, line: Row, from: number, to: number): void {
  line.fill(from, to, BLANK | (pen.flags << FLAG_SHIFT), pen.fg, pen.bg);
  if (pen.note) line.written(from, to, pen.note);
}

/** Erases cells, and with them a wide character that they cut. */
export function eraseCells(
  term: Machine,
  line: Row,
  from: number,
  to: number,
  content: number = blankContent(term),
): void {
  if (from >= to) return;
  if (line.isTail(from)) splitWide(term, line, from, content);
  if (line.isTail(to)) splitWide(term, line, to, content);
  blankCells(term, line, from, to, content);
}

/** Erases the wide character, if there is one, that lies across the left edge of `col`. */
export function splitWide(
  term: Machine,
  line: Row,
  col: number,
  content: number = COUNTED_BLANK,
): void {
  if (!line.isTail(col)) return;
  if (term.quirk('cut-wide-keeps-style') === true) splitWideKeepingStyle(line, col);
  else line.fill(col - 1, col + 1, content, DEFAULT_COLOR, term.pen.bg);
}

/** Like `splitWide`, but the cells keep their style. */
export function splitWideKeepingStyle(line: Row, col: number, blank: number = COUNTED_BLANK): void {
  if (!line.isTail(col)) return;
  line.setCode(col - 1, blank);
  line.setCode(col, blank);
}

export function clearRows(term: Machine, from: number, to: number): void {
  const content = blankContent(term);
  const isPlain = term.pen.flags === 0 && !term.reflows;
  paint(term);
  for (let row = from; row < to; row++) {
    const line = term.lines[row];
    if (isPlain && !line.hidesColumns()) {
      line.reset(content, term.pen.bg);
      line.untouchedEnd = 0;
      continue;
    }
    splitWide(term, line, term.cols);
    blankCells(term, line, 0, line.cols, content);
    endLine(term, line);
    line.size = 'single';
    line.marks = null;
  }
}

/** tmux scrolls the used rows away rather than erase them, and no resize brings them back. */
function saveBeforeClear(term: Machine): void {
  if (!term.quirk('scrollback-takes-more')) return;
  const last = term.lines.findLastIndex((line) => usedLength(line) > 0);
  if (last < 0) return;
  for (const line of term.lines.slice(0, last + 1)) term.scrollback.push(line.clone());
  term.scrollback.sealed = term.scrollback.length;
}

export function clearScreen(term: Machine, maySave = true): void {
  if (maySave && !term.onAlt) saveBeforeClear(term);
  clearRows(term, 0, term.rows);
  term.wholeErasures++;
  disturbWrap(term, 'erase');
}

/** ISO protection holds against every erasure, DEC protection only against selective ones. */
export function respectsProtection(term: Machine, selective: boolean): boolean {
  return term.protection === 'iso' || (term.protection === 'dec' && selective);
}

/** Erases part of a row for EL, ED or ECH, and returns whether it spared a protected cell. */
export function eraseSpan(
  term: Machine,
  line: Row,
  from: number,
  to: number,
  sparing: boolean,
): boolean {
  beforeErasing(term, line, from, to);
  let start = from;
  for (let col = from; sparing && col < to; col++) {
    if (!(line.flags(col) & PROTECTED)) continue;
    eraseStretch(term, line, start, col);
    start = col + 1;
    term.remark = 'protected cells were spared';
  }
  eraseStretch(term, line, start, to);
  return start > from;
}

function eraseStretch(term: Machine, line: Row, from: number, to: number): void {
  if (from >= to) return;
  eraseCells(term, line, from, to, to < term.cols ? COUNTED_BLANK : blankContent(term));
  disturbWrap(term, 'erase');
}

/** Makes every row of the shown screen single width again. xterm misses the last row. */
export function resetLineSizes(term: Machine): void {
  for (let row = 0; row < term.rows - 1; row++) term.lines[row].size = 'single';
}

/** Erases the characters alone: each cell keeps its style. */
export function eraseText(line: Row, from: number, to: number): void {
  splitWideKeepingStyle(line, from);
  splitWideKeepingStyle(line, to);
  for (let col = from; col < to; col++) {
    const note = line.notes?.[col];
    line.setCode(col, BLANK);
    if (note) line.written(col, col + 1, { ...note, marks: '' });
  }
}
