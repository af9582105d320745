import { expect, test } from 'vitest';
import { spliceBetween, spliced } from '../../../web/state/splice.ts';
import { Random } from '../../../engine/lab/fuzz/random.ts';

test('a splice makes the other text, from whole characters', () => {
  const random = new Random(1, 0);
  const pieces = ['a', 'b', '😀', '😁', '🈀', 'a'.repeat(300)];
  const text = () => Array.from({ length: random.int(0, 5) }, () => random.pick(pieces)).join('');
  for (let round = 0; round < 3000; round++) {
    const [from, to] = [text(), text()];
    const splice = spliceBetween(from, to);
    expect(spliced(from, splice)).toBe(to);
    const [at, removed, inserted] = splice;
    expect([from.slice(0, at), from.slice(at + removed), inserted].join('|').isWellFormed()).toBe(
      true,
    );
  }
});

test('a key in the middle of a long text is a splice of one character', () => {
  const [head, tail] = ['ab'.repeat(100_001), 'cd'.repeat(70_003)];
  expect(spliceBetween(head + tail, `${head}x${tail}`)).toEqual([head.length, 0, 'x']);
  expect(spliceBetween(`${head}x${tail}`, head + tail)).toEqual([head.length, 1, '']);
});
