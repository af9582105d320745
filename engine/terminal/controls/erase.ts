import { type EdgeAction, isPastEdge } from '../actions/cursor.ts';
import {
  blankContent,
  clearRows,
  clearScreen,
  eraseCells,
  eraseSpan,
  eraseText,
  respectsProtection,
} from '../actions/erase.ts';
import { inUnpaintedRow } from '../actions/lazy-paint.ts';
import { startLineAt } from '../actions/reflow/wraps.ts';
import type { Machine } from '../machine.ts';
import { PROTECTED } from '../screen/cell.ts';
import { DEC, ECMA } from '../sources.ts';
import { count, csi, esc, family, selecting } from './define.ts';
import { fitting } from './effects.ts';

function eraseRight(term: Machine, cells: number, sparing: boolean, action: EdgeAction): void {
  if (isPastEdge(term, action)) {
    term.ignore('the cursor is past the last column');
    return;
  }
  eraseSpan(
    term,
    term.line,
    term.col,
    Math.min(term.cols, term.col + cells),
    sparing && !inUnpaintedRow(term),
  );
  if (!term.reflows) term.line.wrapped = false;
  term.cancelWrap();
}

/** The fast path of `eraseInLine` to the right. Returns false where the rule is needed. */
export function tryPlainErase(term: Machine): boolean {
  const { line, col, pen } = term;
  if (term.pendingWrap || term.reflows || term.protection !== 'none' || pen.flags !== 0)
    return false;
  if (line.isTail(col) || line.isTail(line.cols)) return false;
  line.eraseFrom(col, blankContent(term), pen.bg);
  line.wrapped = term.afterText = false;
  return true;
}

export function eraseInLine(term: Machine, part: number, selective: boolean): void {
  const sparing = respectsProtection(term, selective);
  if (part === 2 || (part === 0 && term.col === 0)) startLineAt(term, term.line);
  if (part === 0) return eraseRight(term, term.cols, sparing, 'erase');
  if (part === 1 && (sparing || term.pendingWrap) && inUnpaintedRow(term)) {
    // There xterm takes a shortcut that knows neither protection nor the pending wrap.
    eraseCells(term, term.line, 0, term.col + 1);
  } else if (part <= 2) {
    eraseSpan(term, term.line, 0, part === 1 ? term.col + 1 : term.cols, sparing);
  }
}

/** Returns whether it spared a protected cell. */
function eraseRows(term: Machine, from: number, to: number, sparing: boolean): boolean {
  if (!sparing) {
    clearRows(term, from, to);
    return false;
  }
  const spared = term.lines
    .slice(from, to)
    .map((line) => eraseSpan(term, line, 0, term.cols, true));
  return spared.includes(true);
}

export function eraseInDisplay(term: Machine, part: number, selective: boolean): void {
  const sparing = respectsProtection(term, selective);
  if (part === 2 || part === 3) term.images?.clear(term, part === 3);
  const atStart = term.row === 0 && term.col === 0 && !isPastEdge(term, 'erase');
  const atEnd = term.row === term.rows - 1 && term.col === term.cols - 1;
  if (part === 2 || (part === 0 && atStart) || (part === 1 && atEnd)) {
    if (!sparing) clearScreen(term, part !== 1);
    // Once no protected cell is left, xterm forgets that protection was ever asked for.
    else if (!eraseRows(term, 0, term.rows, true)) term.protection = 'none';
  } else if (part === 0) {
    eraseInLine(term, 0, selective);
    // The rows below are erased even if the cursor's own is not.
    if (term.row < term.rows - 1) term.ignored = false;
    eraseRows(term, term.row + 1, term.rows, sparing);
  } else if (part === 1) {
    eraseRows(term, 0, term.row, sparing);
    eraseInLine(term, 1, selective);
    startLineAt(term, term.line);
  } else if (part === 3) {
    eraseScrollback(term);
  }
}

function eraseScrollback(term: Machine): void {
  const follows = term.quirk('ed-3-follows-screen');
  if (follows === 'and-clears-it') clearScreen(term, false);
  if (!follows || !term.onAlt) term.scrollback.replace([]);
  else if (follows === true) term.ignore('the alternate screen has no scrollback');
}

/** DECSED and DECSEL. `rows` says whether the rows above or below go too. */
function eraseSelectively(term: Machine, part: number, rows: boolean): void {
  if (term.quirk('no-protection') !== 'but-erases' || part > 2) {
    return (rows ? eraseInDisplay : eraseInLine)(term, part, true);
  }
  const from = part === 0 ? term.col + Number(isPastEdge(term, 'erase')) : 0;
  eraseText(term.line, from, part === 1 ? term.col + 1 : term.cols);
  term.lines.forEach((line, row) => {
    const goes = rows && (part === 2 || (part === 0 ? row > term.row : row < term.row));
    if (!goes) return;
    eraseText(line, 0, term.cols);
    line.wrapped = false;
  });
}

