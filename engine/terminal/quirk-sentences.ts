// What each value of a quirk does. A terminal runs without these, so a first load leaves them out.
import { wordOf } from './quirk-values.ts';
import { QUIRK_NAMES, type NamedValue, type QuirkName, type QuirkValue } from './quirks.ts';
import type { QuirkDoc } from './types.ts';

type Sentences<Value extends string> = { on: string; off: string } & ([Value] extends [never]
  ? { values?: never }
  : { values: Record<Value, string> });

/** A sentence begins with "A fault:" where the terminals that do so are plainly wrong. */
const SENTENCES: { [Name in QuirkName]: Sentences<NamedValue<Name>> } = {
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
    values: {
      'from-top':
        'Any resize wraps the text anew and lays it out from the top of the screen: no row comes back from the scrollback, and the alternate screen is cut at the bottom.',
      'but-cursor-line':
        'A change of width wraps all but the cursor’s line anew, and a taller screen takes rows from the scrollback only while the cursor is in the last row.',
    },
  },
  'resize-keeps-origin': {
    on: 'A resize leaves origin mode set, and keeps the scroll region if only the width changes.',
    off: 'A resize ends origin mode and removes all margins.',
    values: {
      'mode-only': 'A resize leaves origin mode set, and removes all margins.',
    },
  },
  'resize-sets-tabs': {
    on: 'A change of width brings back the initial tab stops.',
    off: 'A resize leaves the tab stops alone.',
    values: {
      'in-new-columns': 'The columns that a resize adds get the initial tab stops.',
      'after-last': 'A resize adds a tab stop every eight columns after the last one.',
    },
  },
  'scrollback-takes-more': {
    on: 'The scrollback gets the rows that leave any scroll region and those of a cleared screen, but none from DL; a clear stops older rows from coming back.',
    off: 'The scrollback gets the rows that scrolling or DL pushes off the top of the screen.',
  },
  'scrollback-takes-less': {
    on: 'The scrollback gets no rows from DL, and from SU as many as it asks for, past the height of the region too.',
    off: 'The scrollback gets the rows that DL or SU pushes off the top of the screen.',
    values: {
      'only-line-feeds': 'The scrollback gets no rows from DL or SU.',
    },
  },
  'ed-3-follows-screen': {
    on: 'On the alternate screen, ED 3 leaves the scrollback alone.',
    off: 'ED 3 erases the scrollback, whichever screen is shown.',
    values: {
      'and-clears-it':
        'ED 3 clears the screen that is shown, and the scrollback only with the primary one.',
    },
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
    values: {
      'when-set': 'Setting DECCOLM only clears and homes, and resetting it does nothing.',
      never: 'DECCOLM does nothing at all.',
    },
  },
  'deccolm-can-keep-screen': {
    on: 'Mode 95 (DECNCSM) exists, as on a VT510, and stops DECCOLM from clearing the screen.',
    off: 'Mode 95 is unknown at the level of a VT420.',
  },

  // The two screens and saved cursors
  'alt-screen-starts-blank': {
    on: 'The alternate screen is blank whenever it is entered.',
    off: 'Entering through 47 or 1047 finds what the last visit left.',
    values: {
      'in-background':
        'The alternate screen is cleared in the pen’s background whenever it is entered.',
      'only-by-1049':
        'Only 1049 clears the alternate screen: what 1047 leaves is there on the next visit.',
    },
  },
  'alt-screen-homes-cursor': {
    on: 'Entering the alternate screen homes the cursor, and resets its shape and the pen.',
    off: 'Entering the alternate screen leaves the cursor and the pen as they are.',
  },
  'alt-screen-has-own-tabs': {
    on: 'Each screen has its own tab stops.',
    off: 'The two screens share their tab stops and the scroll region.',
    values: {
      'and-margins':
        'The alternate screen begins each visit with the initial tab stops and no scroll region, and the primary screen keeps its own.',
    },
  },
  'alt-reentry-ignored': {
    on: 'Setting 1049 on the alternate screen does nothing.',
    off: 'Setting 1049 on the alternate screen saves the cursor and clears again.',
    values: {
      'but-saves': 'Setting 1049 on the alternate screen saves the cursor, and does not clear.',
    },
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
  'decsc-saves-more': {
    on: 'DECSC also saves autowrap, reverse video and the cursor’s shape. With nothing saved, DECRC keeps the pen.',
    off: 'DECSC saves origin mode, and no other mode.',
    values: {
      'no-modes': 'DECSC does not save origin mode.',
    },
  },
  'saved-cursor-follows-text': {
    on: 'The saved cursor moves up with its row as rows go into the scrollback, until that is full.',
    off: 'The saved cursor keeps its place on the screen.',
  },
  'unpaired-reset-ignored': {
    on: 'Resetting 1048 with nothing saved, or 1049 on the primary screen, does nothing.',
    off: 'Such a reset restores the cursor all the same, and homes it if nothing was saved.',
  },
  'no-1048': {
    on: 'Mode 1048 is unknown.',
    off: 'Mode 1048 saves and restores the cursor.',
    values: {
      'only-saves': 'A fault: resetting mode 1048 saves the cursor, as setting it does.',
    },
  },
  'ris-stays-on-alt-screen': {
    on: 'RIS clears the screen that is shown and stays on it.',
    off: 'RIS returns to the primary screen.',
  },
  'ris-forgets-alt-screen': {
    on: 'RIS also clears the alternate screen and its saved cursor.',
    off: 'The alternate screen and its saved cursor outlive RIS.',
    values: {
      'only-its-cursor': 'RIS forgets the alternate screen’s saved cursor, and leaves its text.',
      'not-hidden-cursor':
        'A fault: RIS clears the alternate screen too, but a hidden cursor and new line mode outlive it.',
    },
  },
  'soft-reset-does-more': {
    on: 'DECSTR clears every attribute, and ends a link.',
    off: 'Faint, strikethrough, double underline and a link outlive DECSTR.',
    values: {
      'all-but-screen':
        'DECSTR resets all that RIS does, except the screens and the cursor’s place.',
    },
  },
  'reset-takes-all-colors': {
    on: 'RIS and DECSTR also reset the foreground, the background and the cursor’s colour.',
    off: 'RIS and DECSTR reset the palette alone.',
    values: {
      none: 'RIS and DECSTR reset no colour.',
    },
  },

  // The cursor
  'cursor-rests-past-edge': {
    on: 'After a full row the cursor stands one past the last column: erasing there hits nothing, moving left counts from there, and a line feed keeps it there.',
    off: 'After a full row the cursor stands on the last column with a wrap pending, which moving or erasing cancels.',
    values: {
      'until-moved':
        'After a full row the cursor stands one past the last column: erasing and editing there hit nothing, and moving left counts from there. A line feed brings it back, and its report gives the next row.',
      'for-erasing':
        'After a full row the cursor stands one past the last column for EL, ED, tabs and its report. All else brings it back first.',
    },
  },
  'tab-takes-pending-wrap': {
    on: 'After a full row, a tab goes to the start of the next row.',
    off: 'After a full row, a tab does nothing.',
  },
  'backspace-unwraps': {
    on: 'Backspace in the first column goes to the end of the row above, if that row wrapped.',
    off: 'Backspace stops at the first column unless reverse wrap is set.',
    values: {
      always:
        'Backspace in the first column goes to the end of the row above, whether that wrapped or not.',
      'in-mode-45':
        'Reverse wrap holds only for Backspace, and only leads into a row that wrapped.',
    },
  },
  'margins-do-not-hold-cursor': {
    on: 'In origin mode, setting the scroll region goes to the corner of the screen, and CHA and DECRC can leave the cursor outside the region.',
    off: 'In origin mode the cursor stays inside the scroll region.',
  },
  'margins-stop-only-inside': {
    on: 'CUU, CUD and VPR stop at a margin if they start inside the scroll region, and otherwise pass through it.',
    off: 'CUU and CUD stop at a margin that lies ahead, and VPR passes it.',
  },
  'origin-added-twice': {
    on: 'A fault: in origin mode, every relative move and CHA add the top margin to the row once more.',
    off: 'In origin mode, a move along the row stays in that row.',
  },
  'cpr-ignores-origin': {
    on: 'The cursor report counts from the corner of the screen, even in origin mode.',
    off: 'In origin mode the cursor report counts from the margins.',
    values: {
      'always-row-1': 'A fault: in origin mode the cursor report always gives row 1.',
    },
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
  'zero-scrolls': {
    on: 'SU and SD scroll one row for a count of 0.',
    off: 'SU scrolls one row for a count of 0, and SD takes it for highlight mouse tracking.',
    values: {
      never: 'SU and SD do nothing for a count of 0.',
    },
  },
  'new-rows-are-plain': {
    on: 'Rows that scrolling, IL or DL bring in have the default background.',
    off: 'Rows that scrolling, IL or DL bring in have the pen’s background.',
    values: {
      'from-sd':
        'A fault: the rows that SD brings in have the default background, and all others the pen’s.',
    },
  },
  'erasing-takes-whole-pen': {
    on: 'Erased cells get all of the pen’s colours and attributes, so an underline or inverse shows in them.',
    off: 'Erased cells get the pen’s background alone.',
  },
  'dch-takes-whole-wide': {
    on: 'DCH counts characters, so it takes both halves of a wide one.',
    off: 'DCH counts cells, and blanks the half of a wide character that it leaves.',
  },
  'cut-wide-keeps-style': {
    on: 'The blank that is left of a cut wide character keeps that character’s style.',
    off: 'The blank that is left of a cut wide character gets the pen’s background.',
    values: {
      'takes-pen':
        'The blank that is left of an overwritten wide character gets all of the pen’s style.',
    },
  },
  'wide-at-edge-backs-up': {
    on: 'Without autowrap, a wide character in the last column backs up to fit.',
    off: 'A wide character that wraps leaves the last column as it was. Without autowrap it is dropped, unless it ends a run of them.',
    values: {
      never:
        'A wide character that wraps blanks the last column. Without autowrap it is always dropped.',
    },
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
  'rep-remembers': {
    on: 'REP repeats the last character, however many controls came after it.',
    off: 'REP works only right after a character, and repeats it without its marks.',
    values: {
      marks: 'REP works only right after a character, and repeats it with its marks.',
    },
  },
  'decaln-keeps-pen': {
    on: 'DECALN leaves the pen and origin mode as they are.',
    off: 'DECALN fills the screen in the default style, and resets the pen’s attributes, origin mode and the margins.',
    values: {
      'and-fills-with-it': 'DECALN fills the screen in the pen’s style, and resets nothing.',
    },
  },

  // What some terminals lack
  'no-rare-moves': {
    on: 'CHT, HPR, VPR, DECBI, DECFI, memory lock and the misprinted SD are unknown.',
    off: 'CHT, HPR, VPR, DECBI and DECFI move the cursor.',
    values: {
      'but-ecma':
        'CHT, HPR and VPR work. DECBI, DECFI, memory lock and the misprinted SD are unknown.',
    },
  },
  'no-column-editing': {
    on: 'DECIC, DECDC, SL and SR are unknown.',
    off: 'Columns can be inserted, deleted and scrolled.',
  },
  'no-rare-modes': {
    on: 'New line mode, reverse wrap, modes 41 and 1046, XTSAVE and XTRESTORE are unknown.',
    off: 'New line mode, reverse wrap, modes 41 and 1046, XTSAVE and XTRESTORE work.',
    values: {
      'but-xtsave':
        'Reverse wrap and modes 41 and 1046 are unknown. XTSAVE and XTRESTORE work, but not for the screens.',
      'but-reverse-wrap': 'Modes 41 and 1046, XTSAVE and XTRESTORE are unknown.',
    },
  },
  'no-soft-reset': {
    on: 'DECSTR and DECSCL are unknown.',
    off: 'DECSTR resets the settings, and DECSCL also chooses a conformance level.',
    values: {
      'but-decstr': 'DECSCL is unknown, and DECSTR works.',
    },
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
    values: {
      'and-british':
        'The only character sets are ASCII, British and the Linux console’s line drawing, in G0 and G1.',
    },
  },
  'national-sets-always': {
    on: 'National sets need no mode 42, and any other name gives ASCII. Single shifts are unknown, and the right shifts act on the left half.',
    off: 'National sets need mode 42, and an unknown name changes nothing.',
  },
  'no-pen-stack': {
    on: 'XTPUSHSGR and XTPOPSGR are unknown.',
    off: 'The pen can be pushed and popped.',
  },
  'no-side-margins': {
    on: 'Left and right margins are unknown.',
    off: 'Mode 69 and DECSLRM set left and right margins.',
    values: {
      'nor-saving':
        'Left and right margins are unknown, and CSI s with parameters does not save the cursor either.',
    },
  },
  'no-protection': {
    on: 'Protected cells and selective erasing are unknown.',
    off: 'DECSCA and SPA protect cells, and DECSED and DECSEL erase around them.',
    values: {
      'but-erases':
        'Protected cells are unknown. DECSED and DECSEL erase all text, and leave its style.',
      'but-decsca': 'SPA and EPA are unknown. DECSCA, DECSED and DECSEL work.',
    },
  },
  'no-rectangles': {
    on: 'The rectangle operations are unknown.',
    off: 'Rectangles can be copied, filled, erased and restyled.',
    values: {
      'but-deccara':
        'Of the rectangle operations, only DECCARA and DECSACE work. DECCARA takes any SGR parameter.',
    },
  },
  'rgb-needs-color-space': {
    on: 'In 38:2:r:g:b the red is taken for a colour space, so the colour comes out wrong. Only 38:2::r:g:b works.',
    off: 'A colour with colons may leave out the colour space, as kitty’s terminfo entry does.',
  },
  'no-invisible-text': {
    on: 'SGR 8 (invisible) and 53 (overline) are unknown.',
    off: 'SGR 8 hides text. The model also draws SGR 53, as most terminals do.',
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
    values: {
      'all-clusters':
        'Every grapheme cluster takes one or two cells as a whole, with no mode needed.',
    },
  },
  'marks-join-left-cell': {
    on: 'A combining mark joins the cell left of the cursor, and is dropped in the first column.',
    off: 'After a cursor movement a combining mark joins the cell under the cursor, or takes that cell in a row that just scrolled in.',
    values: {
      'if-written':
        'A combining mark joins the character left of the cursor, across a wrap too, and is dropped if there is none.',
      never: 'A combining mark that does not follow text takes a cell of its own.',
    },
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
  'invalid-utf-8-dropped': {
    on: 'Bytes that are not UTF-8 are dropped.',
    off: 'Bytes that are not UTF-8 print U+FFFD.',
  },
  'stray-byte-is-swallowed': {
    on: 'A byte that does not belong in a sequence ends it and is lost, even ESC. A string ends only at ST or BEL.',
    off: 'ESC starts a new sequence inside another, NUL and DEL are skipped there, and CAN and SUB cancel it.',
  },
  'colons-allowed': {
    on: 'Outside SGR, sub-parameters are skipped and the control runs.',
    off: 'Outside SGR, a colon makes the control do nothing.',
    values: {
      'as-semicolons': 'Outside SGR, a colon acts as a semicolon.',
    },
  },
  'counts-parameters': {
    on: 'A control with too many parameters does nothing, and most moves and edits overlook a private marker or an intermediate. A fault: a number wraps around at 32 bits.',
    off: 'Parameters past the last are skipped, and a marker or an intermediate makes another control.',
  },
  'modern-reports': {
    on: 'Queries for synchronized output and the kitty keyboard flags are answered.',
    off: 'Those queries are treated as unknown.',
    values: { 'no-keyboard': 'Only the query for synchronized output is answered.' },
  },
  'controls-work-after-colon': {
    on: 'A control or an ESC inside a CSI works the same whether or not a colon came before it.',
    off: 'After a colon, a control or an ESC ends the CSI and is lost, so what follows it is printed.',
  },
  'cut-string-is-forgotten': {
    on: 'A string that begins inside another takes its place, so one that is wrapped for tmux is obeyed.',
    off: 'A string that begins inside another is added to its data, so one that is wrapped for tmux is lost.',
    values: {
      'reads-tmux-wrapper':
        'As when on, but a wrapper for tmux is read whole, and nothing in it reaches the screen.',
    },
  },
  'color-parsing': {
    on: 'A colour in an OSC must be # or rgb: with channels of one length. Any other, such as a name, is skipped.',
    off: 'A colour is read as in X11, with names, and #f00 is #f00000. One that is not understood ends the list.',
    values: {
      css: '#f00 is #ff0000, as in CSS. A palette colour that is not understood is skipped, and any other is reset.',
    },
  },
};

/** The sentence for each value of a quirk, by the value's word: `off`, `on`, then its own. */
export function sentencesOf(quirk: QuirkName): Record<string, string> {
  const { off, on, values } = SENTENCES[quirk];
  return { off, on, ...values };
}

export function sentenceOf(quirk: QuirkName, value: QuirkValue): string {
  return sentencesOf(quirk)[wordOf(value)];
}

export function isFault(quirk: QuirkName, value: QuirkValue): boolean {
  return sentenceOf(quirk, value).startsWith('A fault:');
}

export function quirkDocs(): QuirkDoc[] {
  return QUIRK_NAMES.map((name) => {
    const { on, off, ...values } = sentencesOf(name);
    return { name, on, off, values };
  });
}
