// Inserting, deleting and scrolling rows, and the sizes of rows.
import { disturbWrap } from '../actions/cursor.ts';
import { deleteRows, insertRows, scrollDown, scrollUpByCount } from '../actions/scroll.ts';
import type { Machine } from '../machine.ts';
import type { Params } from '../parser/params.ts';
import { DEC, ECMA, XTERM } from '../sources.ts';
import type { LineSize } from '../types.ts';
import { type Control, count, csi, csiList, type Entry, esc, family } from './define.ts';
import { fitting } from './effects.ts';

const FOUR_ROWS = 'A\r\nB\r\nC\r\nD';

function editLines(term: Machine, rows: number, scroll: typeof insertRows): void {
  const inRows = term.inRegionRows();
  if (!term.inRegionCols() || !(inRows || term.quirk('line-edit-outside-region'))) {
    term.ignore('the cursor is outside the scroll region');
    return;
  }
  scroll(term, term.row, inRows ? term.bottom : term.rows - 1, rows);
  const stays =
    (term.col !== term.left || term.pendingWrap) && term.quirk('line-edit-keeps-column');
  if (stays) return disturbWrap(term, 'vertical');
  term.col = term.left;
  term.cancelWrap();
}

function rowsFromCursor(term: Machine, asked: number): string {
  return fitting(asked, (term.inRegionRows() ? term.bottom + 1 : term.rows) - term.row, 'row');
}

function scrolled(term: Machine, way: string, asked: number): string {
  return `scroll the region ${way} ${fitting(asked, term.bottom - term.top + 1, 'row')}`;
}

function tracksMouse(term: Machine, params: Params): boolean {
  return params.length > 1 || (params.raw(0) === 0 && term.quirk('zero-scrolls') !== true);
}

function lineSize(
  final: string,
  size: LineSize,
  entry: Pick<Entry, 'mnemonic' | 'name' | 'summary' | 'id'>,
): Control {
  return esc(`#${final}`, {
    ...entry,
    source: DEC,
    unknownUnder: 'no-line-sizes',
    example: size.endsWith('width')
      ? '\x1b#6wide\r\nnormal'
      : '\x1b#3tall\r\n\x1b#4tall\r\n\x1b#5normal',
    run(term) {
      if (term.modes.sideMargins) {
        term.ignore('rows keep their size while side margins are allowed');
      } else if (term.line.size !== size) {
        term.line.size = size;
        if (size !== 'single') term.col = Math.min(term.col, term.cols >> 1);
      }
    },
  });
}

export const lineControls = family('lines', [
  csi('L', {
    mnemonic: 'IL',
    name: 'Insert Line',
    summary: 'Insert blank rows at the cursor. Rows pushed past the bottom margin are lost.',
    source: ECMA,
    example: `${FOUR_ROWS}\x1b[2;1H\x1b[L`,
    quirks: ['line-edit-keeps-column', 'line-edit-outside-region'],
    params: [count()],
    explain: (term, n) => `insert ${rowsFromCursor(term, n)} at the cursor and push the rest down`,
    run: (term, n) => editLines(term, n, insertRows),
  }),
  csi('M', {
    mnemonic: 'DL',
    name: 'Delete Line',
    summary: 'Delete rows at the cursor. Blank rows come in at the bottom margin.',
    source: ECMA,
    example: `${FOUR_ROWS}\x1b[2;1H\x1b[M`,
    quirks: ['line-edit-keeps-column', 'line-edit-outside-region', 'scrollback-takes-less'],
    params: [count()],
    explain: (term, n) => `delete ${rowsFromCursor(term, n)} at the cursor and pull the rest up`,
    run: (term, n) => editLines(term, n, deleteRows),
  }),
  csiList('S', {
    mnemonic: 'SU',
    name: 'Scroll Up',
    summary: 'Move the scroll region’s content up. The cursor stays.',
    source: ECMA,
    example: `${FOUR_ROWS}\x1b[2S`,
    params: [count()],
    fixed: true,
    quirks: ['zero-scrolls', 'scrollback-takes-less', 'new-rows-are-plain'],
    explain: (term, params) => scrolled(term, 'up', params.or(0, 1)),
    run(term, { params }) {
      if (params.raw(0) === 0 && term.quirk('zero-scrolls') === 'never')
        term.ignore('the count is 0');
      else scrollUpByCount(term, params.or(0, 1));
    },
  }),
  csiList('T', {
    mnemonic: 'SD',
    name: 'Scroll Down',
    summary:
      'Move the scroll region’s content down. The cursor stays. With a 0 or several parameters, xterm takes it for highlight mouse tracking.',
    source: ECMA,
    example: `${FOUR_ROWS}\x1b[2T`,
    params: [count()],
    fixed: true,
    explain: (term, params) =>
      tracksMouse(term, params)
        ? 'start or stop highlight mouse tracking'
        : scrolled(term, 'down', params.or(0, 1)),
    quirks: ['zero-scrolls', 'new-rows-are-plain'],
    run(term, { params }) {
      if (!tracksMouse(term, params)) scrollDown(term, params.or(0, 1), 'sd');
    },
  }),
  csi('^', {
    id: 'SD-caret',
    unknownUnder: 'no-rare-moves',
    mnemonic: 'SD',
    name: 'Scroll Down (misprinted form)',
    summary: 'Scroll down as SD does. One edition of ECMA-48 gave this final byte by mistake.',
    source: XTERM,
    example: `${FOUR_ROWS}\x1b[2^`,
    params: [count()],
    explain: (term, n) => scrolled(term, 'down', n),
    run: (term, n) => scrollDown(term, n),
  }),
  lineSize('3', 'double-top', {
    id: 'DECDHL-top',
    mnemonic: 'DECDHL',
    name: 'Double-Height Line, Top Half',
    summary: 'Show this row as the top half of double-size text.',
  }),
  lineSize('4', 'double-bottom', {
    id: 'DECDHL-bottom',
    mnemonic: 'DECDHL',
    name: 'Double-Height Line, Bottom Half',
    summary: 'Show this row as the bottom half of double-size text.',
  }),
  lineSize('5', 'single', {
    mnemonic: 'DECSWL',
    name: 'Single-Width Line',
    summary: 'Show this row at the normal size.',
  }),
  lineSize('6', 'double-width', {
    mnemonic: 'DECDWL',
    name: 'Double-Width Line',
    summary: 'Show this row at double width. It then holds half as many characters.',
  }),
]);
