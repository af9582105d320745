import { isHeldByMargins, moveTo } from '../actions/cursor.ts';
import { paint } from '../actions/lazy-paint.ts';
import type { Machine } from '../machine.ts';
import { DEC, XTERM } from '../sources.ts';
import { csi, esc, family, FAR, farEdge, number } from './define.ts';

function lockRowsAbove(term: Machine, top: number): void {
  if (top < term.bottom) term.top = top;
  else term.ignore('the top margin must be above the bottom one');
}

export const marginControls = family('margins', [
  csi('r', {
    mnemonic: 'DECSTBM',
    name: 'Set Top and Bottom Margins',
    summary: 'Confine scrolling to some rows, two at least, and home the cursor.',
    source: DEC,
    example: 'head\x1b[5;1Hfoot\x1b[2;4r\x1b[4;1H1\r\n2\r\n3\r\n4',
    params: [number('top'), farEdge('bottom', 'the last row')],
    explain(term, top, bottom) {
      if (top === 1 && bottom === FAR) return 'scroll the whole screen again, and go home';
      const isWhole = term.top === 0 && term.bottom === term.rows - 1;
      return `scroll ${isWhole ? 'all' : 'only'} rows ${term.top + 1} to ${term.bottom + 1}, and go home`;
    },
    run(term, top, wanted) {
      const bottom = Math.min(wanted, term.rows);
      if (bottom <= top) {
        term.ignore('the top margin must be above the bottom one');
        return;
      }
      paint(term);
      term.top = top - 1;
      term.bottom = bottom - 1;
      moveTo(term, 0, 0);
      if (!isHeldByMargins(term)) term.row = 0;
    },
  }),
  csi('s', {
    mnemonic: 'DECSLRM',
    name: 'Set Left and Right Margins',
    summary:
      'Confine wrapping, scrolling and editing to some columns, and home the cursor. It needs mode 69.',
    source: DEC,
    example: '\x1b[?69h\x1b[3;8s\x1b[1;3Htext that wraps',
    quirks: ['no-side-margins'],
    when: (term) => term.modes.sideMargins,
    params: [number('left'), farEdge('right', 'the last column')],
    explain: ({ left, right }) =>
      `set the side margins to columns ${left + 1} to ${right + 1}, and go home`,
    run(term, left, wanted) {
      const right = Math.min(wanted, term.cols);
      if (right <= left) {
        term.ignore('the left margin must be left of the right one');
        return;
      }
      term.left = left - 1;
      term.right = right - 1;
      moveTo(term, 0, 0);
    },
  }),
  esc('l', {
    mnemonic: 'MEML',
    unknownUnder: 'no-rare-moves',
    name: 'Memory Lock',
    summary: 'Keep the rows above the cursor from scrolling, as HP terminals do.',
    source: XTERM,
    example: 'head\r\n\x1bl1\r\n2\r\n3\r\n4\r\n5',
    run: (term) => lockRowsAbove(term, term.row),
  }),
  esc('m', {
    mnemonic: 'MEMU',
    unknownUnder: 'no-rare-moves',
    name: 'Memory Unlock',
    summary: 'Move the top margin back to the first row.',
    source: XTERM,
    example: 'head\r\n\x1bl\x1bm1\r\n2\r\n3\r\n4\r\n5',
    run: (term) => lockRowsAbove(term, 0),
  }),
]);
