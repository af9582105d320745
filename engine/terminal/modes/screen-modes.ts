// The modes that switch screens or the width.
import { moveTo } from '../actions/cursor.ts';
import { clearScreen, resetLineSizes } from '../actions/erase.ts';
import { requestResize } from '../actions/resize.ts';
import { activeSlot, restoreCursor, saveCursor } from '../actions/saved-cursor.ts';
import {
  clearAndLeaveAlt,
  enterAlt,
  leaveAlt,
  leaveAltAndRestore,
  saveAndEnterAlt,
} from '../actions/screens.ts';
import type { Machine } from '../machine.ts';
import { DEC, XTERM } from '../sources.ts';
import {
  IS_RESET,
  IS_SET,
  knownUnder,
  type Mode,
  readMode,
  storeMode,
  unknownUnder,
} from './define.ts';

const allowColumns: Mode = {
  id: '?40',
  name: 'Allow 80 and 132 columns',
  set: 'let DECCOLM change the width',
  reset: 'make DECCOLM do nothing',
  source: XTERM,
};

const keepScreen: Mode = {
  id: '?95',
  mnemonic: 'DECNCSM',
  name: 'No clearing on column change',
  set: 'keep the screen when DECCOLM changes',
  reset: 'clear the screen when DECCOLM changes',
  source: 'The VT510 manual',
  quirks: ['deccolm-can-keep-screen'],
  resetBy: 'full',
  unknown: knownUnder('deccolm-can-keep-screen'),
};

export const columns: Mode = {
  id: '?3',
  mnemonic: 'DECCOLM',
  name: '132 columns',
  set: 'clear the screen and switch to 132 columns',
  reset: 'clear the screen and switch to 80 columns',
  source: DEC,
  quirks: ['deccolm-needs-no-permission', 'deccolm-only-clears'],
  resetBy: 'full',
  effect(term, on) {
    const width = `${term.cols === (on ? 132 : 80) ? 'switch to' : 'stay at'} ${term.cols} columns`;
    return `${readMode(term, keepScreen) ? 'go home' : 'clear the screen'} and ${width}`;
  },
  apply: (term, on) => switchColumns(term, on, true),
  restore: (term, on) => switchColumns(term, on, false),
};

function switchColumns(term: Machine, wide: boolean, resetsMargins: boolean): void {
  const onlyClears = term.quirk('deccolm-only-clears');
  if (!readMode(term, allowColumns) && !term.quirk('deccolm-needs-no-permission')) {
    term.ignore('mode 40 does not allow a change of width');
    return;
  }
  // kitty keeps its width, and yet remembers the mode.
  if (onlyClears === 'when-set') storeMode(term, columns, wide);
  if (onlyClears === 'never' || (onlyClears === 'when-set' && !wide))
    return term.ignore('this terminal keeps its width');
  if (!readMode(term, keepScreen)) clearScreen(term);
  if (!onlyClears) {
    if (!resetsMargins) moveTo(term, 0, 0);
    requestResize(term, wide ? 132 : 80, term.rows);
    // All the rest happens even if the resize is refused.
    term.ignored = false;
    storeMode(term, columns, wide);
    if (!resetsMargins) return;
    resetLineSizes(term);
    term.resetMargins();
  }
  moveTo(term, 0, 0);
}

const allowAlt: Mode = {
  id: '?1046',
  name: 'Allow the alternate screen',
  set: 'let 47, 1047, 1048 and 1049 work',
  reset: 'leave the alternate screen and make 47, 1047, 1048 and 1049 do nothing',
  source: XTERM,
  initial: true,
  switchesScreens: true,
  quirks: ['no-rare-modes'],
  unknown: unknownUnder('no-rare-modes'),
  apply(term, on) {
    storeMode(term, allowAlt, on);
    if (!on && term.onAlt) leaveAlt(term);
  },
  // xterm reports its own setting, which is the opposite.
  report: (term) => (readMode(term, allowAlt) ? IS_RESET : IS_SET),
};