function displayParts(what: string): Record<string, string> {
  return {
    0: `erase ${what}from the cursor to the end of the screen`,
    1: `erase ${what}from the start of the screen to the cursor`,
    2: `erase ${what && `${what}on `}the whole screen`,
    3: 'erase the scrollback',
  };
}

function lineParts(what: string): Record<string, string> {
  return {
    0: `erase ${what}from the cursor to the end of the row`,
    1: `erase ${what}from the start of the row to the cursor`,
    2: `erase ${what && `${what}in `}the whole row`,
  };
}

export const eraseControls = family('erase', [
  csi('J', {
    mnemonic: 'ED',
    name: 'Erase in Display',
    summary: 'Erase part or all of the screen, in the pen’s background. The cursor stays.',
    source: ECMA,
    example: 'one\r\ntwo\r\nthree\x1b[2;2H\x1b[J',
    quirks: ['cursor-rests-past-edge', 'erasing-takes-whole-pen', 'ed-3-follows-screen'],
    ...selecting('part', displayParts('')),
    run: (term, part) => eraseInDisplay(term, part, false),
  }),
  csi('K', {
    mnemonic: 'EL',
    name: 'Erase in Line',
    summary: 'Erase part or all of the cursor’s row, in the pen’s background. The cursor stays.',
    source: ECMA,
    example: 'keep this\x1b[5G\x1b[K',
    quirks: ['cursor-rests-past-edge', 'erasing-takes-whole-pen', 'cut-wide-keeps-style'],
    ...selecting('part', lineParts('')),
    run(term, part) {
      if (part !== 0 || !tryPlainErase(term)) eraseInLine(term, part, false);
    },
  }),
  csi('X', {
    mnemonic: 'ECH',
    name: 'Erase Character',
    summary: 'Erase cells from the cursor on. Nothing moves.',
    source: ECMA,
    example: 'abcdefgh\x1b[3G\x1b[3X',
    quirks: ['cursor-rests-past-edge'],
    params: [count()],
    explain: (term, n) => `erase ${fitting(n, term.cols - term.col, 'cell')} from the cursor on`,
    run: (term, n) => eraseRight(term, n, respectsProtection(term, false), 'edit'),
  }),
  csi('?J', {
    mnemonic: 'DECSED',
    name: 'Selective Erase in Display',
    summary: 'Erase as ED does, but spare protected cells.',
    source: DEC,
    example: 'ab\x1b[1"qcd\x1b[0"qef\x1b[?2J',
    unknownUnder: 'no-protection',
    keptUnder: ['but-erases', 'but-decsca'],
    ...selecting('part', displayParts('unprotected cells ')),
    run: (term, part) => eraseSelectively(term, part, true),
  }),
  csi('?K', {
    mnemonic: 'DECSEL',
    name: 'Selective Erase in Line',
    summary: 'Erase as EL does, but spare protected cells.',
    source: DEC,
    example: 'ab\x1b[1"qcd\x1b[0"qef\x1b[?2K',
    unknownUnder: 'no-protection',
    keptUnder: ['but-erases', 'but-decsca'],
    ...selecting('part', lineParts('unprotected cells ')),
    run: (term, part) => eraseSelectively(term, part, false),
  }),
  csi('"q', {
    mnemonic: 'DECSCA',
    name: 'Select Character Protection',
    summary:
      'Protect the text that follows from DECSED, DECSEL and DECSERA. ED and EL still erase it.',
    source: DEC,
    example: 'ab\x1b[1"qcd\x1b[0"qef\x1b[?2K',
    unknownUnder: 'no-protection',
    keptUnder: ['but-decsca'],
    ...selecting('protection', {
      0: 'stop protecting text',
      1: 'protect the text that follows from selective erasing',
      2: 'stop protecting text',
    }),
    run(term, protection) {
      term.protection = 'dec';
      if (protection === 1) term.pen.flags |= PROTECTED;
      else if (protection <= 2) term.pen.flags &= ~PROTECTED;
    },
  }),
  esc('V', {
    mnemonic: 'SPA',
    name: 'Start of Guarded Area',
    summary: 'Protect the text that follows from ED, EL and ECH.',
    source: ECMA,
    example: 'ab\x1bVcd\x1bWef\x1b[2K',
    unknownUnder: 'no-protection',
    run(term) {
      term.protection = 'iso';
      term.pen.flags |= PROTECTED;
    },
  }),
  esc('W', {
    mnemonic: 'EPA',
    name: 'End of Guarded Area',
    summary: 'Stop protecting text.',
    source: ECMA,
    example: 'ab\x1bVcd\x1bWef\x1b[2K',
    unknownUnder: 'no-protection',
    run(term) {
      term.pen.flags &= ~PROTECTED;
    },
  }),
]);
