import {
  addOriginAgain,
  addressCol,
  backspace,
  CURSOR_SHAPES,
  addressRow,
  carriageReturn,
  isHeldByMargins,
  isPastEdge,
  moveDown,
  moveLeft,
  moveRight,
  moveTo,
  moveUp,
} from '../actions/cursor.ts';
import { activeSlot, restoreCursor, saveCursor } from '../actions/saved-cursor.ts';
import { index, lineFeed, reverseIndex } from '../actions/scroll.ts';
import type { Machine } from '../machine.ts';
import { storeMode } from '../modes/define.ts';
import { blinkingCursor } from '../modes/text-modes.ts';
import { OMITTED } from '../parser/params.ts';
import { DEC, ECMA, XTERM } from '../sources.ts';
import {
  c0,
  type Control,
  count,
  csi,
  csiList,
  type Entry,
  esc,
  family,
  number,
  selecting,
} from './define.ts';
import { addressed, cursorPlace, indexed, margin, moved, movedToMargin } from './effects.ts';

function explainLineFeed(term: Machine): string {
  return indexed(term, 'down', term.modes.newline);
}

function explainRestore(term: Machine): string {
  return term.saved[activeSlot(term)]
    ? `restore the cursor to ${cursorPlace(term)}, with its pen, character sets and origin mode`
    : 'reset the pen, the character sets and origin mode';
}

function up(term: Machine, count: number): void {
  moveUp(term, count);
  addOriginAgain(term);
}

function down(term: Machine, count: number): void {
  moveDown(term, count);
  addOriginAgain(term);
}

function toColumn(final: string, names: Pick<Entry, 'mnemonic' | 'name'>): Control {
  return csi(final, {
    ...names,
    summary: 'Move the cursor to a column of its row.',
    source: ECMA,
    example: `progress\x1b[4${final}*`,
    params: [number('column')],
    explain: (term, col) => addressed(term, { col }),
    run(term, col) {
      const { row } = term;
      moveTo(term, addressRow(term), col - 1);
      if (term.row !== row && !isHeldByMargins(term)) term.row = row;
      addOriginAgain(term);
    },
  });
}

function toPosition(final: string, names: Pick<Entry, 'mnemonic' | 'name'>): Control {
  return csi(final, {
    ...names,
    summary: 'Move the cursor to a row and a column. In origin mode they count from the margins.',
    source: ECMA,
    example: `\x1b[3;8${final}here`,
    params: [number('row'), number('column')],
    explain: (term, row, col) => addressed(term, { row, col }),
    run: (term, row, col) => moveTo(term, row - 1, col - 1),
  });
}

const SAVES =
  'Save the cursor, the pen, the character sets and origin mode. Each screen has one slot.';
const RESTORES =
  'Restore the saved cursor, pen, character sets and origin mode. With nothing saved, go home.';

