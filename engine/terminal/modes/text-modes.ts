// The modes that change where text goes and how it is shown.
import { moveTo } from '../actions/cursor.ts';
import { resetLineSizes } from '../actions/erase.ts';
import { enterVt52 } from '../actions/vt52.ts';
import type { Machine } from '../machine.ts';
import { hasFault } from '../profiles/profile.ts';
import { CONTOUR, DEC, ECMA, XTERM } from '../sources.ts';
import {
  IS_RESET,
  IS_SET,
  knownUnder,
  type Mode,
  NOT_RECOGNIZED,
  readMode,
  storeMode,
  tracked,
  unknownUnder,
} from './define.ts';

function belowLevel(term: Machine, level: number): string | false {
  return term.device.level < level && `it needs conformance level ${level}`;
}

export const blinkingCursor: Mode = tracked(
  '?12',
  'Blinking cursor',
  ['make the cursor blink', 'make the cursor steady'],
  XTERM,
  {
    resetBy: 'soft',
    apply(term, on) {
      storeMode(term, blinkingCursor, on);
      term.device.usersCursor = false;
      term.device.blinkMode = on;
    },
    report(term) {
      const missesStyle = hasFault(term.profile, 'cursor-reports-miss-decscusr');
      const blinks = missesStyle ? term.device.blinkMode : readMode(term, blinkingCursor);
      return blinks ? IS_SET : IS_RESET;
    },
  },
);

export const TEXT_MODES: Mode[] = [
  {
    id: '4',
    mnemonic: 'IRM',
    name: 'Insert mode',
    set: 'make text push the rest of the row right',
    reset: 'make text overwrite',
    source: ECMA,
    field: 'insert',
    resetBy: 'soft',
  },
  {
    id: '20',
    mnemonic: 'LNM',
    name: 'New line mode',
    set: 'make a line feed return to the left margin too',
    reset: 'make a line feed keep the column',
    source: DEC,
    field: 'newline',
    quirks: ['no-rare-modes'],
    unknown: unknownUnder('no-rare-modes', 'but-xtsave', 'but-reverse-wrap'),
    resetBy: 'full',
  },
  {
    id: '?2',
    mnemonic: 'DECANM',
    name: 'ANSI mode',
    set: 'stay in ANSI mode',
    reset: 'become a VT52',
    source: DEC,
    quirks: ['no-vt52'],
    unknown: unknownUnder('no-vt52'),
    initial: true,
    get: (term) => term.dialect !== 'vt52',
    apply(term, on) {
      if (!on) enterVt52(term);
    },
    restore() {},
  },
  tracked(
    '?5',
    'Reverse video',
    ['swap the colours of the whole screen', 'show the screen in its normal colours'],
    DEC,
    {
      mnemonic: 'DECSCNM',
      quirks: ['no-reverse-video'],
      unknown: unknownUnder('no-reverse-video'),
      resetBy: 'full',
    },
  ),
  {
    id: '?6',
    mnemonic: 'DECOM',
    name: 'Origin mode',
    set: 'count positions from the margins, and go home',
    reset: 'count positions from the corner of the screen, and go home',
    source: DEC,
    quirks: ['cpr-ignores-origin'],
    field: 'origin',
    resetBy: 'soft',
    apply(term, on) {
      term.modes.origin = on;
      moveTo(term, 0, 0);
    },
  },
  {
    id: '?7',
    mnemonic: 'DECAWM',
    name: 'Autowrap',
    set: 'wrap text at the right margin',
    reset: 'let text pile up in the last column',
    source: DEC,
    initial: true,
    field: 'autowrap',
    resetBy: 'soft',
  },
  blinkingCursor,
  tracked('?25', 'Visible cursor', ['show the cursor', 'hide the cursor'], DEC, {
    mnemonic: 'DECTCEM',
    initial: true,
    resetBy: 'soft',
  }),
  {
    id: '?41',
    name: 'Tab wraps',
    set: 'make a tab carry out a pending wrap first',
    reset: 'make a tab leave a pending wrap alone',
    source: XTERM,
    field: 'tabWraps',
    quirks: ['no-rare-modes'],
    unknown: unknownUnder('no-rare-modes'),
  },
  {
    id: '?42',
    mnemonic: 'DECNRCM',
    name: 'National character sets',
    set: 'allow national character sets, and stop reading UTF-8',
    reset: 'forbid national character sets',
    source: DEC,
    field: 'national',
    resetBy: 'full',
    quirks: ['only-line-drawing', 'national-sets-always'],
    unknown: (term) =>
      unknownUnder('only-line-drawing')(term) ||
      unknownUnder('national-sets-always')(term) ||
      belowLevel(term, 2),
  },
  {
    id: '?45',
    name: 'Reverse wrap',
    set: 'let the cursor move left past the margin into the row above',
    reset: 'stop the cursor at the left margin',
    source: XTERM,
    field: 'reverseWrap',
    quirks: ['no-rare-modes', 'backspace-unwraps'],
    unknown: unknownUnder('no-rare-modes', 'but-reverse-wrap'),
    resetBy: 'soft',
  },
  {
    id: '?69',
    mnemonic: 'DECLRMM',
    name: 'Side margins',
    set: 'allow left and right margins',
    reset: 'remove the left and right margins',
    source: DEC,
    quirks: ['no-side-margins'],
    field: 'sideMargins',
    resetBy: 'soft',
    unknown: (term) => unknownUnder('no-side-margins')(term) || belowLevel(term, 4),
    apply(term, on) {
      term.modes.sideMargins = on;
      if (on) return resetLineSizes(term);
      term.left = 0;
      term.right = term.cols - 1;
    },
    // xterm saves this mode as set, whatever it is.
    save(term) {
      term.device.savedModes = { ...term.device.savedModes, '?69': true };
    },
  },
  {
    id: '?2026',
    name: 'Synchronized output',
    set: 'begin an update that is shown all at once',
    reset: 'end the update and show it',
    source: CONTOUR,
    quirks: ['modern-reports'],
    resetBy: 'full',
    report(term) {
      if (!term.quirk('modern-reports')) return NOT_RECOGNIZED;
      return term.modes.others.get('?2026') ? IS_SET : IS_RESET;
    },
  },
  {
    id: '?2027',
    name: 'Grapheme clusters',
    set: 'give each grapheme cluster one width',
    reset: 'give each code point its own width',
    source: CONTOUR,
    quirks: ['mode-2027'],
    field: 'graphemes',
    resetBy: 'full',
    unknown: knownUnder('mode-2027'),
  },
];
