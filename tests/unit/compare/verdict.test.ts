import { describe, expect, it } from 'vitest';
import { BACKEND_NAMES } from '../../../bridge/backends/index.ts';
import { feed, scriptOfParts, scriptUpTo, splitAt } from '../../../engine/lab/script/feed.ts';
import { parseBackends } from '../../../engine/lab/compare/registry.ts';
import { describeCoverage, headlineOf } from '../../../engine/lab/compare/verdict-words.ts';
import { judge } from '../../../engine/lab/compare/verdict.ts';
import { screen, styled } from '../dump/screens.ts';

describe('the verdict', () => {
  it.each([
    ['a', 'a', 'a', 'AGREES', [['vtlab', 'xterm', 'tmux']]],
    ['a', 'b', 'b', 'DIFFERS', [['vtlab'], ['xterm', 'tmux']]],
    ['a', 'a', 'b', 'UNDEFINED', [['vtlab', 'xterm'], ['tmux']]],
    ['a', 'b', 'c', 'UNDEFINED', [['vtlab'], ['xterm'], ['tmux']]],
  ])('on %s, %s and %s is %s', (ours, xterm, tmux, verdict, groups) => {
    expect(judge({ xterm: screen(xterm), vtlab: screen(ours), tmux: screen(tmux) })).toMatchObject({
      verdict,
      groups,
    });
  });

  it('does not count a backend without a screen', () => {
    const screenless = { status: 'cannot-show', reason: '' };
    expect(judge({ vtlab: screen('a'), xterm: screen('b'), screen: screenless }).verdict).toBe(
      'DIFFERS',
    );
    expect(judge({ vtlab: screen('a'), screen: screenless }).groups).toEqual([['vtlab']]);
  });

  it('is INCOMPLETE without a backend that was named, or with the engine alone', () => {
    const tmux = { status: 'timeout', reason: '' };
    const results = { vtlab: screen('a'), xterm: screen('a'), tmux };
    expect(judge(results).verdict).toBe('INCOMPLETE');
    expect(headlineOf(judge(results))).toBe('Not compared with tmux');
    expect(judge(results, { optional: true }).verdict).toBe('AGREES');
    expect(judge({ vtlab: screen('a'), tmux }, { optional: true }).verdict).toBe('INCOMPLETE');
    expect(judge({ vtlab: screen('a') })).toMatchObject({ verdict: 'INCOMPLETE', compared: [] });
  });

  it('says what it covered', () => {
    const bold = styled('a', { bold: true });
    expect(describeCoverage(judge({ vtlab: bold, xterm: bold, screen: screen('a') }))).toEqual([
      'Compared in all: size, text, the cursor.',
      'Used by the script, and not compared in screen: styles.',
    ]);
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
  const script = scriptOfParts({ cols: 5, rows: 5 }, ['ab', small, big, 'c']);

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
    const parts = [];
    const receiver = {
      write: (bytes) => parts.push(Buffer.from(bytes).toString()),
      resize: (cols, rows) => parts.push({ cols, rows }),
    };
    feed(splitAt(script, stops), receiver, { split: () => parts.push('stop') });
    expect(parts).toEqual(['a', 'stop', 'b', 'stop', small, 'stop', big, 'stop', 'c', 'stop']);
  });
});

it('reads a list of backends, and names the right ones after a wrong one', () => {
  expect(parseBackends('vtlab:tmux, TMUX,tmux', BACKEND_NAMES)).toEqual(['vtlab:tmux', 'tmux']);
  expect(() => parseBackends('nosuch', BACKEND_NAMES)).toThrow(
    /"nosuch" is not a backend; they are vtlab, .*screen/,
  );
});
