/**
 * Where real terminals differ. Each quirk is off in xterm, and has a preset of its name in
 * presets/quirks that tells all its values apart. Some have further `values` beside on and off.
 */
export const QUIRKS = {
  // Resizing
  'hidden-screen-resized-as-shown': {
    on: 'The hidden primary screen is resized as if it were shown, around the cursor that leaving would give it; the alternate screen never trades rows with the scrollback.',
    off: 'The hidden screen is cut or extended around the live cursor, and whichever screen is shown trades rows with the scrollback.',
  },
  'hidden-screen-resized-on-return': {
    on: 'The hidden primary screen keeps its size until it is shown again, and is resized then.',
    off: 'Both screens are resized at once.',
  },
  'cut-columns-are-lost': {
    on: 'Columns that a resize cut off never come back.',
    off: 'Cut columns come back when the screen widens: up to the next multiple of four, and all of a row that was already in the scrollback.',
  },
  reflow: {
    on: 'A change of width wraps the primary screen and the scrollback anew.',
    off: 'A change of width cuts or pads each row.',
  },
  'resize-keeps-origin': {
    on: 'A resize leaves origin mode set, and keeps the scroll region if only the width changes.',
    off: 'A resize ends origin mode and removes all margins.',
  },
  'scrollback-takes-more': {
    on: 'The scrollback gets the rows that leave any scroll region and those of a cleared screen, but none from DL; a clear stops older rows from coming back.',
    off: 'The scrollback gets the rows that scrolling or DL pushes off the top of the screen.',
  },
  'paints-at-once': {
    on: 'Scrolling takes full effect at once, whatever comes next.',
    off: 'Scrolling is painted late. Until then, a switch of screens or a resize by the program misses the rows that scrolled off, and EL in the new rows ignores protection.',
  },
  'window-ops-refused': {
    on: 'A program can neither resize the terminal nor read its title, clipboard or checksums.',
    off: 'A program can resize the terminal and read its title, clipboard and checksums.',
  },
  'deccolm-needs-no-permission': {
    on: 'DECCOLM works without mode 40.',
    off: 'DECCOLM does nothing until mode 40 allows it.',
  },
  'deccolm-only-clears': {
    on: 'DECCOLM clears the screen and homes the cursor, but keeps the width and the margins.',
    off: 'DECCOLM also switches between 80 and 132 columns and resets the margins.',
    values: { 'when-set': 'Setting DECCOLM only clears and homes, and resetting it does nothing.' },
  },
  'deccolm-can-keep-screen': {
    on: 'Mode 95 (DECNCSM) exists, as on a VT510, and stops DECCOLM from clearing the screen.',
    off: 'Mode 95 is unknown at the level of a VT420.',
  },

  // The two screens and saved cursors
  'alt-screen-starts-blank': {
    on: 'The alternate screen is blank whenever it is entered.',
    off: 'Entering through 47 or 1047 finds what the last visit left.',
  },
  'alt-reentry-ignored': {
    on: 'Setting 1049 on the alternate screen does nothing.',
    off: 'Setting 1049 on the alternate screen saves the cursor and clears again.',
  },
  '1049-has-own-slot': {
    on: '1049 saves the cursor in a slot of its own, and restores nothing if that is empty.',
    off: '1049 shares the slot of DECSC, and homes the cursor if that is empty.',
  },
  '1049-drops-pending-wrap': {
    on: 'Leaving the alternate screen cancels a pending wrap.',
    off: '1049 restores a pending wrap with the cursor.',
  },
  'one-saved-cursor': {
    on: 'DECSC has one slot for both screens.',
    off: 'DECSC has a slot for each screen.',
  },
  'unpaired-reset-ignored': {
    on: 'Resetting 1048 with nothing saved, or 1049 on the primary screen, does nothing.',
    off: 'Such a reset restores the cursor all the same, and homes it if nothing was saved.',
  },
  'no-1048': {
    on: 'Mode 1048 is unknown.',
    off: 'Mode 1048 saves and restores the cursor.',
  },
  'ris-stays-on-alt-screen': {
    on: 'RIS clears the screen that is shown and stays on it.',
    off: 'RIS returns to the primary screen.',
  },

  // The cursor
  'cursor-rests-past-edge': {
    on: 'After a full row the cursor stands one past the last column: erasing there hits nothing, moving left counts from there, and a line feed keeps it there.',
    off: 'After a full row the cursor stands on the last column with a wrap pending, which moving or erasing cancels.',
  },
  'backspace-unwraps': {
    on: 'Backspace in the first column goes to the end of the row above, if that row wrapped.',
    off: 'Backspace stops at the first column unless reverse wrap is set.',
  },
  'margins-do-not-hold-cursor': {
    on: 'In origin mode, setting the scroll region goes to the corner of the screen, and CHA and DECRC can leave the cursor outside the region.',
    off: 'In origin mode the cursor stays inside the scroll region.',
  },
  'cpr-ignores-origin': {
    on: 'The cursor report counts from the corner of the screen, even in origin mode.',
    off: 'In origin mode the cursor report counts from the margins.',
  },

  // Editing
  'line-edit-keeps-column': {
    on: 'IL and DL leave the cursor in its column.',
    off: 'IL and DL move the cursor to the left margin.',
  },
  'line-edit-outside-region': {
    on: 'Outside the scroll region, IL and DL work down to the bottom of the screen.',
    off: 'Outside the scroll region, IL and DL do nothing.',
  },
  'dch-takes-whole-wide': {
    on: 'DCH counts characters, so it takes both halves of a wide one.',
    off: 'DCH counts cells, and blanks the half of a wide character that it leaves.',
  },
  'ich-clears-only-moved-cells': {
    on: 'ICH blanks only as many cells as it moved, so a large count leaves old text in the gap.',
    off: 'ICH leaves a blank gap.',
  },
  'insert-before-wrap': {
    on: 'In insert mode, the character that wraps overwrites the start of the next row.',
    off: 'In insert mode, the character that wraps is inserted in the next row.',
  },
  'rep-stops-at-edge': {
    on: 'REP stops at the end of the row.',
    off: 'REP wraps as text does.',
  },

  // What some terminals lack
  'no-rare-moves': {
    on: 'CHT, HPR, VPR, DECBI and DECFI are unknown.',
    off: 'CHT, HPR, VPR, DECBI and DECFI move the cursor.',
  },
  'no-column-editing': {
    on: 'DECIC, DECDC, SL and SR are unknown.',
    off: 'Columns can be inserted, deleted and scrolled.',
  },
  'no-rare-modes': {
    on: 'New line mode, reverse wrap, modes 41 and 1046, XTSAVE and XTRESTORE are unknown.',
    off: 'New line mode, reverse wrap, modes 41 and 1046, XTSAVE and XTRESTORE work.',
  },
  'no-soft-reset': {
    on: 'DECSTR and DECSCL are unknown.',
    off: 'DECSTR resets the settings, and DECSCL also chooses a conformance level.',
  },
  'no-line-sizes': {
    on: 'Double-width and double-height rows are unknown.',
    off: 'A row can be of double width or height, and then holds half as much.',
  },
  'no-reverse-video': {
    on: 'Mode 5 (DECSCNM) is unknown.',
    off: 'Mode 5 swaps the colours of the whole screen.',
  },
  'no-vt52': {
    on: 'VT52 mode is unknown.',
    off: 'Resetting mode 2 enters VT52 mode.',
  },
  'only-line-drawing': {
    on: 'The only character sets are ASCII and line drawing, in G0 and G1.',
    off: 'G0 to G3 take the DEC and national sets, with locking and single shifts.',
  },
  'no-pen-stack': {
    on: 'XTPUSHSGR and XTPOPSGR are unknown.',
    off: 'The pen can be pushed and popped.',
  },
  'no-side-margins': {
    on: 'Left and right margins are unknown.',
    off: 'Mode 69 and DECSLRM set left and right margins.',
  },
  'no-protection': {
    on: 'Protected cells and selective erasing are unknown.',
    off: 'DECSCA and SPA protect cells, and DECSED and DECSEL erase around them.',
  },
  'no-rectangles': {
    on: 'The rectangle operations are unknown.',
    off: 'Rectangles can be copied, filled, erased and restyled.',
  },

  // Images and sized text
  sixel: {
    on: 'Sixel images are drawn, as by xterm playing a VT340: the cursor goes down to the image’s last row, and the screen scrolls to leave a row below it.',
    off: 'Sixel images are skipped, and the cursor stays.',
    values: {
      'last-row':
        'Sixel images are drawn, and the cursor goes down to the image’s last row, which may be the screen’s last.',
      below:
        'Sixel images are drawn, and the cursor goes to the start of the row below. Writing over any part of an image removes all of it.',
    },
  },
  'kitty-graphics': {
    on: 'kitty’s graphics protocol shows images and answers; the cursor goes to the right of an image’s last row.',
    off: 'kitty’s graphics commands are skipped, with no reply.',
  },
  'text-sizing': {
    on: 'OSC 66 prints text at a scale or in a given width.',
    off: 'OSC 66 is skipped, and its text with it.',
  },

  // Text
  'mode-2027': {
    on: 'Mode 2027 exists: under it a grapheme cluster takes one or two cells as a whole.',
    off: 'Mode 2027 is unknown: each code point has its own width.',
  },
  'emoji-join': {
    on: 'An emoji sequence is one wide character, with no mode needed.',
    off: 'The parts of an emoji sequence keep their own widths.',
  },
  'marks-join-left-cell': {
    on: 'A combining mark joins the cell left of the cursor, and is dropped in the first column.',
    off: 'After a cursor movement a combining mark joins the cell under the cursor, or takes that cell in a row that just scrolled in.',
  },
  'many-combining-marks': {
    on: 'A cell keeps a long run of combining marks.',
    off: 'A cell keeps two combining marks.',
  },
  'c1-controls': {
    on: 'U+0080 to U+009F act as the controls that ESC @ to ESC _ stand for.',
    off: 'U+0080 to U+009F are ignored.',
  },
  'eight-bit-input': {
    on: 'Input is ISO 8859-1, as on a VT420, so the bytes 0x80 to 0x9F are controls.',
    off: 'Input is UTF-8, so a lone byte above 0x7F prints U+FFFD.',
  },
  'modern-reports': {
    on: 'Queries for synchronized output and the kitty keyboard flags are answered.',
    off: 'Those queries are treated as unknown.',
  },
} as const satisfies Record<string, { on: string; off: string; values?: Record<string, string> }>;

export type QuirkName = keyof typeof QUIRKS;

type NamedValue<Name extends QuirkName> = Name extends unknown
  ? (typeof QUIRKS)[Name] extends { values: infer Values }
    ? keyof Values & string
    : never
  : never;

/** True is on and false is off. */
export type QuirkValue<Name extends QuirkName = QuirkName> = boolean | NamedValue<Name>;
export type Quirks = { [Name in QuirkName]: QuirkValue<Name> };

/** A quirk that is on, or one with a named value, as `--quirk` takes them. */
export type QuirkSetting = { [Name in QuirkName]: Name | `${Name}=${NamedValue<Name>}` }[QuirkName];

export const QUIRK_NAMES = Object.keys(QUIRKS) as QuirkName[];

/** Throws a RangeError that lists the quirks if `name` is none of them. */
export function quirkNamed(name: string): QuirkName {
  if (Object.hasOwn(QUIRKS, name)) return name as QuirkName;
  const known = QUIRK_NAMES.join(', ');
  throw new RangeError(`unknown quirk ${JSON.stringify(name)}; the quirks are ${known}`);
}
