// The rig itself: each backend must give what its terminal was measured to show by other means.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openScreen, SCREEN_SETTINGS } from '../../bridge/backends/screen.ts';
import { BackendPool } from '../../engine/lab/compare/pool.ts';
import { scriptOfParts } from '../../engine/lab/script/feed.ts';
import { selfTested } from '../../engine/lab/compare/self-test.ts';
import { caseScripts } from './case-scripts.ts';
import { TABLE_PAGE, tablePage } from './record/table.ts';
import { useTerminals } from './terminals.ts';

const { run, need, show } = useTerminals();

// The cases hold the answer to CSI 6 n, which in origin mode counts from the margins.
const ABSOLUTE = { 'save/origin-mode': { cursor: [3, 2] }, 'margins/origin': { cursor: [5, 3] } };

// They also hold the text of capture-pane, where the backend gives true columns.
const TMUX_CELLS = {
  'edit/tabs': { lines: ['a  b      c        d'] },
  'edit/line-drawing': { lines: ['┌─┐q'], cursor: [1, 5] },
  'wide/dch-head': { lines: [' x'] },
  'wide/dch-head-then-write': { lines: [' x!'] },
  'wide/ech-tail': { lines: ['中x'] },
};

describe.each([
  ['xterm', '379', ABSOLUTE],
  ['tmux', '3.6', TMUX_CELLS],
  ['screen', '4.9', {}],
  ['xterm.js', '6', {}],
  ['ghostty', '1.3.0-dev+5714ed07', ABSOLUTE],
] as const)('%s', (name, version, truer) => {
  it('shows all the cases as they were recorded', { timeout: 240_000 }, async (test) => {
    await need(test, name, version);
    for (const { id, script, shown } of caseScripts()) {
      // Screen's were recorded from its hardcopy, which holds only ASCII.
      if (name === 'screen' && !shown[name]) continue;
      const result = await run(name, script);
      const wanted =
        id in truer ? { ...shown[name], ...truer[id] } : (shown[name] ?? 'cannot-show');
      const got =
        result.status === 'ok'
          ? {
              lines: result.lines.slice(0, result.lines.findLastIndex(Boolean) + 1),
              cursor: [result.cursor.row, result.cursor.col],
            }
          : result.status;
      expect.soft(got, id).toEqual(wanted);
    }
  });
});

it('has a current table in docs/conformance.md', { timeout: 240_000 }, async () => {
  expect(await tablePage(run), 'run `npm run record`').toBe(readFileSync(TABLE_PAGE, 'utf8'));
});

describe.each(['xterm', 'tmux', 'kitty', 'vte', 'xterm.js', 'ghostty'] as const)('%s', (name) => {
  it('gives styles and the columns of wide characters', async (test) => {
    await need(test, name);
    const { styles, cells } = await show(
      name,
      '\x1b[1;31ma\x1b[0;4;38;2;1;2;3mb\x1b[0;7;104mc\x1b[m中d',
    );
    expect(styles?.runs).toEqual([
      { row: 1, col: 1, length: 1, style: { bold: true, fg: 1 } },
      { row: 1, col: 2, length: 1, style: { underline: true, fg: '#010203' } },
      { row: 1, col: 3, length: 1, style: { inverse: true, bg: 12 } },
    ]);
    expect(cells).toEqual({ 1: ['a', 'b', 'c', '中', '', 'd'] });
  });

  it('can be resized in the middle of a sequence', async (test) => {
    await need(test, name);
    const shown = await show(name, 'abc\x1b[2', { cols: 6, rows: 3 }, ';2Hx');
    expect(shown).toMatchObject({ cols: 6, lines: ['abc', ' x', ''], cursor: { row: 2, col: 3 } });
  });
});

