// An @expect on a backend: right, wrong, or more than its dump can tell.
import { expect, test } from 'vitest';
import { createBackends } from '../../../engine/lab/compare/index.ts';
import { parseScript } from '../../../engine/lab/script/index.ts';
import { testExpects } from '../../../engine/lab/suite/index.ts';

const { run } = createBackends();

/** The status of each check on the engine's own dump, after `change`. */
async function statuses(bytes, checks, change = (dump) => dump) {
  const script = parseScript(
    `@size 6x2\n${bytes}\n${checks.map((check) => `@expect ${check}\n`).join('')}`,
  );
  const results = await testExpects(script, 'mine', async (_, part) =>
    change(await run('vtlab', part)),
  );
  return results.map(({ status }) => status);
}

test.each([
  ['ab', 'contains "b"', 'contains "c"'],
  ['ab', 'lacks "c"', 'lacks "b"'],
  ['ab', 'size 6x2', 'row 3 ""'],
  ['中b', 'cell 1,3 "b"', 'cell 1,2 "b"'],
  ['中b', 'width 1,1 2', 'width 1,2 1'],
  ['\\e[1;4:3;31ma', 'style 1,1 "31;4:3;1"', 'style 1,1 "1;4;31"'],
  ['\\e[?25l', 'mode ?25 off', 'mode ?5 on'],
  ['\\e[5 q', 'cursor-shape bar', 'cursor-shape block'],
  ['\\e#6', 'line-size 1 double-width', 'line-size 2 double-width'],
  ['a\\nb\\n', 'scrollback-row 1 "a"', 'scrollback 2'],
  ['a\\e[6n', 'reply "\\e[1;2R"', 'reply "2R"'],
  ['a', 'link 1,1 ""', 'link 1,1 "https://example.com"'],
])('after %s, %s passes and %s fails', async (bytes, right, wrong) => {
  expect(await statuses(bytes, [right, wrong])).toEqual(['passed', 'failed']);
});

test('a reply counts once', async () => {
  const bytes = '\\e[6n\n@expect reply "\\e[1;1R"\na';
  expect(await statuses(bytes, ['reply ""', 'reply "\\e[1;1R"'])).toEqual([
    'passed',
    'passed',
    'failed',
  ]);
});

test('what a dump does not hold is skipped', async () => {
  const bare = ({ status, version, cols, rows, lines, cursor }) => ({
    status,
    version,
    cols,
    rows,
    lines,
    cursor,
  });
  const checks = [
    'style 1,1 ""',
    'scrollback 0',
    'mode ?25 on',
    'reply ""',
    'cell 1,3 "b"',
    'cell 2,1 ""',
    'pen ""',
    'screen primary',
  ];
  expect(new Set(await statuses('中b', checks, bare))).toEqual(new Set(['skipped']));
});

test('a style passes without a field only if the script never used that field', async () => {
  const boldOnly = (dump) => ({ ...dump, styles: { ...dump.styles, fields: ['bold'] } });
  expect(await statuses('\\e[1ma', ['style 1,1 "1"'], boldOnly)).toEqual(['passed']);
  expect(await statuses('\\e[3m\\e[23;1ma', ['style 1,1 "1"'], boldOnly)).toEqual(['skipped']);
});
