import { describe, expect, it } from 'vitest';
import { STYLE_FIELDS } from '../../../engine/lab/compare/backend.ts';
import { describeDifference, difference } from '../../../engine/lab/compare/difference.ts';
import { feedWithStops, scriptOfFeed, scriptUpTo } from '../../../engine/lab/compare/feed.ts';
import { parseBackends } from '../../../engine/lab/compare/names.ts';
import { explainVerdict, judge } from '../../../engine/lab/compare/verdict.ts';

const screen = (line, more = {}) => ({
  status: 'ok',
  version: '1',
  cols: 5,
  rows: 1,
  lines: [line],
  cursor: { row: 1, col: 1 },
  ...more,
});
const styled = (line, style, more = {}) =>
  screen(line, {
    styles: { fields: STYLE_FIELDS, runs: [{ row: 1, col: 1, length: 1, style }], ...more },
  });
const fields = (a, b, options?) => difference(a, b, options).fields;

describe('a difference', () => {
  it('names the cell by its column, past a wide character', () => {
    const [a, b] = ['x', 'y'].map((end) => screen(`中${end}`, { cells: { 1: ['中', '', end] } }));
    const found = difference(a, b);
    expect(found.cells).toEqual([{ row: 1, col: 3, field: 'text', values: ['x', 'y'] }]);
    expect(describeDifference(a, b, found)).toEqual({ what: 'row 1', values: ['"中x"', '"中y"'] });
  });

  it('lists its fields, the weightiest first', () => {
    const other = screen('b', { cols: 6, cursor: { row: 1, col: 2 }, replies: 'x' });
    expect(fields(screen('a', { replies: '' }), other)).toEqual(['size', 'text', 'cursor']);
    expect(fields(screen('a', { replies: '' }), other, { replies: true })).toContain('replies');
  });

  it('covers a style only where both sides give it', () => {
    const bold = styled('a', { bold: true });
    expect(fields(bold, styled('a', {}))).toEqual(['style']);
    expect(fields(bold, styled('a', {}), { styles: false })).toEqual([]);
    expect(fields(bold, screen('a'))).toEqual([]);
    expect(fields(bold, styled('a', {}, { fields: ['fg'] }))).toEqual([]);
    expect(fields(styled('', { bg: 4 }), styled('', {}, { textOnly: true }))).toEqual([]);
  });

  it('passes over what cannot be seen', () => {
    expect(fields(styled('', { fg: 1, bold: true }), styled('', {}))).toEqual([]);
    expect(fields(styled('', { bg: 1 }), styled('', {}))).toEqual(['style']);
    expect(fields(styled('a', { invisible: true }), styled('', { invisible: true }))).toEqual([]);
    expect(fields(styled('a', { invisible: true }), styled('b', {}))).toEqual(['text']);
    expect(fields(screen('a\u200d', { cells: { 1: ['a\u200d'] } }), screen('a'))).toEqual([]);
  });

  it('takes a palette colour for its value in RGB', () => {
    expect(fields(styled('a', { fg: 200 }), styled('a', { fg: '#ff00d7' }))).toEqual([]);
    expect(fields(styled('a', { fg: 200 }), styled('a', { fg: '#ff00d8' }))).toEqual(['style']);
  });
});

describe('the verdict', () => {
  it.each([
    ['a', 'a', 'a', 'AGREES', [['vtlab', 'xterm', 'tmux']]],
    ['a', 'b', 'b', 'DIFFERS', [['vtlab'], ['xterm', 'tmux']]],
    ['a', 'a', 'b', 'UNDEFINED', [['vtlab', 'xterm'], ['tmux']]],
    ['a', 'b', 'c', 'UNDEFINED', [['vtlab'], ['xterm'], ['tmux']]],
  ])('on %s, %s and %s is %s', (ours, xterm, tmux, verdict, groups) => {
    expect(judge({ xterm: screen(xterm), vtlab: screen(ours), tmux: screen(tmux) })).toEqual({
      verdict,
      groups,
    });
  });

  it('gives no vote to a backend without a screen', () => {
    const screenless = { status: 'cannot-show', reason: '' };
    expect(judge({ vtlab: screen('a'), xterm: screen('b'), screen: screenless }).verdict).toBe(
      'DIFFERS',
    );
    expect(explainVerdict(judge({ vtlab: screen('a'), screen: screenless }))).toMatch(
      /nothing was compared/,
    );
  });

  it('is DIFFERS for a style that only some of the others give', () => {
    const results = {
      vtlab: styled('a', { bold: true }),
      screen: screen('a'),
      xterm: styled('a', {}),
    };
    expect(judge(results).verdict).toBe('DIFFERS');
  });
});

describe('positions', () => {
  const [small, big] = [
    { cols: 2, rows: 2 },
    { cols: 9, rows: 9 },
  ];
  const script = scriptOfFeed({ cols: 5, rows: 5 }, ['ab', small, big, 'c']);

  it('count the resizes at one offset', () => {
    expect(
      [0, 1, 2].map((resizes) => scriptUpTo(script, { offset: 2, resizes }).events.length),
    ).toEqual([0, 1, 2]);
  });

  it('become stops in a feed', () => {
    const stops = [
      [1, 0],
      [2, 0],
      [2, 1],
      [2, 2],
      [3, 0],
    ].map(([offset, resizes]) => ({ offset, resizes }));
    const parts = feedWithStops(script, stops).map((part) =>
      part instanceof Uint8Array ? Buffer.from(part).toString() : part,
    );
    expect(parts).toEqual(['a', 'stop', 'b', 'stop', small, 'stop', big, 'stop', 'c', 'stop']);
  });
});

it('reads a list of backends, and names the right ones after a wrong one', () => {
  expect(parseBackends('vtlab:tmux, TMUX,tmux')).toEqual(['vtlab:tmux', 'tmux']);
  expect(() => parseBackends('kitty')).toThrow(
    /"kitty" is not a backend; they are vtlab, .*screen/,
  );
});
