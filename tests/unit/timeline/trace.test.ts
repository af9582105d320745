import { describe, expect, it } from 'vitest';
import { explain, parserWalk } from '../../../engine/lab/timeline/index.ts';
import { searchSteps } from '../../../engine/lab/timeline/queries.ts';
import { timelineOf } from './scripts.ts';

const lastRow = (...lines: string[]) => [...explain(timelineOf('10x3', ...lines))].at(-1)!;

describe('a row of the trace', () => {
  it('has the bytes, the name and what changed', () => {
    expect(lastRow('\\e[2;4H\\e[H')).toMatchObject({
      step: 2,
      offset: 6,
      length: 3,
      bytes: '\\e[H',
      mnemonic: 'CUP',
      changes: ['cursor 2,4 → 1,1'],
      unchanged: null,
    });
  });

  it.each([
    ['abc', '3 cells'],
    ['\\e[?1049h', 'screen primary → alt'],
    ['\\e[1;31m', 'pen 0 → 1;31'],
    ['\\e[?25l', 'mode ?25 reset'],
    ['\\na\\e#6', 'row 2 single → double-width'],
    ['\\e#3\\e#5', 'row 1 double-top → single'],
    ['\\e#6\\e[2J', 'row 1 double-width → single'],
    ['\\e[1;2r', 'margins 1–3 → 1–2'],
    ['\\e]2;hi\\a', 'title "" → "hi"'],
    ['abcd\\r\\e[K', '4 cells'],
    ['a\\r\\nb\\r\\nc\\n', '2 rows moved up 1'],
    ['abcd\\r\\e[2P', '1 row shifted left 2'],
    ['@resize 5x2', 'size 10x3 → 5x2'],
  ])('after %s says %s', (script, phrase) => {
    expect(lastRow(script).changes).toContain(phrase);
  });

  it.each([
    ['\\e[1;2r\\e[3H\\e[L', /outside the scroll region/],
    ['\\e[K', /blank already/],
    ['a\\ra\\e[m', /already/],
    ['\\e[99y', /unknown|ignore/],
  ])('after %s says why nothing changed', (script, why) => {
    expect(lastRow(script)).toMatchObject({ changes: [], unchanged: expect.stringMatching(why) });
  });

  it('holds the reply, and what was typed after it', () => {
    expect(lastRow('ab\\e[6n', '@input "q\\r"')).toMatchObject({
      replies: ['\\e[1;3R'],
      inputs: ['q\\r'],
      unchanged: null,
    });
  });

  it('never holds a control byte, and cuts long bytes short', () => {
    const row = lastRow(`\\e]2;\\x7f\\u009b${'x'.repeat(5000)}\\a`);
    expect(JSON.stringify(row)).not.toMatch(/\\u00[01]|[\x7f-\x9f]/);
    expect(row.bytes.length).toBeLessThan(250);
  });
});

it("a step's cells are those that it wrote, wherever they ended up", () => {
  const [{ cells }] = explain(timelineOf('4x2', '\\e[2;3Habc'), { from: 2, to: 2 });
  expect(cells).toEqual([
    { row: 1, col: 3, length: 2 },
    { row: 2, col: 1, length: 4 },
  ]);
});

describe('search', () => {
  const timeline = timelineOf('20x3', 'Hello\\e[2J\\e[31mworld\\e[K', '@resize 9x3', '\\e[?25l');
  it.each([
    [{ text: 'hello' }, [1]],
    [{ text: '\\e[2J' }, [2]],
    [{ text: 'sgr' }, [3]],
    [{ text: 'red' }, [3]],
    [{ text: '?25' }, [7]],
    [{ text: '9x3' }, [6]],
    [{ kinds: ['erase' as const] }, [2, 5]],
    [{ kinds: ['text' as const], text: 'w' }, [4]],
    [{ text: 'nowhere' }, []],
  ])('for %j finds steps %j', (filter, steps) => {
    expect([...searchSteps(timeline, filter)]).toEqual(steps);
  });
});

describe('the parser, byte by byte', () => {
  it('goes through the states of a CSI', () => {
    const moves = parserWalk(timelineOf('10x3', 'a\\e[?1;2h'), 2);
    expect(moves.map(({ to, role }) => `${to}: ${role}`)).toEqual([
      'escape: begins a sequence',
      'csi-entry: introduces CSI',
      'csi-param: private marker',
      'csi-param: parameter digit',
      'csi-param: begins the next parameter',
      'csi-param: parameter digit',
      'ground: final byte: selects the control',
    ]);
  });

  it('shows both ends of a long string', () => {
    const moves = parserWalk(timelineOf('10x3', `\\e]2;${'x'.repeat(1000)}\\e\\\\`), 1);
    expect(moves.length).toBeLessThan(200);
    expect(moves.at(-1)).toMatchObject({ offset: 1005, to: 'ground', role: 'ends the string' });
  });
});
