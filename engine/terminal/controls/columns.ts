// Inserting and deleting cells and columns.
import { disturbWrap, isPastEdge, moveLeft, moveRight, pastEdge } from '../actions/cursor.ts';
import { startLineAt } from '../actions/reflow/wraps.ts';
import { deleteCells, insertCells } from '../actions/shift.ts';
import type { Machine } from '../machine.ts';
import { DEC, ECMA } from '../sources.ts';
import { count, csi, esc, family } from './define.ts';
import { fitting, moved } from './effects.ts';

const BLOCK = 'abcdef\r\nabcdef\x1b[1;3H';

/** Whether ICH and DCH can work where the cursor is; if not, the step says why. */
function canEditCells(term: Machine): boolean {
  if (isPastEdge(term, 'edit')) term.ignore('the cursor is past the last column');
  else if (!term.inRegionCols()) term.ignore('the cursor is outside the side margins');
  else return true;
  return false;
}

function deleteCharacters(term: Machine, wanted: number): void {
  if (!canEditCells(term)) return;
  const { line } = term;
  let end = term.col;
  for (let n = 0; n < wanted && end <= term.right; n++) end += line.isTail(end + 1) ? 2 : 1;
  const whole = end - term.col > wanted && term.quirk('dch-takes-whole-wide');
  if (whole) term.remark = 'a wide character counted as one';
  deleteCells(term, line, term.col, whole ? end - term.col : wanted);
  term.cancelWrap();
}

/** Shifts every row of the scroll region, from `col` to the right margin. */
function shiftColumns(
  term: Machine,
  shift: typeof insertCells,
  col: number,
  columns: number,
): void {
  if (!term.inRegionRows() || !term.inRegionCols()) {
    term.ignore('the cursor is outside the scroll region');
    return;
  }
  for (const line of term.lines.slice(term.top, term.bottom + 1)) {
    shift(term, line, col, columns);
    startLineAt(term, line);
  }
}

/** A fault of xterm.js: from past the last column, DECIC and DECDC work on the first. */
function editedColumn(term: Machine): number {
  return pastEdge(term) === 'for-erasing' ? 0 : term.col;
}

export const columnControls = family('lines', [
  csi('@', {
    mnemonic: 'ICH',
    name: 'Insert Character',
    summary: 'Insert blank cells at the cursor. Cells pushed past the right margin are lost.',
    source: ECMA,
    example: 'abcdef\x1b[3G\x1b[2@',
    quirks: ['ich-clears-only-moved-cells'],
    params: [count()],
    explain: (term, n) =>
      `insert ${fitting(n, term.right - term.col + 1, 'blank cell')} and push the rest of the row right`,
    run(term, n) {
      if (canEditCells(term)) insertCells(term, term.line, term.col, n);
      disturbWrap(term, 'edit');
    },
  }),
  csi('P', {
    mnemonic: 'DCH',
    name: 'Delete Character',
    summary: 'Delete cells at the cursor. Blank cells come in at the right margin.',
    source: ECMA,
    example: 'abcdef\x1b[3G\x1b[2P',
    quirks: ['dch-takes-whole-wide'],
    params: [count()],
    explain: (term, n) =>
      `delete ${fitting(n, term.right - term.col + 1, 'cell')} and pull the rest of the row left`,
    run: deleteCharacters,
  }),
  csi("'}", {
    mnemonic: 'DECIC',
    unknownUnder: 'no-column-editing',
    name: 'Insert Column',
    summary: 'Insert blank columns at the cursor, in every row of the scroll region.',
    source: DEC,
    example: `${BLOCK}\x1b[2'}`,
    level: 4,
    params: [count()],
    explain: (term, n) => `insert ${fitting(n, term.right - term.col + 1, 'column')} at the cursor`,
    run: (term, n) => shiftColumns(term, insertCells, editedColumn(term), n),
  }),
  csi("'~", {
    mnemonic: 'DECDC',
    unknownUnder: 'no-column-editing',
    name: 'Delete Column',
    summary: 'Delete columns at the cursor, in every row of the scroll region.',
    source: DEC,
    example: `${BLOCK}\x1b[2'~`,
    level: 4,
    params: [count()],
    explain: (term, n) => `delete ${fitting(n, term.right - term.col + 1, 'column')} at the cursor`,
    run: (term, n) => shiftColumns(term, deleteCells, editedColumn(term), n),
  }),
  csi(' @', {
    mnemonic: 'SL',
    unknownUnder: 'no-column-editing',
    name: 'Scroll Left',
    summary: 'Move the scroll region’s content left. The cursor stays.',
    source: ECMA,
    example: `${BLOCK}\x1b[2 @`,
    params: [count()],
    explain: (term, n) =>
      `scroll the region left ${fitting(n, term.right - term.left + 1, 'column')}`,
    run: (term, n) => shiftColumns(term, deleteCells, term.left, n),
  }),
  csi(' A', {
    mnemonic: 'SR',
    unknownUnder: 'no-column-editing',
    name: 'Scroll Right',
    summary: 'Move the scroll region’s content right. The cursor stays.',
    source: ECMA,
    example: `${BLOCK}\x1b[2 A`,
    params: [count()],
    explain: (term, n) =>
      `scroll the region right ${fitting(n, term.right - term.left + 1, 'column')}`,
    run: (term, n) => shiftColumns(term, insertCells, term.left, n),
  }),
  esc('6', {
    mnemonic: 'DECBI',
    unknownUnder: 'no-rare-moves',
    name: 'Back Index',
    summary: 'Cursor left one column, scrolling the region right at the left margin.',
    source: DEC,
    example: 'abcdef\r\x1b6X',
    level: 4,
    explain: (term) =>
      term.colBefore === term.left ? 'scroll the region right 1 column' : moved(term, 'left', 1),
    run: (term) =>
      term.col === term.left ? shiftColumns(term, insertCells, term.left, 1) : moveLeft(term, 1),
  }),
  esc('9', {
    mnemonic: 'DECFI',
    unknownUnder: 'no-rare-moves',
    name: 'Forward Index',
    summary: 'Cursor right one column, scrolling the region left at the right margin.',
    source: DEC,
    example: 'abcdef\x1b[20G\x1b9X',
    level: 4,
    explain: (term) =>
      term.colBefore === term.right ? 'scroll the region left 1 column' : moved(term, 'right', 1),
    run: (term) =>
      term.col === term.right ? shiftColumns(term, deleteCells, term.left, 1) : moveRight(term, 1),
  }),
]);
