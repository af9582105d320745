import { expect, it } from 'vitest';
import { parseScript } from '../../../engine/lab/script/index.ts';
import { findingSentCluster, Timeline } from '../../../engine/lab/timeline/index.ts';
import { finish } from '../../../engine/lab/timeline/task.ts';

it.each([
  ['the right half of its middle', 'a👨‍👩‍👧b', 1, 5, '👨‍👩‍👧'],
  ['a part that wrapped', 'abcdef👨‍👩‍👧', 2, 1, '👨‍👩‍👧'],
  ['a row that has scrolled', '\\n漢👍🏽\\n', 1, 5, '👍🏽'],
  ['the second of two flags', '🇳🇴🇩🇪', 1, 3, '🇩🇪'],
  ['marks that the cell dropped', 'e\\u0301\\u0302\\u0303x', 1, 1, 'e\u0301\u0302\u0303'],
  ['a conjunct', 'xक्षि', 1, 3, 'क्षि'],
  ['one sent in two writes', '👩\\xe2\\x80\n@wait 5\n\\x8d💻', 1, 1, '👩‍💻'],
  ['one after invalid bytes', '\\xff\\xff🇳🇴漢', 1, 4, '🇳🇴'],
  ['neighbours that were sent apart', '🇳\\e[m🇴', 1, 2, '🇴'],
  ['a repeated character', '漢\\e[b', 1, 3, '漢'],
  ['line drawing', '\\e(0q', 1, 1, '─'],
])('finds the cluster of %s', (_, text, row, col, cluster) => {
  const timeline = Timeline.of(parseScript(`@size 8x2\n${text}`));
  const place = { row, col, grid: 'primary' } as const;
  expect(finish(findingSentCluster(timeline, timeline.length, place))).toBe(cluster);
});
