import { expect, it } from 'vitest';
import { lint } from '../../../engine/lab/lint/index.ts';
import { makeScript } from '../../../engine/lab/script/index.ts';
import { Timeline } from '../../../engine/lab/timeline/index.ts';

/** EL after a full row, on which xterm and tmux are known to differ. */
const AT_THE_EDGE = `\r\n${'x'.repeat(80)}\x1b[K`;

function rulesOf(line: string, length: number) {
  const bytes = Buffer.from(line.repeat(length / line.length) + AT_THE_EDGE, 'latin1');
  return new Set(lint(Timeline.of(makeScript({ bytes }))).map(({ rule }) => rule));
}

it('says so where it leaves the quirks of long binary data unchecked', () => {
  expect(rulesOf('\xff\xfe\xfd\xfcabcdefghij\r\n', 300_000)).toEqual(
    new Set(['not-text', 'invalid-utf8']),
  );
});

it.each([
  ['short binary data', '\xff\xfe\xfd\xfcabcdefghij\r\n', 16_000],
  [
    'a long log with a stray byte in each line',
    `\x1b[1m${'word '.repeat(12)}\x1b[m\xff\r\n`,
    300_000,
  ],
])('checks the quirks of %s', (_, line, length) => {
  expect(rulesOf(line, length)).toEqual(new Set(['invalid-utf8', 'quirk']));
});
