// The modes that change what the keyboard and the mouse send. They are tracked and reported.
import { reportSize, reportVisibility } from '../actions/reply.ts';
import type { Machine } from '../machine.ts';
import { CONTOUR, DEC, ECMA, KITTY, XTERM } from '../sources.ts';
import {
  IS_RESET,
  IS_SET,
  type Mode,
  NOT_RECOGNIZED,
  readMode,
  storeMode,
  tracked,
} from './define.ts';

function mouse(id: string, name: string, what: string): Mode {
  return tracked(id, name, [`report ${what}`, 'stop reporting the mouse'], XTERM, {
    group: 'mouse',
    resetBy: 'full',
  });
}

function mouseEncoding(id: string, form: string): Mode {
  const effects: [string, string] = [
    `encode mouse reports ${form}`,
    `stop encoding mouse reports ${form}`,
  ];
  return tracked(id, `Mouse reports ${form}`, effects, XTERM, {
    group: 'encoding',
    resetBy: 'full',
  });
}

function keyboard(id: string, kind: string): Mode {
  const effects: [string, string] = [
    `send ${kind} function keys`,
    `stop sending ${kind} function keys`,
  ];
  return tracked(id, `Function keys, ${kind}`, effects, XTERM, {
    group: 'keyboard',
    resetBy: 'full',
  });
}

const needsOtherBuild = (): string =>
  'this terminal does not know the mode, nor does xterm as it is usually built';

/**
 * A mode that xterm does not know. It is tracked all the same, because programs send it.
 * `announce` is the report that it sends as soon as it is set.
 */
function newer(
  id: string,
  name: string,
  what: string,
  source: string,
  announce?: (term: Machine) => void,
): Mode {
  const mode: Mode = tracked(id, name, [`report ${what}`, `stop reporting ${what}`], source, {
    resetBy: 'full',
    apply(term, on) {
      storeMode(term, mode, on);
      if (on) announce?.(term);
    },
    restore: (term, on) => storeMode(term, mode, on),
    report(term) {
      if (!term.profile.features.modes) return NOT_RECOGNIZED;
      return readMode(term, mode) ? IS_SET : IS_RESET;
    },
  });
  return mode;
}

export const applicationKeypad = tracked(
  '?66',
  'Application keypad',
  ['make the keypad send sequences', 'make the keypad send digits'],
  DEC,
  { mnemonic: 'DECNKM', resetBy: 'soft' },
);

export const INPUT_MODES: Mode[] = [
  tracked('2', 'Keyboard locked', ['lock the keyboard', 'unlock the keyboard'], ECMA, {
    mnemonic: 'KAM',
    resetBy: 'soft',
  }),
  tracked('12', 'No local echo', ['leave echoing to the host', 'echo typed keys locally'], ECMA, {
    mnemonic: 'SRM',
    initial: true,
    resetBy: 'full',
  }),
  tracked(
    '?1',
    'Application cursor keys',
    ['make the arrows send SS3 A to D', 'make the arrows send CSI A to D'],
    DEC,
    {
      mnemonic: 'DECCKM',
      resetBy: 'soft',
    },
  ),
  applicationKeypad,
  tracked('?67', 'Backarrow sends BS', ['make Backspace send BS', 'make Backspace send DEL'], DEC, {
    mnemonic: 'DECBKM',
    resetBy: 'full',
  }),
  mouse('?9', 'Mouse presses', 'mouse presses'),
  mouse('?1000', 'Mouse clicks', 'mouse presses and releases'),
  mouse('?1001', 'Mouse highlighting', 'what the mouse highlights'),
  mouse('?1002', 'Mouse drags', 'mouse clicks and drags'),
  mouse('?1003', 'Mouse motion', 'every click and movement of the mouse'),
  tracked(
    '?1004',
    'Focus events',
    ['report gaining and losing focus', 'stop reporting focus'],
    XTERM,
    {
      resetBy: 'full',
    },
  ),
  mouseEncoding('?1005', 'in UTF-8'),
  mouseEncoding('?1006', 'in SGR form'),
  mouseEncoding('?1015', 'in urxvt form'),
  mouseEncoding('?1016', 'in pixels'),
  tracked(
    '?1007',
    'Alternate scroll',
    ['make the wheel send arrows on the alternate screen', 'make the wheel scroll'],
    XTERM,
  ),
  keyboard('?1050', 'terminfo'),
  keyboard('?1051', 'Sun'),
  { ...keyboard('?1052', 'HP'), unknown: needsOtherBuild },
  { ...keyboard('?1053', 'SCO'), unknown: needsOtherBuild },
  keyboard('?1060', 'X11R6'),
  keyboard('?1061', 'VT220'),
  tracked(
    '?2004',
    'Bracketed paste',
    ['mark the start and the end of pasted text', 'paste text unmarked'],
    XTERM,
    {
      resetBy: 'full',
    },
  ),
  newer('?2031', 'Colour scheme events', 'switches between light and dark', CONTOUR),
  newer('?2033', 'Visibility events', 'whether the window is in sight', KITTY, reportVisibility),
  newer(
    '?2048',
    'In-band resize events',
    'resizes in the input',
    'The in-band resize proposal',
    reportSize,
  ),
  newer('?5522', 'Paste events', 'a paste as the types of data on offer', KITTY),
  newer('?7727', 'Application Escape key', 'the Escape key as SS3 [', 'The mintty wiki'),
  newer('?9001', 'Win32 input', 'keys as Win32 records', 'The Windows Terminal specifications'),
];
