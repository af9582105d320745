// Controls that print.
import { moveTo } from '../actions/cursor.ts';
import { resetLineSizes, splitWideKeepingStyle } from '../actions/erase.ts';
import { repeatCharacter } from '../actions/print.ts';
import { NO_CHARACTER } from '../machine.ts';
import { PROTECTED } from '../screen/cell.ts';
import { DEC, ECMA } from '../sources.ts';
import { plural } from '../words.ts';
import { count, csi, esc, family } from './define.ts';

export const textControls = family('text', [
  csi('b', {
    mnemonic: 'REP',
    name: 'Repeat',
    summary: 'Print the character just before this sequence again.',
    source: ECMA,
    example: '=\x1b[9b',
    params: [count()],
    explain: (n) => `print the last character ${plural(n, 'more time')}`,
    run(term, n) {
      if (term.lastChar === NO_CHARACTER) term.remark = 'no character came right before it';
      else repeatCharacter(term, term.lastChar, n);
    },
  }),
  esc('#8', {
    mnemonic: 'DECALN',
    name: 'Screen Alignment Pattern',
    summary: 'Fill the screen with E, remove the margins and home the cursor.',
    source: DEC,
    example: '\x1b#8',
    run(term) {
      term.modes.origin = false;
      term.pen.flags &= PROTECTED;
      term.resetMargins();
      resetLineSizes(term);
      moveTo(term, 0, 0);
      for (const line of term.lines) {
        splitWideKeepingStyle(line, term.cols);
        line.fill(0, term.cols, 'E'.charCodeAt(0), 0, 0);
      }
    },
  }),
]);
