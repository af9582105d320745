// The modes that DECRQM knows but that concern the window, a printer or nothing at all.
import { DEC, ECMA, XTERM } from '../sources.ts';
import { ALWAYS_RESET, ALWAYS_SET, IS_RESET, type Mode, storeMode, tracked } from './define.ts';

function setting(id: string, name: string, more: Partial<Mode> = {}): Mode {
  const what = name[0].toLowerCase() + name.slice(1);
  return tracked(id, name, [`turn on: ${what}`, `turn off: ${what}`], XTERM, more);
}

function fixed(id: string, name: string, answer: number, more: Partial<Mode> = {}): Mode {
  const value = answer === ALWAYS_SET;
  return setting(id, name, {
    initial: value,
    get: () => value,
    apply(term) {
      term.ignore('this mode cannot be changed');
    },
    report: () => answer,
    ...more,
  });
}

/** Only a terminal with sixel graphics lets it be set. */
function forSixel(id: string, name: string, more: Partial<Mode> = {}): Mode {
  return setting(id, name, {
    quirks: ['sixel'],
    resetBy: 'full',
    apply(term, on) {
      if (term.quirk('sixel')) term.modes.others.set(id, on);
      else term.ignore('this mode cannot be changed');
    },
    ...more,
  });
}

function blockMode(id: string, mnemonic: string, name: string): Mode {
  return fixed(id, name, ALWAYS_RESET, { mnemonic, source: ECMA });
}

/** xterm cannot change it, and reports it as reset although keys repeat. A terminal that lists it can. */
const autorepeat: Mode = setting('?8', 'Repeat held keys', {
  mnemonic: 'DECARM',
  source: DEC,
  initial: true,
  resetBy: 'full',
  apply(term, on) {
    if (term.profile.features.modes) storeMode(term, autorepeat, on);
    else term.ignore('this mode cannot be changed');
  },
});

export const INERT_MODES: Mode[] = [
  blockMode('1', 'GATM', 'Guarded area transfer'),
  fixed('3', 'Show control characters', IS_RESET, { mnemonic: 'CRM', source: ECMA }),
  blockMode('5', 'SRTM', 'Status report transfer'),
  blockMode('7', 'VEM', 'Line editing direction'),
  blockMode('10', 'HEM', 'Character editing direction'),
  blockMode('11', 'PUM', 'Positioning unit'),
  blockMode('13', 'FEAM', 'Format effector action'),
  blockMode('14', 'FETM', 'Format effector transfer'),
  blockMode('15', 'MATM', 'Multiple area transfer'),
  blockMode('16', 'TTM', 'Transfer termination'),
  blockMode('17', 'SATM', 'Selected area transfer'),
  blockMode('18', 'TSM', 'Tab stops for each row'),
  blockMode('19', 'EBM', 'Editing boundary'),
  setting('?4', 'Smooth scrolling', { mnemonic: 'DECSCLM', source: DEC, resetBy: 'full' }),
  autorepeat,
  fixed('?13', 'Cursor blinks by the user’s choice', IS_RESET),
  fixed('?14', 'Either choice makes the cursor blink, but not both', ALWAYS_SET),
  setting('?18', 'Form feed after printing', { mnemonic: 'DECPFF', source: DEC }),
  setting('?19', 'Print the whole screen', { mnemonic: 'DECPEX', source: DEC }),
  setting('?30', 'Scroll bar'),
  setting('?35', 'Keys that change the font', { initial: true }),
  fixed('?38', 'Tektronix window', IS_RESET, { mnemonic: 'DECTEK' }),
  setting('?44', 'Margin bell'),
  fixed('?46', 'Logging to a file', ALWAYS_RESET),
  forSixel('?80', 'Sixel images do not scroll', { mnemonic: 'DECSDM' }),
  setting('?1010', 'Scroll to the bottom on output', { initial: true }),
  setting('?1011', 'Scroll to the bottom on a key'),
  setting('?1034', 'Meta sets the eighth bit', { initial: true }),
  setting('?1035', 'Alt and NumLock as modifiers', { initial: true }),
  setting('?1036', 'Meta sends ESC'),
  setting('?1037', 'Delete sends DEL'),
  setting('?1039', 'Alt sends ESC'),
  setting('?1040', 'Keep the selection without its highlight', { initial: true }),
  setting('?1041', 'Select to the clipboard'),
  setting('?1042', 'The bell marks the window urgent'),
  setting('?1043', 'The bell raises the window'),
  setting('?1044', 'Keep the clipboard'),
  setting('?1070', 'Private colours for each image', { initial: true, resetBy: 'full' }),
  setting('?2001', 'A click moves the readline cursor', { resetBy: 'full' }),
  setting('?2002', 'A middle click moves the readline cursor', { resetBy: 'full' }),
  setting('?2003', 'A double right click deletes', { resetBy: 'full' }),
  setting('?2005', 'Quote each pasted character', { resetBy: 'full' }),
  setting('?2006', 'Paste line breaks as LF', { resetBy: 'full' }),
  forSixel('?8452', 'The cursor ends right of a sixel image'),
];
