// Resets, conformance levels, and controls for parts that the model does not have.
import { fullReset, softReset } from '../actions/reset.ts';
import { DEC, ECMA, XTERM } from '../sources.ts';
import { c0, type Control, csi, esc, family, noEffect, number, selecting } from './define.ts';

function replyWidth(final: string, bits: 7 | 8): Control {
  return esc(` ${final}`, {
    mnemonic: `S${bits}C1T`,
    name: `Send ${bits}-Bit Controls`,
    summary:
      bits === 7
        ? 'Begin replies with ESC.'
        : 'Begin replies with single bytes, such as 0x9B for CSI.',
    source: DEC,
    example: `\x1b ${final}\x1b[6n`,
    optional: bits === 8 ? 'S8C1T' : undefined,
    level: 2,
    lingers: true,
    run(term) {
      term.device.eightBitReplies = bits === 8;
    },
  });
}

function idleByte(byte: string, mnemonic: string, name: string, summary: string): Control {
  return c0(byte, { mnemonic, name, summary, source: ECMA, example: `a${byte}b`, run: noEffect });
}

function hardware(
  selector: string,
  mnemonic: string,
  name: string,
  what: string,
  source = DEC,
): Control {
  return csi(selector, {
    mnemonic,
    name,
    summary: `${what}. The model has no such part.`,
    source,
    example: `\x1b[${selector.replace(/^[?>]?/, (marker) => `${marker}1`)}`,
    params: [number('value', 0)],
    run: noEffect,
  });
}

export const deviceControls = family('device', [
  esc('c', {
    mnemonic: 'RIS',
    name: 'Reset to Initial State',
    summary:
      'Reset the terminal: the primary screen, cleared, with no scrollback and the initial modes.',
    source: ECMA,
    example: '\x1b[31mold\x1bcnew',
    quirks: ['ris-stays-on-alt-screen', 'ris-forgets-alt-screen', 'reset-takes-all-colors'],
    run: fullReset,
  }),
  csi('!p', {
    mnemonic: 'DECSTR',
    unknownUnder: 'no-soft-reset',
    keptUnder: ['but-decstr'],
    name: 'Soft Terminal Reset',
    summary:
      'Reset the pen, margins, character sets and most modes. The screen and the cursor’s place stay.',
    source: DEC,
    example: '\x1b[31;7mold\x1b[!pnew',
    quirks: ['soft-reset-does-more', 'reset-takes-all-colors'],
    run: softReset,
  }),
  csi('"p', {
    mnemonic: 'DECSCL',
    unknownUnder: 'no-soft-reset',
    name: 'Select Conformance Level',
    summary:
      'Reset softly and act as a VT100 (61) up to a VT420 (64). Replies are 8-bit unless the second parameter is 1.',
    source: DEC,
    example: '\x1b[62;1"p\x1b[42;1;1;2;2$xno rectangles',
    params: [number('level', 0), number('controls', 0)],
    explain: ({ device }, level) =>
      `act as a VT${level - 60}${level === 61 ? '00' : `20, with ${device.eightBitReplies ? 8 : 7}-bit replies`}`,
    run(term, level, controls) {
      if (level < 61 || level > 64) {
        term.ignore('the levels are 61 to 64');
        return;
      }
      softReset(term);
      term.device.level = level - 60;
      if (level > 61 && controls <= 2) term.device.eightBitReplies = controls !== 1;
    },
  }),
  replyWidth('F', 7),
  replyWidth('G', 8),
  csi('i', {
    mnemonic: 'MC',
    name: 'Media Copy',
    summary: 'Print the screen, or pass all that follows to the printer instead of showing it.',
    source: ECMA,
    example: 'a\x1b[5ifor the printer\x1b[4ib',
    ...selecting('action', {
      0: 'print the screen',
      4: 'stop passing output to the printer',
      5: 'pass output to the printer, not the screen, until CSI 4 i',
      10: 'save the screen as HTML',
      11: 'save the screen as SVG',
    }),
    run(term, action) {
      if (action === 4 || action === 5) term.dialect = action === 5 ? 'printer' : 'ansi';
    },
  }),
  hardware(
    '?i',
    'DECMC',
    'Media Copy (DEC)',
    'Print a row or the screen, or each row as it is left',
  ),
  hardware('q', 'DECLL', 'Load LEDs', 'Switch the keyboard’s lights'),
  hardware(' t', 'DECSWBV', 'Set Warning Bell Volume', 'Set the volume of the bell'),
  hardware(' u', 'DECSMBV', 'Set Margin Bell Volume', 'Set the volume of the margin bell'),
  hardware(
    '$}',
    'DECSASD',
    'Select Active Status Display',
    'Send text to the status line or the screen',
  ),
  hardware('$~', 'DECSSDT', 'Select Status Display Type', 'Choose what the status line shows'),
  hardware("'w", 'DECEFR', 'Enable Filter Rectangle', 'Report when the locator leaves a rectangle'),
  hardware("'z", 'DECELR', 'Enable Locator Reports', 'Turn the locator’s reports on or off'),
  hardware(
    "'{",
    'DECSLE',
    'Select Locator Events',
    'Choose which of the locator’s buttons are reported',
  ),
  hardware("'|", 'DECRQLP', 'Request Locator Position', 'Ask where the locator is'),
  hardware('>p', 'XTSMPOINTER', 'Set Pointer Mode', 'Choose when typing hides the pointer', XTERM),
  hardware(
    '>s',
    'XTSHIFTESCAPE',
    'Set Shift-Escape',
    'Choose whether Shift overrides mouse reports',
    XTERM,
  ),
  esc('F', {
    mnemonic: 'HPLL',
    name: 'Cursor to Lower Left',
    summary:
      'Go to the lower left corner on an HP terminal. xterm ignores it unless it is set to obey.',
    source: XTERM,
    example: 'a\x1bFb',
    run: noEffect,
  }),
  esc('\\', {
    mnemonic: 'ST',
    name: 'String Terminator',
    summary: 'End a string, or a wrapper for tmux or screen. Alone it does nothing.',
    source: ECMA,
    example: '\x1b]2;title\x1b\\alone:\x1b\\',
    run: noEffect,
  }),
  idleByte('\x00', 'NUL', 'Null', 'Do nothing: it is padding.'),
  idleByte('\x07', 'BEL', 'Bell', 'Ring the bell. It also ends an OSC string.'),
  idleByte('\x11', 'DC1', 'XON', 'Do nothing: flow control is the tty’s business.'),
  idleByte('\x13', 'DC3', 'XOFF', 'Do nothing: flow control is the tty’s business.'),
  idleByte('\x18', 'CAN', 'Cancel', 'Cancel the sequence that it stands in, if any.'),
  idleByte('\x1a', 'SUB', 'Substitute', 'Cancel the sequence that it stands in, if any.'),
]);
