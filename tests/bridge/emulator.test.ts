// Someone's own emulator, through --backend: compare, shrink, test and fuzz.
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { pythonWith } from '../support/needs.ts';
import { root } from '../support/paths.ts';
import { eventually, Sandbox } from './support.ts';

const box = new Sandbox();
afterAll(() => box.dispose());

const node = (path) => `"${process.execPath}" "${join(root, path)}"`;
const MINE = ['--backend', `mine=${node('tests/bridge/adapter.mjs')}`];
const XTERM_JS = ['--backend', `js=${node('adapters/xterm-js-adapter.mjs')}`];
const pyte = (context) => [
  '--backend',
  `pyte=${pythonWith(context, 'pyte')} "${join(root, 'adapters/pyte_adapter.py')}"`,
];

async function json(args, input = '') {
  const { stdout, stderr, status } = await box.run([...args, '--json'], input);
  return { exit: status, stderr, ...(stdout && JSON.parse(stdout)) };
}
const compared = (script, ...more) =>
  json(
    ['compare', '-', '--from', 'vt', '--with', 'mine', ...MINE, ...more],
    `@size 10x3\n${script}`,
  );

describe('compare', () => {
  test('agrees in what the adapter gives, and names the rest', async () => {
    expect(await compared('ab\\r\\nc')).toMatchObject({
      ...{ exit: 0, verdict: 'AGREES', compared: ['size', 'text', 'cursor'] },
      results: { mine: { version: '0.1', lines: ['ab', 'c', ''] } },
    });
    expect(await compared('a\\tb')).toMatchObject({ exit: 1, firstDivergence: { bytes: '\\t' } });
  });

  test('a row or a cursor beyond the edge is a difference', async () => {
    const { verdict, results } = await compared('0123456789999');
    expect([verdict, results.mine.cols]).toEqual(['DIFFERS', 13]);
  });

  test.each([
    ['!R', 'crashed', /line 1 of its output is not JSON: Loading…/],
    ['!S', 'crashed', /line 1 of its output is wrong: "lines\[0\]": expected string/],
    ['!Z', 'crashed', /line 1 .*"cursor.row": rows and columns count from 1/],
    ['!D', 'crashed', /before line 1 .*status 3: index out of range/],
    ['!T', 'crashed', /a line that nothing asked for/],
    ['!N', 'cannot-show', /no bells/],
    ['!H', 'timeout', /no answer within 2 s.*line 1/],
  ])('%s is %s', async (script, status, reason) => {
    expect(await compared(script, '--timeout', status === 'timeout' ? '2' : '30')).toMatchObject({
      ...{ exit: 2, verdict: 'INCOMPLETE' },
      results: { mine: { status, reason: expect.stringMatching(reason) } },
    });
  });

  test.each([
    ['mine', /NAME=COMMAND/],
    ['xterm=cat', /xterm is taken/],
    ['a,b=cat', /cannot be a name/],
    ['constructor=cat', /cannot be a name/],
  ])('--backend %s is refused', async (definition, message) => {
    const { status, stderr } = await box.run(['compare', '-', '--backend', definition], 'a');
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  test('its screen goes into a link, which needs no adapter', async () => {
    const made = await box.run(
      ['convert', '-', '--to', 'link', '--with', 'mine', ...MINE],
      'a\\tb\\e[m',
    );
    expect(await json(['compare', made.stdout.trim(), '--with', 'mine'])).toMatchObject({
      ...{ verdict: 'DIFFERS', results: { mine: { recorded: true, version: '0.1' } } },
    });
  });
});

test.each([
  ['a crash', '!D'],
  ['a hang', '!H'],
])('%s is shrunk', async (_, bytes) => {
  const input = `@size 4x2\nx\\e[mab${bytes}c`;
  const { exit, script } = await json(['shrink', '-', ...MINE, '--timeout', '3'], input);
  expect([exit, script]).toEqual([0, `@size 2x1\n${bytes}\n`]);
});

describe('test', () => {
  mkdirSync(join(box.folder, 'cases/deep'), { recursive: true });
  box.file(
    'cases/a.vt',
    '@size 9x2\nab\n@expect row 1 "ab"\n@expect title ""\nc\n@expect cursor 1,4\n',
  );
  box.file('cases/deep/b.vt', 'a\\bb\n@expect row 1 "b"\n@expect style 1,1 ""\n');
  box.file('cases/notes.txt', '@expect row 1 "no"');

  test('checks each @expect at its point, and skips what the backend cannot show', async () => {
    expect(await json(['test', 'cases'])).toMatchObject({
      exit: 0,
      passed: 5,
      failed: 0,
      skipped: 0,
    });
    const result = await json(['test', 'cases', ...MINE, '--junit', 'out.xml']);
    expect(result).toMatchObject({ exit: 1, passed: 2, failed: 1, skipped: 2 });
    expect(result.results[3]).toMatchObject({
      ...{ file: join('cases/deep/b.vt'), line: 2, message: 'expected row 1 "b", got "a␈b"' },
    });
    const xml = readFileSync(join(box.folder, 'out.xml'), 'utf8');
    expect(xml).toContain('tests="5" failures="1" skipped="2"');
    expect(xml).toContain('<failure message="expected row 1 &#34;b&#34;');
  });

  test.each([
    [['test', 'nowhere'], /nowhere: there is no such file/],
    [['test', box.file('bad.vt', '@expect row')], /bad.vt: line 1/],
    [['test', box.file('none.vt', 'a')], /no .vt file .* has an @expect/],
    [['test', 'cases', '--backend', 'x=no-such-program'], /even on an empty script.*not found/],
    [['test', '--topic', 'nope'], /not a topic; they are alt-screen, /],
  ])('%j is refused', async (args, message) => {
    expect(await box.run(args)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test('the engine passes the suite that ships', async () => {
    const { exit, passed, results } = await json(['test']);
    expect(results.filter(({ status }) => status === 'failed')).toEqual([]);
    expect([exit, passed > 280]).toEqual([0, true]);
  });

  test('any real terminal’s answer passes, and is named', async (context) => {
    const of = ({ results }, file) => results.find((each) => each.file === file);
    const js = await json(['test', '--topic', 'alt-screen', ...XTERM_JS]);
    // xterm keeps the alternate screen between visits, and tmux does not.
    const { status, sameAs } = of(js, 'cases/alt/47-second-visit');
    expect([status, sameAs.includes('tmux'), sameAs.includes('xterm')]).toEqual([
      'passed',
      true,
      false,
    ]);
    const py = await json(['test', '--topic', 'alt-screen,pen', ...pyte(context)]);
    expect([py.exit, of(py, 'cases/alt/1049-round-trip').status]).toEqual([1, 'failed']);
    // The adapter gives no styles.
    expect(of(py, 'presets/pen/colours').status).toBe('skipped');
  });
});

describe('fuzz', () => {
  test('finds many kinds in pyte, each a failing test for it and a passing one for the engine', async (context) => {
    const args = ['fuzz', ...pyte(context), '--seed', '1', '--count', '60', '--out', 'found'];
    const { exit, tried, differed, findings } = await json(args);
    expect([exit, tried]).toEqual([1, 60]);
    expect(findings.length).toBeGreaterThanOrEqual(10);
    expect(findings.reduce((sum, { count }) => sum + count, 0)).toBe(differed);
    const files = readdirSync(join(box.folder, 'found'));
    expect(files.length).toBe(findings.length);
    expect(await json(['test', 'found'])).toMatchObject({ exit: 0, failed: 0 });
    const { results } = await json(['test', 'found', ...pyte(context)]);
    const failing = results.filter(({ status }) => status === 'failed').map(({ file }) => file);
    expect(new Set(failing).size).toBe(files.length);
    const { link } = findings.find(({ cause }) => !cause.includes('crash'));
    expect(await json(['compare', link, '--with', 'pyte'])).toMatchObject({ verdict: 'DIFFERS' });
  });

  test('the adapter for xterm.js shows what the built-in one does', async () => {
    const args = ['fuzz', '--with', 'xterm.js,js', ...XTERM_JS, '--seed', '1', '--count', '60'];
    const found = await json([...args, '--families', 'edit,margins,screens,resize,erase']);
    expect(found).toMatchObject({ exit: 0, tried: 60, differed: 0, findings: [] });
  });

  test('Ctrl-C lists what was found', async () => {
    const counting = `mine=tee asked.log | ${node('tests/bridge/adapter.mjs')}`;
    box.file('asked.log', '');
    const child = box.spawn(['fuzz', '--backend', counting, '--count', '1000000', '--json']);
    await eventually(() => readFileSync(join(box.folder, 'asked.log')).length > 50_000, 'it runs');
    child.kill('SIGINT');
    const [out, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    expect([status, JSON.parse(out).complete]).toEqual([1, false]);
  });
});
