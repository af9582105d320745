import { INITIAL_CHARSETS } from '../charsets.ts';
import { initialDevice } from '../device.ts';
import { initialTabs, type Machine, NO_CHARACTER } from '../machine.ts';
import { isSet, resetModes, setMode } from '../modes/table.ts';
import { hasHabit } from '../profiles/profile.ts';
import { DOUBLE_UNDERLINE, FAINT, STRIKE } from '../screen/cell.ts';
import { Pen } from '../screen/pen.ts';
import { moveTo } from './cursor.ts';
import { clearScreen } from './erase.ts';
import { paint } from './lazy-paint.ts';
import { requestResize } from './resize.ts';
import { activeSlot, captureCursor } from './saved-cursor.ts';
import { leaveAlt } from './screens.ts';

/** What both resets do. */
function resetSettings(term: Machine): void {
  const { cursorShape, cursorStyle, keyModifiers, checksumOptions } = initialDevice();
  const changed = Object.entries(term.device.colors);
  const takes = changed.length > 0 && term.quirk('reset-takes-all-colors');
  const colors = Object.fromEntries(
    changed.filter(([key]) => (takes ? takes === 'none' : !/\d/.test(key))),
  );
  Object.assign(term.device, { keyModifiers, checksumOptions, colors });
  if (!term.profile.features.faults?.includes('reset-keeps-cursor-shape')) {
    Object.assign(term.device, { cursorShape, cursorStyle });
  }
  paint(term);
  term.resetMargins();
  term.charsets = INITIAL_CHARSETS;
  term.protection = 'none';
}

/** DECSTR: the screen and the cursor's place stay. */
export function softReset(term: Machine): void {
  const more = term.quirk('soft-reset-does-more');
  resetSettings(term);
  if (more === 'all-but-screen') {
    resetAllSettings(term);
    term.saved.primary = term.saved.alt = null;
    return;
  }
  resetModes(term, 'soft');
  // xterm's DECSTR does not clear these three attributes.
  const kept = term.pen.flags & (FAINT | STRIKE | DOUBLE_UNDERLINE);
  term.pen.resetRendition();
  term.pen.flags = kept;
  if (more) term.pen = new Pen();
  term.saved[activeSlot(term)] = { ...captureCursor(term), row: 0, col: 0 };
}

/** The settings that RIS resets beyond those of DECSTR. */
function resetAllSettings(term: Machine): void {
  const { eightBitReplies, titleModes, rectangularExtent, kittyStacks } = initialDevice();
  Object.assign(term.device, { eightBitReplies, titleModes, rectangularExtent, kittyStacks });
  resetModes(term, 'full');
  term.tabs = initialTabs();
  term.parked = null;
  if (hasHabit(term.profile, 'rolling-color-stack'))
    Object.assign(term.device, { colorStack: [], colorStackTop: 0 });
  if (term.peek('no-rare-modes')) term.device.savedModes = {};
  term.pen = new Pen();
  term.lastPrinted = NO_CHARACTER;
}

/** RIS. The alternate screen's content, the titles and the conformance level outlive it. */
export function fullReset(term: Machine): void {
  const returnsTo80 =
    isSet(term, '?3') && (isSet(term, '?40') || term.quirk('deccolm-needs-no-permission'));
  const forgets = term.quirk('ris-forgets-alt-screen');
  const outliving = forgets === 'not-hidden-cursor' ? ['?25', '20'] : [];
  const values = outliving.map((id) => isSet(term, id));
  if (!term.peek('ris-stays-on-alt-screen')) term.saved.mode1049 = null;
  if (term.onAlt && !term.quirk('ris-stays-on-alt-screen')) leaveAlt(term);
  resetSettings(term);
  resetAllSettings(term);
  outliving.forEach((id, at) => setMode(term, id, values[at]));
  if (!term.peek('scrollback-takes-more')) term.scrollback.replace([]);
  if (forgets) term.saved.alt = null;
  if (forgets && forgets !== 'only-its-cursor' && !term.onAlt) term.alt = [];
  term.images?.reset(term);
  clearScreen(term);
  if (returnsTo80 && !term.peek('deccolm-only-clears')) requestResize(term, 80, term.rows);
  moveTo(term, 0, 0);
  term.saved[activeSlot(term)] = null;
}