describe.each(['xterm', 'tmux', 'screen', 'kitty', 'vte'] as const)('%s', (name) => {
  it.for([
    ['an unfinished CSI', '\x1b[2;'],
    ['an unfinished OSC', '\x1b]0;title'],
    ['an unfinished DCS', '\x1bP1zdata'],
    ['a privacy message', '\x1b^private\x1b\\'],
    ['a lone ESC', '\x1b'],
    ['the printer turned on', '\x1b[5i'],
    ['local echo', '\x1b[12l'],
    ['a locked keyboard', '\x1b[2h'],
    ['8-bit replies', '\x1b G'],
    ['the level of a VT100', '\x1b[61"p'],
    ['queries of its own', '\x1b[6n\x1b[c\x1b[5n'],
  ])('is read truly after %s', async ([, ending], test) => {
    await need(test, name);
    const shown = await show(name, `a\r\nbc${ending}`);
    expect(shown).toMatchObject({ lines: ['a', 'bc', '', ''], cursor: { row: 2, col: 3 } });
  });

  it("gives the script's replies and none of the rig's", async (test) => {
    await need(test, name);
    const shown = await show(name, 'ab\x1b[6n', { cols: 8, rows: 4 }, 'c\x1b[6n');
    expect(shown.replies).toBe('\x1b[1;3R\x1b[1;4R');
  });

  it('starts each script on a fresh terminal', async (test) => {
    await need(test, name);
    await show(name, 'old\x1b[?7l\x1b[?1049hold\x1b[4h');
    expect((await show(name, '\x1b[?47h0123456789X')).lines).toEqual(['0123456789', 'X', '', '']);
  });
});

describe('xterm', () => {
  it.for([
    ['origin mode within margins', '\x1b[2;3r\x1b[?69h\x1b[3;6s\x1b[?6hx', ['', '  x'], [2, 4], 10],
    ['VT52 mode, inside its cursor address', 'ab\x1b[?2l\x1bY"', ['ab', ''], [1, 3], 80],
    ['a resize of its own', 'abcdefgh\x1b[8;2;5t', ['abcde', ''], [1, 5], 5],
    ['a request for Tektronix mode', 'a\x1b[?38hb', ['ab', ''], [1, 3], 10],
  ] as const)('is read truly after %s', async ([, bytes, lines, [row, col], cols], test) => {
    await need(test, 'xterm');
    const shown = await show('xterm', bytes);
    expect({ ...shown, lines: shown.lines.slice(0, 2) }).toMatchObject({
      lines,
      cursor: { row, col },
      cols,
    });
  });

  it('shows nothing for half a character at the end', async (test) => {
    await need(test, 'xterm');
    const shown = await show('xterm', Uint8Array.of(0x61, 0xe4, 0xb8));
    expect(shown).toMatchObject({ lines: ['a', '', '', ''], cursor: { row: 1, col: 2 } });
  });

  it('repeats the last character across a resize, since nothing is sent in between', async (test) => {
    await need(test, 'xterm');
    expect((await show('xterm', 'a', { cols: 8, rows: 4 }, '\x1b[2b')).lines[0]).toBe('aaa');
  });

  it('has taken all of a long script before it is resized', async (test) => {
    await need(test, 'xterm');
    const shown = await show('xterm', `${'line\r\n'.repeat(50_000)}0123456789`, {
      cols: 5,
      rows: 4,
    });
    expect(shown.lines).toEqual(['line', 'line', 'line', '01234']);
  });
});

describe('screen', () => {
  it('fails its self-test without "altscreen on"', async (test) => {
    await need(test, 'screen');
    const settings = SCREEN_SETTINGS.filter((line) => line !== 'altscreen on');
    const pool = new BackendPool([
      selfTested({ name: 'screen', open: (signal) => openScreen(signal, settings) }),
    ]);
    expect(await pool.run('screen', scriptOfParts({ cols: 5, rows: 2 }, ['a']))).toMatchObject({
      status: 'crashed',
      reason: expect.stringContaining('not set up right'),
    });
  });
});
