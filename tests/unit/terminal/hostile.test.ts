// Their time and memory at full size are measured by `npm run bench -- hostile`.
import { expect, it } from 'vitest';
import { HOSTILE_STREAMS, RECOVERY } from './hostile-streams.ts';
import { after } from './support.ts';

it.each(Object.keys(HOSTILE_STREAMS))('is usable after %s', (name) => {
  const term = after('', { cols: 80, rows: 24 });
  for (const piece of HOSTILE_STREAMS[name](0.02)) term.write(piece);
  term.write(RECOVERY);
  expect(term.line(1)).toBe('still here');
});

it('bounds what a cell, a title and the title stack keep', () => {
  const term = after(
    `\x1b[?2027he${'\u0301'.repeat(500)}\x1b]2;kept\x07\x1b]2;${'x'.repeat(1001)}\x07`,
  );
  expect(term.cell(1, 1).text).toHaveLength(33);
  expect(term.state().title).toBe('kept');
  term.write(`\x1b[22t\x1b]2;later\x07${'\x1b[22t'.repeat(64)}${'\x1b[23t'.repeat(65)}`);
  expect(term.state().title).toBe('later');
});
