// The escape sequences of VT52 mode, which resetting mode 2 enters.
import { moveDown, moveLeft, moveRight, moveTo, moveUp } from '../actions/cursor.ts';
import { replyText } from '../actions/reply.ts';
import { reverseIndex } from '../actions/scroll.ts';
import { leaveVt52 } from '../actions/vt52.ts';
import type { Machine } from '../machine.ts';
import { setMode } from '../modes/table.ts';
import { DEC } from '../sources.ts';
import { type Control, family, number, vt52 } from './define.ts';
import { addressed, indexed, moved, type Way } from './effects.ts';
import { eraseInDisplay, eraseInLine } from './erase.ts';

function entry(
  final: string,
  name: string,
  summary: string,
  run: (term: Machine) => void,
  explain?: (term: Machine) => string,
): Control {
  return vt52(final, {
    id: `VT52-${name.toLowerCase().replaceAll(' ', '-')}`,
    mnemonic: `VT52 ${final}`,
    name: `${name} (VT52)`,
    summary,
    source: DEC,
    example: `\x1b[?2l\r\nabc\b\x1b${final}x`,
    explain,
    run,
  });
}

function arrow(final: string, name: string, way: Way, move: typeof moveUp): Control {
  const summary = `Cursor ${way} one ${way === 'up' || way === 'down' ? 'row' : 'column'}.`;
  const explain = (term: Machine): string => moved(term, way, 1);
  return entry(final, name, summary, (term) => move(term, 1), explain);
}

function shift(slot: number): (term: Machine) => void {
  return (term) => {
    term.charsets = term.charsets.with({ left: slot });
  };
}

export const vt52Controls = [
  ...family('cursor', [
    arrow('A', 'Cursor Up', 'up', moveUp),
    arrow('B', 'Cursor Down', 'down', moveDown),
    arrow('C', 'Cursor Right', 'right', moveRight),
    arrow('D', 'Cursor Left', 'left', moveLeft),
    entry(
      'H',
      'Cursor Home',
      'Cursor to 1,1.',
      (term) => moveTo(term, 0, 0),
      (term) => addressed(term, { row: 1, col: 1 }),
    ),
    entry(
      'I',
      'Reverse Line Feed',
      'Cursor up one row, scrolling back at the top.',
      reverseIndex,
      (term) => indexed(term, 'up'),
    ),
    vt52('Y', {
      id: 'VT52-cursor-address',
      mnemonic: 'VT52 Y',
      name: 'Cursor Address (VT52)',
      summary:
        'Move the cursor. The row and the column follow as one byte each, a space standing for 1.',
      source: DEC,
      example: '\x1b[?2l\x1bY"%here',
      params: [number('row'), number('column')],
      explain: (term, row, col) => addressed(term, { row, col }),
      run: (term, row, col) => moveTo(term, row - 1, col - 1),
    }),
  ]),
  ...family('erase', [
    entry('J', 'Erase Below', 'Erase to the end of the screen.', (term) =>
      eraseInDisplay(term, 0, false),
    ),
    entry('K', 'Erase Right', 'Erase to the end of the row.', (term) =>
      eraseInLine(term, 0, false),
    ),
  ]),
  ...family('charsets', [
    entry('F', 'Graphics On', 'Show lower-case letters as graphics.', shift(1)),
    entry('G', 'Graphics Off', 'Show letters as letters.', shift(0)),
  ]),
  ...family('modes', [
    entry('=', 'Application Keypad', 'Make the keypad send sequences.', (term) =>
      setMode(term, '?66', true),
    ),
    entry('>', 'Numeric Keypad', 'Make the keypad send digits.', (term) =>
      setMode(term, '?66', false),
    ),
    entry('<', 'ANSI Mode', 'Leave VT52 mode, and act as a VT100.', leaveVt52),
  ]),
  ...family('reports', [
    entry('Z', 'Identify', 'Ask what terminal this is.', (term) => replyText(term, '\x1b/Z')),
  ]),
];
