import { describe, expect, it } from 'vitest';
import { redraw } from '../../../engine/lab/driver/redraw.ts';
import { formatSnapshot, takeSnapshot } from '../../../engine/lab/driver/snapshot.ts';
import { Terminal } from '../../../engine/terminal/index.ts';

function after(text: string, cols = 40, rows = 4) {
  const terminal = new Terminal({ cols, rows });
  terminal.write(text);
  return terminal;
}
const snapshot = (text: string, cols?: number, rows?: number) =>
  takeSnapshot(after(text, cols, rows));
const PAGER = '\x1b[?1049h\x1b[?25lapple\r\n\x1b[7mbanana\r\n\r\n(END)\x1b[m\x1b[1;5H';

describe('the snapshot', () => {
  it("is SmartCLI's as text", () => {
    expect(formatSnapshot(snapshot(PAGER)).split('\n')).toEqual([
      '[screen 4x40] cursor=r0c4  alt_screen  cursor:hidden  selected=r1[0:6]"banana"(reverse_or_bg)  status="(END)"',
      '  0 | apple',
      '  1*| banana',
      '...',
      '  3*| (END)',
    ]);
    expect(formatSnapshot(snapshot('\x1b]2;top\x07\x1b[?5h\x1b[?25l\nit failed'))).toBe(
      '[screen 4x40] cursor=r1c9  cursor:hidden  title="top"  errors=1  screen_reverse\n  1 | it failed',
    );
  });

  it('has the cursor one past the last column while a wrap is pending', () => {
    const columns = ['abcd', 'abcde', 'abcde\x1b[5G', 'abcdef'].map(
      (text) => snapshot(text, 5).cursor.col,
    );
    expect(columns).toEqual([4, 5, 4, 1]);
  });

  it("is SmartCLI's as JSON", () => {
    const banana = { row: 1, col_start: 0, col_end: 6, text: 'banana' };
    expect(snapshot(PAGER)).toEqual({
      size: { rows: 4, cols: 40 },
      cursor: { row: 0, col: 4, hidden: true },
      lines: [
        { row: 0, text: 'apple' },
        { row: 1, text: 'banana', sel: true },
        '...',
        { row: 3, text: '(END)', sel: true },
      ],
      selected: { ...banana, reason: 'reverse_or_bg' },
      regions: {
        status_bar: { row: 3, text: '(END)' },
        menu_items: [banana, { row: 3, col_start: 0, col_end: 5, text: '(END)' }],
      },
      hints: { has_hidden_cursor: true, screen_reverse: false, alt_screen: true },
      hash: expect.any(Number),
      visual_hash: expect.any(Number),
    });
  });

  it('joins bold, inverse and backgrounds into one highlight, measured in cells', () => {
    expect(snapshot('日本 \x1b[1m語\x1b[;7m b\x1b[;44m \x1b[;4;32mx').selected).toEqual({
      row: 0,
      col_start: 5,
      col_end: 10,
      text: '語 b',
      reason: 'reverse_or_bg',
    });
    expect(snapshot('\x1b[7mab\x1b[m \x1b[7mcd').selected?.text).toBe('ab');
  });

  it("falls back on a visible cursor's row, and leaves out what is empty", () => {
    expect(snapshot('a\r\n$ b').selected).toEqual({
      row: 1,
      col_start: 0,
      col_end: 40,
      text: '$ b',
      reason: 'cursor_line',
    });
    expect(Object.keys(snapshot('\x1b[?25la'))).toEqual([
      'size',
      'cursor',
      'lines',
      'hints',
      'hash',
      'visual_hash',
    ]);
    expect(snapshot('', 5, 1).regions).toBeUndefined();
  });

  it('takes the last row with text for the status bar, if it is one of the bottom two', () => {
    expect(snapshot('\n\nok').regions).toEqual({ status_bar: { row: 2, text: 'ok' } });
    expect(snapshot('\nok').regions).toBeUndefined();
  });

  it('finds errors by red text and by whole words', () => {
    const rows = [
      '\x1b[31merror\x1b[m',
      '\x1b[91mx\x1b[m',
      '\x1b[38;5;196mx\x1b[m',
      'TRACEBACK:',
      'terrors',
      'a\x1b[31m \x1b[mb',
      '\x1b[33mx',
    ];
    expect(
      snapshot(rows.join('\r\n'), 20, 7).hints.errors?.map(({ row, reason }) => `${row} ${reason}`),
    ).toEqual(['0 red_fg', '1 red_fg', '2 red_fg', '3 keyword']);
  });

  it('hashes the text alone, and the look apart', () => {
    const looks = ['ab', '\x1b[1mab', '\x1b[38;2;1;2;3mab', 'ab\b', 'ab\x1b[?25l'].map((text) =>
      snapshot(text),
    );
    expect(new Set(looks.map(({ hash }) => hash)).size).toBe(1);
    expect(new Set(looks.map(({ visual_hash }) => visual_hash)).size).toBe(looks.length);
    expect(snapshot('a\r\nb').hash).not.toBe(looks[0].hash);
  });
});

describe('a redraw', () => {
  it('gives both screens, the modes, the margins, the cursor and the pen', () => {
    const original = after(
      '$ \x1b[1m日\x1b[mx\x1b[?1049h\x1b[44m\x1b[K\x1b[3;8Hend\x1b[2;3r\x1b[?1;6;1002h\x1b[?25l\x1b[2;4H\x1b[;32m',
      10,
    );
    const copy = after(redraw(original), 10);
    const look = (terminal: Terminal) => {
      const { lines, cursor, modes, margins, pen } = terminal.state();
      return {
        lines,
        cursor,
        modes,
        margins,
        pen,
        cells: [1, 3, 10].map((col) => terminal.cell(1, col)),
      };
    };
    expect(look(copy)).toEqual(look(original));
    for (const terminal of [original, copy]) terminal.write('\x1b[?1049l');
    expect(look(copy)).toEqual(look(original));
  });
});