export const cursorControls = family('cursor', [
  c0('\b', {
    mnemonic: 'BS',
    name: 'Backspace',
    summary: 'Cursor left one column, erasing nothing.',
    source: ECMA,
    example: 'abc\b\bX',
    quirks: ['cursor-rests-past-edge', 'backspace-unwraps'],
    explain: (term) => moved(term, 'left', 1, 'cursor left one column, erasing nothing'),
    run: backspace,
  }),
  c0('\n', {
    mnemonic: 'LF',
    name: 'Line Feed',
    summary: 'Cursor down one row, scrolling at the bottom margin. The column stays.',
    source: ECMA,
    example: 'one\ntwo',
    quirks: ['cursor-rests-past-edge'],
    explain: explainLineFeed,
    run: lineFeed,
  }),
  c0('\v', {
    mnemonic: 'VT',
    name: 'Line Tabulation',
    summary: 'Act as a line feed.',
    source: ECMA,
    example: 'one\vtwo',
    explain: explainLineFeed,
    run: lineFeed,
  }),
  c0('\f', {
    mnemonic: 'FF',
    name: 'Form Feed',
    summary: 'Act as a line feed. It does not clear the screen.',
    source: ECMA,
    example: 'one\ftwo',
    explain: explainLineFeed,
    run: lineFeed,
  }),
  c0('\r', {
    mnemonic: 'CR',
    name: 'Carriage Return',
    summary: 'Cursor to the left margin.',
    source: ECMA,
    example: '10%\r20',
    explain: (term) => `cursor to ${margin(term)}`,
    run: carriageReturn,
  }),
  esc('D', {
    mnemonic: 'IND',
    name: 'Index',
    summary: 'Cursor down one row, scrolling at the bottom margin.',
    source: DEC,
    example: 'one\x1bDtwo',
    explain: (term) => indexed(term, 'down'),
    run: index,
  }),
  esc('E', {
    mnemonic: 'NEL',
    name: 'Next Line',
    summary: 'Cursor to the start of the next row, scrolling at the bottom margin.',
    source: ECMA,
    example: 'one\x1bEtwo',
    explain: (term) => indexed(term, 'down', true),
    run(term) {
      index(term);
      carriageReturn(term);
    },
  }),
  esc('M', {
    mnemonic: 'RI',
    name: 'Reverse Index',
    summary: 'Cursor up one row, scrolling back at the top margin.',
    source: ECMA,
    example: 'one\x1bMtwo',
    explain: (term) => indexed(term, 'up'),
    run: reverseIndex,
  }),
  csi('A', {
    mnemonic: 'CUU',
    name: 'Cursor Up',
    summary: 'Move the cursor up. It stops at the top margin, unless it starts above it.',
    source: ECMA,
    example: '\x1b[4;1Ha\x1b[2Ab',
    params: [count()],
    explain: (term, n) => moved(term, 'up', n),
    quirks: ['margins-stop-only-inside', 'origin-added-twice'],
    run: up,
  }),
  csi('B', {
    mnemonic: 'CUD',
    name: 'Cursor Down',
    summary: 'Move the cursor down. It stops at the bottom margin, unless it starts below it.',
    source: ECMA,
    example: 'a\x1b[2Bb',
    params: [count()],
    explain: (term, n) => moved(term, 'down', n),
    quirks: ['margins-stop-only-inside', 'origin-added-twice'],
    run: down,
  }),
  csi('C', {
    mnemonic: 'CUF',
    name: 'Cursor Forward',
    summary: 'Move the cursor right. It stops at the right margin, unless it starts beyond it.',
    source: ECMA,
    example: 'a\x1b[3Cb',
    params: [count()],
    explain: (term, n) => moved(term, 'right', n),
    quirks: ['origin-added-twice'],
    run(term, n) {
      moveRight(term, n);
      addOriginAgain(term);
    },
  }),
  csi('D', {
    mnemonic: 'CUB',
    name: 'Cursor Backward',
    summary: 'Move the cursor left. It stops at the left margin, unless reverse wrap is set.',
    source: ECMA,
    example: 'abcdef\x1b[3DX',
    quirks: ['cursor-rests-past-edge'],
    params: [count()],
    explain: (term, n) => moved(term, 'left', n),
    run(term, n) {
      moveLeft(term, n);
      addOriginAgain(term);
    },
  }),
  csi('E', {
    mnemonic: 'CNL',
    name: 'Cursor Next Line',
    summary: 'Move the cursor down and to the left margin, without scrolling.',
    source: ECMA,
    example: 'one\x1b[2Etwo',
    params: [count()],
    explain: (term) => movedToMargin(term, 'down'),
    run(term, n) {
      down(term, n);
      carriageReturn(term);
    },
  }),
  csi('F', {
    mnemonic: 'CPL',
    name: 'Cursor Preceding Line',
    summary: 'Move the cursor up and to the left margin, without scrolling.',
    source: ECMA,
    example: '\x1b[4;5Hone\x1b[2Ftwo',
    params: [count()],
    explain: (term) => movedToMargin(term, 'up'),
    run(term, n) {
      up(term, n);
      carriageReturn(term);
    },
  }),
  toColumn('G', { mnemonic: 'CHA', name: 'Cursor Character Absolute' }),
  toColumn('`', { mnemonic: 'HPA', name: 'Character Position Absolute' }),
  toPosition('H', { mnemonic: 'CUP', name: 'Cursor Position' }),
  toPosition('f', { mnemonic: 'HVP', name: 'Character and Line Position' }),
  csi('a', {
    mnemonic: 'HPR',
    unknownUnder: 'no-rare-moves',
    keptUnder: ['but-ecma'],
    name: 'Character Position Relative',
    summary: 'Move the cursor right. Only in origin mode does the margin stop it.',
    source: ECMA,
    example: 'a\x1b[3ab',
    params: [count()],
    explain: (term, n) => moved(term, 'right', n),
    run(term, n) {
      moveTo(term, addressRow(term), addressCol(term) + n);
      addOriginAgain(term);
    },
  }),
  csi('d', {
    mnemonic: 'VPA',
    name: 'Line Position Absolute',
    summary: 'Move the cursor to a row, in its column.',
    source: ECMA,
    example: 'one\x1b[4dtwo',
    params: [number('row')],
    explain: (term, row) => addressed(term, { row }),
    run(term, row) {
      const staysPastEdge = isPastEdge(term, 'vertical');
      moveTo(term, row - 1, addressCol(term));
      term.pendingWrap = staysPastEdge;
    },
  }),
  csi('e', {
    mnemonic: 'VPR',
    unknownUnder: 'no-rare-moves',
    keptUnder: ['but-ecma'],
    name: 'Line Position Relative',
    summary: 'Move the cursor down. Only in origin mode does the margin stop it.',
    source: ECMA,
    example: 'a\x1b[2eb',
    params: [count()],
    explain: (term, n) => moved(term, 'down', n),
    quirks: ['margins-stop-only-inside'],
    run(term, n) {
      if (term.row + n > term.bottom && term.quirk('margins-stop-only-inside')) moveDown(term, n);
      else moveTo(term, addressRow(term) + n, addressCol(term));
      addOriginAgain(term);
    },
  }),
  esc('7', {
    mnemonic: 'DECSC',
    name: 'Save Cursor',
    summary: SAVES,
    source: DEC,
    example: 'a\x1b7\x1b[4;9Hb\x1b8c',
    run: (term) => saveCursor(term),
  }),
  esc('8', {
    mnemonic: 'DECRC',
    name: 'Restore Cursor',
    summary: RESTORES,
    source: DEC,
    example: 'a\x1b7\x1b[4;9Hb\x1b8c',
    quirks: ['decsc-saves-more', 'saved-cursor-follows-text'],
    explain: explainRestore,
    run: (term) => restoreCursor(term),
  }),
  csiList('s', {
    mnemonic: 'SCOSC',
    name: 'Save Cursor (SCO)',
    summary: `${SAVES} Under mode 69 these bytes are DECSLRM.`,
    source: XTERM,
    example: 'a\x1b[s\x1b[4;9Hb\x1b[uc',
    params: [],
    fixed: true,
    explain: () => 'save the cursor, the pen, the character sets and origin mode',
    run(term, { params }) {
      const hasParams = params.length > 1 || params.raw(0) !== OMITTED;
      if (hasParams && term.quirk('no-side-margins') === 'nor-saving')
        term.ignore('it takes no parameters');
      else saveCursor(term);
    },
  }),
  csi('u', {
    mnemonic: 'SCORC',
    name: 'Restore Cursor (SCO)',
    summary: RESTORES,
    source: XTERM,
    example: 'a\x1b[s\x1b[4;9Hb\x1b[uc',
    explain: explainRestore,
    run: (term) => restoreCursor(term),
  }),
  csi(' q', {
    mnemonic: 'DECSCUSR',
    name: 'Set Cursor Style',
    summary: 'Choose the shape of the cursor and whether it blinks.',
    source: XTERM,
    example: 'insert\x1b[6 q',
    ...selecting(
      'style',
      Object.fromEntries(
        CURSOR_SHAPES.map((shape, n) => [
          n,
          `make the cursor a ${blinks(n) ? 'blinking' : 'steady'} ${shape}`,
        ]),
      ),
    ),
    run(term, asked) {
      if (asked >= CURSOR_SHAPES.length && !term.profile.theme.unknownStyleIsDefault) return;
      const style = asked < CURSOR_SHAPES.length ? asked : 0;
      term.device.cursorShape = CURSOR_SHAPES[style];
      term.device.usersCursor = style === 0;
      term.device.cursorStyle = style;
      storeMode(term, blinkingCursor, blinks(style) && !hasOwnCursorStyle(term));
    },
  }),
]);

/** Whether the cursor is in a default style that is none of DECSCUSR's other six. */
export function hasOwnCursorStyle({ device, profile }: Machine): boolean {
  return device.cursorStyle === 0 && profile.theme.defaultCursor === 'own-style';
}

function blinks(style: number): boolean {
  return style === 0 || style % 2 === 1;
}
