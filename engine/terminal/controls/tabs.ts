import { lastColumn, pastEdge } from '../actions/cursor.ts';
import { wrap } from '../actions/place.ts';
import { afterTab } from '../actions/reflow/wraps.ts';
import { index } from '../actions/scroll.ts';
import type { Machine } from '../machine.ts';
import { ECMA } from '../sources.ts';
import { plural } from '../words.ts';
import { c0, count, csi, esc, family, selecting } from './define.ts';
import { moved } from './effects.ts';

/** Returns whether the cursor moved right. A pending wrap stays. */
function toNextStop(term: Machine): boolean {
  const start = term.col;
  if (term.modes.tabWraps && term.pendingWrap && term.modes.autowrap) {
    index(term);
    term.col = 0;
    term.cancelWrap();
  }
  if (pastEdge(term) === 'until-moved') term.cancelWrap();
  const limit = term.modes.sideMargins ? term.right : lastColumn(term);
  const stop = term.tabs.indexOf(1, term.col + 1);
  term.col = stop < 0 ? limit : Math.min(stop, limit);
  afterTab(term, start);
  return term.col > start;
}

function tab(term: Machine): void {
  const wraps = term.pendingWrap && term.modes.autowrap && term.quirk('tab-takes-pending-wrap');
  if (wraps) wrap(term);
  else toNextStop(term);
}

function toPreviousStop(term: Machine): boolean {
  const rests = pastEdge(term);
  if (rests === 'for-erasing') return false;
  if (rests) term.cancelWrap();
  const start = term.col + (rests === 'until-moved' ? 1 : 0);
  const stop = start > 0 ? term.tabs.lastIndexOf(1, start - 1) : 0;
  term.col = Math.max(stop, term.modes.origin ? term.left : 0);
  return term.col < start;
}

/** Sets or clears the stop at the cursor. tmux alone takes a cursor past the edge for the last column. */
function setStop(term: Machine, stop: 0 | 1): void {
  if (typeof pastEdge(term) === 'string') term.ignore('the cursor is past the last column');
  else term.tabs[term.col] = stop;
}

function repeat(term: Machine, times: number, move: (term: Machine) => boolean): void {
  for (let left = times; left > 0 && move(term);) left--;
}

function tabbed(term: Machine, way: 'left' | 'right', asked: number): string {
  const { col, colBefore, tabs } = term;
  const distance = way === 'right' ? col - colBefore : colBefore - col;
  if (distance <= 0 || term.row !== term.rowBefore) return moved(term, way, asked);
  const passed =
    way === 'right' ? tabs.subarray(colBefore + 1, col + 1) : tabs.subarray(col, colBefore);
  return passed.filter(Boolean).length === asked
    ? `cursor ${way} ${plural(asked, 'tab stop')}, to column ${col + 1}`
    : `cursor to column ${col + 1}, as there are no more tab stops`;
}

export const tabControls = family('cursor', [
  c0('\t', {
    mnemonic: 'HT',
    name: 'Horizontal Tab',
    summary: 'Cursor to the next tab stop, writing nothing.',
    source: ECMA,
    example: 'a\tb\tc',
    explain: (term) => tabbed(term, 'right', 1),
    quirks: ['tab-takes-pending-wrap', 'resize-sets-tabs'],
    run: tab,
  }),
  esc('H', {
    mnemonic: 'HTS',
    name: 'Set Tab Stop',
    summary: 'Set a tab stop in the cursor’s column.',
    source: ECMA,
    example: '\x1b[4G\x1bH\ra\tb',
    quirks: ['alt-screen-has-own-tabs'],
    run: (term) => setStop(term, 1),
  }),
  csi('I', {
    mnemonic: 'CHT',
    unknownUnder: 'no-rare-moves',
    keptUnder: ['but-ecma'],
    name: 'Cursor Forward Tabulation',
    summary: 'Move the cursor right by tab stops.',
    source: ECMA,
    example: 'a\x1b[2Ib',
    params: [count()],
    explain: (term, n) => tabbed(term, 'right', n),
    run: (term, n) => repeat(term, n, toNextStop),
  }),
  csi('Z', {
    mnemonic: 'CBT',
    name: 'Cursor Backward Tabulation',
    summary: 'Move the cursor left by tab stops.',
    source: ECMA,
    example: '\x1b[19Ga\x1b[2Zb',
    params: [count()],
    explain: (term, n) => tabbed(term, 'left', n),
    run: (term, n) => repeat(term, n, toPreviousStop),
  }),
  csi('g', {
    mnemonic: 'TBC',
    name: 'Tab Clear',
    summary: 'Clear one tab stop or all of them.',
    source: ECMA,
    example: '\x1b[3ga\tb',
    ...selecting('which', { 0: 'clear the tab stop at the cursor', 3: 'clear all tab stops' }),
    run(term, which) {
      if (which === 0) setStop(term, 0);
      if (which === 3) term.tabs.fill(0);
    },
  }),
]);
