// The machine as plain data that counts from 1.
import { kittyFlags } from './controls/keyboard.ts';
import { tabStops } from './controls/state-reports.ts';
import { imagePlaces } from './images/strips.ts';
import type { Machine, Saved } from './machine.ts';
import { isSet, modeValues } from './modes/table.ts';
import { hasHabit } from './profiles/profile.ts';
import { styleToSgr } from './sgr-text.ts';
import type { Cursor, SavedCursor, TerminalState } from './types.ts';

export function cursorOf(term: Machine): Cursor {
  return {
    row: term.row + 1,
    col: term.col + 1,
    pendingWrap: term.pendingWrap && term.modes.autowrap,
    visible: isSet(term, '?25'),
    shape: term.device.cursorShape,
    blink: isSet(term, '?12'),
  };
}

function savedCursorOf(saved: Saved | null): SavedCursor | null {
  if (!saved) return null;
  const pen = saved.pen.style();
  const { row, col, pendingWrap, origin } = saved;
  return { row: row + 1, col: col + 1, pendingWrap, originMode: origin, pen, sgr: styleToSgr(pen) };
}

export function stateOf(term: Machine): TerminalState {
  const { device, saved, charsets } = term;
  const { wheelArrows } = term.profile.features;
  const pen = term.pen.style();
  return {
    cols: term.cols,
    rows: term.rows,
    lines: term.lines.map((line) => line.text()),
    altScreen: term.onAlt,
    altMode: term.altMode,
    cursor: cursorOf(term),
    pen,
    sgr: styleToSgr(pen),
    savedCursors: {
      primary: savedCursorOf(saved.primary),
      alt: savedCursorOf(saved.alt),
      mode1049: savedCursorOf(saved.mode1049),
    },
    margins: {
      top: term.top + 1,
      bottom: term.bottom + 1,
      left: term.left + 1,
      right: term.right + 1,
    },
    modes: modeValues(term),
    tabs: tabStops(term, term.cols).filter((col) => col > 1),
    charsets: {
      sets: charsets.sets.map((set) => set.name),
      left: charsets.left,
      right: charsets.right,
    },
    wrappedRows: term.lines.flatMap((line, row) => (line.wrapped ? [row + 1] : [])),
    images: term.images ? imagePlaces(term) : [],
    shellMarks: term.lines.flatMap(
      ({ marks }, row) =>
        marks?.map((mark) => ({ ...mark, row: row + 1, col: mark.col + 1 })) ?? [],
    ),
    scrollback: term.scrollback.length,
    ...device.titles,
    level: device.level,
    eightBitReplies: device.eightBitReplies,
    keyboard: {
      kittyFlags: kittyFlags(term),
      modifyOtherKeys: Math.max(0, device.keyModifiers[4]),
      ...(hasHabit(term.profile, 'kitty-legacy-keys') && { legacy: 'kitty' }),
      ...(wheelArrows && { wheelArrows }),
    },
    cellPixels: { ...term.profile.theme.cell },
    colors: { ...device.colors },
    clipboard: device.clipboard,
    directory: device.directory,
  };
}
