import { INITIAL_CHARSETS } from '../charsets.ts';
import { initialDevice } from '../device.ts';
import { initialTabs, type Machine } from '../machine.ts';
import { isSet, resetModes } from '../modes/table.ts';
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
  // The palette is reset; the foreground, the background and the cursor's colour stay.
  const dynamicColors = Object.entries(term.device.colors).filter(([key]) => !/\d/.test(key));
  const colors = Object.fromEntries(dynamicColors);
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
  resetSettings(term);
  resetModes(term, 'soft');
  // xterm's DECSTR does not clear these three attributes.
  const kept = term.pen.flags & (FAINT | STRIKE | DOUBLE_UNDERLINE);
  term.pen.resetRendition();
  term.pen.flags = kept;
  term.saved[activeSlot(term)] = { ...captureCursor(term), row: 0, col: 0 };
}

/** RIS. The alternate screen's content, the titles and the conformance level outlive it. */
export function fullReset(term: Machine): void {
  const returnsTo80 =
    isSet(term, '?3') && (isSet(term, '?40') || term.quirk('deccolm-needs-no-permission'));
  const { eightBitReplies, titleModes, rectangularExtent, kittyStacks } = initialDevice();
  Object.assign(term.device, { eightBitReplies, titleModes, rectangularExtent, kittyStacks });
  if (!term.quirks['ris-stays-on-alt-screen']) term.saved.mode1049 = null;
  if (term.onAlt && !term.quirk('ris-stays-on-alt-screen')) leaveAlt(term);
  resetSettings(term);
  resetModes(term, 'full');
  if (!term.quirks['scrollback-takes-more']) term.scrollback.replace([]);
  term.images?.reset(term);
  term.tabs = initialTabs();
  term.pen = new Pen();
  clearScreen(term);
  if (returnsTo80) requestResize(term, 80, term.rows);
  moveTo(term, 0, 0);
  term.saved[activeSlot(term)] = null;
}
