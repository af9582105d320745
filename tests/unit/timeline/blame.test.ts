import { describe, expect, it } from 'vitest';
import { blame, parseSubject, type Timeline } from '../../../engine/lab/timeline/index.ts';
import { timelineOf } from './scripts.ts';

/** The bytes of the steps that set it, the latest first. */
function culprits(timeline: Timeline, subject: string, at?: number): string[] {
  const answer = blame(timeline, parseSubject(subject), { at });
  return answer.step === null ? [] : [answer, ...answer.history].map(({ bytes }) => bytes);
}

describe('blame of a cell', () => {
  it('gives the step, its offset and its length', () => {
    expect(blame(timelineOf('10x3', 'ab\\e[31mcd'), parseSubject('1,4'))).toMatchObject({
      step: 3,
      offset: 7,
      length: 2,
      action: 'wrote',
      value: '"d" SGR 31',
    });
  });

  it.each([
    ['overwriting and erasing', 'abc\\rxy\\r\\e[K', '1,2', ['\\e[K', 'xy', 'abc']],
    ['the same text again', 'ab\\r\\e[mabc', '1,1', ['abc', 'ab']],
    ['scrolling', '\\nold\\rnew\\n\\n', '1,1', ['new', 'old']],
    ['a row that scrolled in', 'a\\r\\nb\\r\\nc\\r\\nd', '3,1', ['d', '\\n']],
    ['a run that scrolls as it writes', '\\e[3Hold\\r0123456789AB', '2,1', ['0123456789AB', 'old']],
    ['inserted characters', 'abc\\r\\e[2@', '1,3', ['abc']],
    ['the inserted blank', 'abc\\r\\e[2@', '1,1', ['\\e[2@']],
    ['inserted rows', 'abc\\e[L', '2,2', ['abc']],
    ['a visit to the other screen', 'one\\e[?1049h\\e[Htwo\\e[?1049l', '1,1', ['one']],
    ['the alternate screen', 'one\\e[?1049h\\e[Htwo', '1,1', ['two', '\\e[?1049h']],
    ['half a wide character', '漢\\e[1Gx', '1,2', ['x', '漢']],
    ['an accent in the same run', 'x\\re\\u0301', '1,1', ['e\\u0301', 'x']],
    ['a restyled rectangle', 'ab\\e[1;1;1;2;1$r', '1,1', ['\\e[1;1;1;2;1$r', 'ab']],
    ['a copied rectangle', 'ab\\e[1;1;1;2;1;2;1;1$v', '2,1', ['\\e[1;1;1;2;1;2;1;1$v']],
    ['nothing', 'abc', '2,2', []],
  ])('follows %s', (_, script, cell, expected) => {
    expect(culprits(timelineOf('10x3', script), cell)).toEqual(expected);
  });

  it('follows reflow, and rows that come back from the scrollback', () => {
    const reflowed = timelineOf('10x3', '@profile tmux', 'abcde\\e[mfgh', '@resize 4x3');
    const { row } = reflowed.terminalAt(4).cursor();
    expect(
      culprits(reflowed, `${reflowed.terminalAt(4).lines().indexOf('efgh') + 1},2`),
      `${row}`,
    ).toEqual(['fgh']);
    expect(culprits(timelineOf('10x2', 'a\\r\\nb\\r\\nc', '@resize 10x3'), '1,1')).toEqual(['a']);
  });

  it('reaches into the scrollback, and says where the cell stood', () => {
    const answer = blame(timelineOf('10x2', '\\nab\\n\\n\\n'), {
      kind: 'cell',
      row: 2,
      col: 1,
      grid: 'scrollback',
    });
    expect(answer).toMatchObject({ step: 2, place: { grid: 'primary', row: 2, col: 1 } });
  });

  it('follows a cell through a column that a resize hid', () => {
    const lines = ['@profile xterm', '\\e[11Gx', '@resize 10x2', '\\n\\n', '@resize 12x2'];
    const timeline = timelineOf('12x2', ...lines);
    expect(blame(timeline, { kind: 'cell', row: 1, col: 11, grid: 'scrollback' }).step).toBe(2);
    expect(culprits(timelineOf('12x2', ...lines.slice(0, 3), '@resize 12x2'), '1,11')).toEqual([
      'x',
    ]);
  });

  it('looks back from an earlier step', () => {
    expect(culprits(timelineOf('10x3', 'a\\rb\\rc'), '1,1', 3)).toEqual(['b', 'a']);
  });

  it('refuses a cell or a step that is not there', () => {
    const timeline = timelineOf('10x3', 'a');
    expect(() => culprits(timeline, '4,1')).toThrow(/no cell 4,1.*3 rows and 10 columns/);
    expect(() => culprits(timeline, '0,1')).toThrow(/counted from 1/);
    expect(() => culprits(timeline, '1,1', 2)).toThrow(/no step 2/);
    expect(() => parseSubject('1x1')).toThrow(/ROW,COL/);
  });
});

describe('who set', () => {
  const timeline = timelineOf(
    '10x3',
    '\\e[31m\\e7\\e[?25l\\e[32m\\e[?47h\\e[2;2H\\e[?47l\\e8\\e[?25l\\e[?7h',
  );
  it.each([
    ['pen', ['\\e8', '\\e[32m', '\\e[31m']],
    ['cursor', ['\\e8', '\\e[2;2H', '\\e[?25l']],
    ['screen', ['\\e[?47l', '\\e[?47h']],
    ['?25', ['\\e[?25l']],
    ['DECTCEM', ['\\e[?25l']],
    ['?7', []],
  ])('%s', (subject, expected) => {
    expect(culprits(timeline, subject)).toEqual(expected);
  });
});
