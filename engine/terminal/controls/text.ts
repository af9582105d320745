// Controls that print.
import { lastMarks } from '../actions/combine.ts';
import { moveTo } from '../actions/cursor.ts';
import { resetLineSizes, splitWideKeepingStyle } from '../actions/erase.ts';
import { print } from '../actions/print.ts';
import { endLine } from '../actions/reflow/wraps.ts';
import { repeatCharacter } from '../actions/repeat.ts';
import { LATIN_1 } from '../charsets.ts';
import { type Machine, NO_CHARACTER } from '../machine.ts';
import { UNDERLINES } from '../renditions.ts';
import { FLAG_SHIFT, PROTECTED } from '../screen/cell.ts';
import { Pen } from '../screen/pen.ts';
import { DEC, ECMA } from '../sources.ts';
import { c0, count, csi, esc, family } from './define.ts';
import { fitting } from './effects.ts';

const E = 0x45;

function alignScreen(term: Machine): void {
  const keeps = term.quirk('decaln-keeps-pen');
  const fills = keeps === 'and-fills-with-it';
  const pen = fills ? term.pen : new Pen();
  if (!keeps) {
    term.modes.origin = false;
    term.pen.flags &= PROTECTED;
  }
  // kitty homes the cursor before it removes the margins.
  moveTo(term, 0, 0);
  if (!fills) term.resetMargins();
  resetLineSizes(term);
  for (const line of term.lines.slice(fills ? term.row : 0)) {
    splitWideKeepingStyle(line, term.cols);
    line.fill(0, term.cols, E | ((pen.flags & ~UNDERLINES) << FLAG_SHIFT), pen.fg, pen.bg);
    if (keeps) endLine(term, line);
  }
}

function repeat(term: Machine, wanted: number): void {
  const room = term.pendingWrap ? 0 : term.cols - term.col;
  const times = wanted > room && term.quirk('rep-stops-at-edge') ? room : wanted;
  const follows = term.lastChar !== NO_CHARACTER;
  const marks = follows ? lastMarks(term) : '';
  const remembers = (!follows || marks !== '') && term.quirk('rep-remembers');
  const code = remembers === true ? term.lastPrinted : term.lastChar;
  if (code === NO_CHARACTER) term.ignore('no character came right before it');
  else repeatCharacter(term, code, times, remembers === 'marks' ? marks : '');
}

export const textControls = family('text', [
  csi('b', {
    mnemonic: 'REP',
    name: 'Repeat',
    summary: 'Print the character just before this sequence again.',
    source: ECMA,
    example: '=\x1b[9b',
    quirks: ['rep-stops-at-edge', 'rep-remembers'],
    params: [count()],
    explain(term, n) {
      const room = term.wrapBefore ? 0 : term.cols - term.colBefore;
      const times = fitting(n, term.quirks['rep-stops-at-edge'] ? room : n, 'more time');
      return `print the last character ${times}`;
    },
    run: repeat,
  }),
  c0('\x7f', {
    mnemonic: 'DEL',
    name: 'Delete',
    summary:
      'Do nothing: it erases no character. Only in a set of 96 characters is it one of them.',
    source: DEC,
    example: 'ab\x7fc',
    run(term) {
      const { sets, left, singleShift } = term.charsets;
      if (sets[singleShift || left] === LATIN_1) print(term, 0x7f);
    },
  }),
  esc('#8', {
    mnemonic: 'DECALN',
    name: 'Screen Alignment Pattern',
    summary: 'Fill the screen with E, remove the margins and home the cursor.',
    source: DEC,
    example: '\x1b#8',
    quirks: ['decaln-keeps-pen'],
    run: alignScreen,
  }),
]);