type Action = (term: Machine) => void;

function unlessForbidden(set: Action, reset: Action): (term: Machine, on: boolean) => void {
  return (term, on) => {
    if (readMode(term, allowAlt)) (on ? set : reset)(term);
    else term.ignore('mode 1046 forbids the alternate screen');
  };
}

function altMode(
  number: 47 | 1047 | 1049,
  more: Pick<Mode, 'name' | 'set' | 'reset'> & Partial<Mode>,
): Mode {
  const enter: Action = (term) => enterAlt(term, number);
  return {
    id: `?${number}`,
    source: XTERM,
    quirks: [
      'alt-screen-starts-blank',
      'alt-screen-homes-cursor',
      'alt-screen-has-own-tabs',
      'paints-at-once',
    ],
    switchesScreens: true,
    get: (term) => term.altMode === number,
    apply: unlessForbidden(enter, leaveAlt),
    // DECRQM and XTSAVE treat 47, 1047 and 1049 as one mode.
    report: (term) => (term.onAlt ? IS_SET : IS_RESET),
    save(term) {
      const { onAlt } = term;
      const all = { '?47': onAlt, '?1047': onAlt, '?1049': onAlt };
      term.device.savedModes = { ...term.device.savedModes, ...all };
    },
    restore: unlessForbidden(enter, leaveAlt),
    ...more,
  };
}

const saveOrRestore = unlessForbidden(saveCursor, (term) => {
  if (term.quirk('no-1048')) saveCursor(term);
  else if (term.saved[activeSlot(term)] || !term.quirk('unpaired-reset-ignored'))
    restoreCursor(term);
  else term.ignore('nothing was saved, so the cursor stays');
});

function restored(term: Machine): string {
  return `restore the cursor to ${term.row + 1},${term.col + 1}`;
}

export const SCREEN_MODES: Mode[] = [
  columns,
  allowColumns,
  keepScreen,
  allowAlt,
  altMode(47, {
    name: 'Alternate screen',
    set: 'enter the alternate screen as it was left',
    reset: 'return to the primary screen',
  }),
  altMode(1047, {
    name: 'Alternate screen, cleared on leaving',
    set: 'enter the alternate screen',
    reset: 'clear the alternate screen and return to the primary one',
    apply: unlessForbidden((term) => enterAlt(term, 1047), clearAndLeaveAlt),
  }),
  {
    id: '?1048',
    name: 'Saved cursor',
    set: 'save the cursor',
    reset: 'restore the cursor',
    source: XTERM,
    quirks: ['no-1048', 'unpaired-reset-ignored'],
    switchesScreens: true,
    unknown: unknownUnder('no-1048', 'only-saves'),
    get: () => false,
    effect: (term, on) => (on || term.quirks['no-1048'] ? 'save the cursor' : restored(term)),
    apply: saveOrRestore,
    save: (term) => saveOrRestore(term, true),
    restore: (term) => saveOrRestore(term, false),
    // xterm fills both slots when it starts.
    report: () => IS_SET,
  },
  altMode(1049, {
    name: 'Alternate screen with saved cursor',
    set: 'save the cursor, enter the alternate screen and clear it',
    reset: 'return to the primary screen and restore the cursor',
    quirks: [
      'alt-screen-homes-cursor',
      'alt-reentry-ignored',
      '1049-has-own-slot',
      '1049-drops-pending-wrap',
      'unpaired-reset-ignored',
    ],
    effect(term, on) {
      if (on) return term.altBefore ? 'save the cursor and clear the alternate screen' : undefined;
      const screen = `${term.altBefore ? 'return to' : 'stay on'} the primary screen`;
      return term.remark?.startsWith('nothing was saved')
        ? screen
        : `${screen} and ${restored(term)}`;
    },
    apply: unlessForbidden(saveAndEnterAlt, leaveAltAndRestore),
  }),
];
