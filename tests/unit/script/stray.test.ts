// A check is run or refused. It is never drawn.
import { expect, test } from 'vitest';
import { importScript, parseScript } from '../../../engine/index.ts';
import { parseLesson } from '../../../engine/lab/lessons/index.ts';
import { shareableText } from '../../../engine/lab/link/index.ts';

const CHECK = '@expect row 1 "nope"';
const HEADER = '# Recorded from a live program.\n@size 9x2\n';
const sent = (text: string) => Buffer.from(parseScript(text).bytes).toString();

test.each([
  [`hello\n  ${CHECK}\n`, 2, 3],
  [`hello\r\n\t${CHECK}\r\n`, 2, 2],
  [`hello\n\u00a0\u200b${CHECK}`, 2, 3],
  [`\ufeff ${CHECK}`, 1, 2],
  [`@size 9x2\nhello\\r\\n\n  ${CHECK}\n`, 3, 3],
  [`@size 9x2\n@wait 5\nhello\n  ${CHECK}\n`, 4, 3],
  [`    @size 9x2\n    hello\n    ${CHECK}\n`, 1, 5],
  ['@size 9x2\nhello\n  @resize 5x2\n', 3, 3],
  ['hello\n  @Goal cursor 1,1', 2, 3],
  ['hello\n  @expct row 1 "nope"', 2, 3],
  ['hello\n  @expect rwo 1 "nope"', 2, 3],
  [`hello\n  ${CHECK} # why`, 2, 3],
  ['hello\n@expct row 1 "nope"', 2, 1],
  ['hello\\r\\n\n@exepct row 1 nope\n', 2, 1],
  ['hello\n@expects cursor 1,1', 2, 1],
  ['hello\n@assert screen alt', 2, 1],
  ['@szie 9x2\nhello', 1, 1],
  ['hello\n＠expect row 1 "nope"', 2, 1],
  [`hello ${CHECK}`, 1, 7],
  [`@size 9x2\n# Why.\nhello\n${CHECK}\nx${CHECK}\n`, 5, 2],
  [`@size 9x2\nhello\\n${CHECK}\n`, 2, 8],
  ['\x1b[1mhello\n@expct row 1 "nope"\n', 2, 1],
  [`${'some words\n'.repeat(2000)}@expct row 1 "nope"`, 2001, 1],
  [`${HEADER}$\\x20\n  ${CHECK}\n`, 4, 3],
  [`${HEADER}@theme dark\nhello\\r\\n\n  ${CHECK}\n`, 5, 3],
])('case %# is refused with its place, pasted or piped', (text, line, column) => {
  const place = `line ${line}, column ${column}:`;
  expect(() => parseScript(text)).toThrow(place);
  expect(() => importScript(text)).toThrow(place);
  expect(() => importScript(Buffer.from(text))).toThrow(place);
});

test.each([
  'hello\n@ expect row 1 "nope"',
  `\x1b[1mhello\n${CHECK}\n`,
  `${'some words\n'.repeat(2000)}${CHECK}`,
  `- A list\n\n  \`\`\`vt\n  hello\n  ${CHECK}\n  \`\`\`\n`,
])('case %# is a script with its check', (text) => {
  expect(importScript(Buffer.from(text)).script.events).toMatchObject([{ type: 'expect' }]);
});

test.each([
  `--- a/x.vt\n+++ b/x.vt\n@@ -1,2 +1,2 @@\n ${CHECK}\n+${CHECK}\n`,
  `Hi,\n@bob row 3 is wrong.\n  @expect a reply soon\n> ${CHECK}\nme@example.org\n`,
  'class A {\n    @Override\n    @Input() size\n  @param size the size\n  @title Notes\n}\n',
  '@export var speed = 3\n@except for this\n',
])('case %# stays plain text', (text) => {
  const { bytes } = importScript(Buffer.from(text)).script;
  expect(Buffer.from(bytes).toString()).toBe(text.replaceAll('\n', '\r\n'));
});

test('an escaped @, a line with its line feed and other words are sent', () => {
  expect(sent(`  \\${CHECK}\n  ${CHECK}\\r\\n\n  @Override\n me@size 1x1`)).toBe(
    `  ${CHECK}  ${CHECK}\r\n  @Override me@size 1x1`,
  );
});

test('output beside an @input stays output in a link', () => {
  const text = `${HEADER}$\n@input "x"\n  ${CHECK}\n@input "y"\nmore\n`;
  expect(sent(shareableText(text))).toBe(`$  ${CHECK}more`);
});

test('a lesson reads a directive with a blank after its @', () => {
  const lesson = parseLesson('# predict: ?\na\n@ expect row 1 "a"\n# task: x\n@ goal row 1 "b"');
  expect(lesson.predictions[0].answers).toHaveLength(1);
  expect(lesson.task.goals).toHaveLength(1);
});
