// What the release 85d6a6f wrote opens whole. The values follow from what was recorded or typed.
import { expect, test } from 'vitest';
import {
  compare,
  importScript,
  makeLink,
  readLink,
  runScript,
  type Script,
} from '../../engine/index.ts';
import { lessonFaults, parseLesson } from '../../engine/lab/lessons/index.ts';
import { readTraits } from '../../engine/lab/probe/index.ts';
import { EVIDENCE_LINK, links, probeSample, sample } from './samples.ts';

const open = (name: string) => importScript(sample(name), { name });
const shown = (script: Script) => runScript(script).terminal.lines().join('\n').trimEnd();

test('a script with every directive, check and escape', () => {
  const { script } = open('language.vt');
  expect(script).toMatchObject({
    title: 'Every directive, check and escape',
    size: { cols: 20, rows: 4 },
    profile: 'xterm',
    quirks: { 'line-edit-keeps-column': true },
  });
  expect(Buffer.from(script.bytes).toString()).toContain(
    'gone\r\n\x1b[1;31mA\x1b[m\x1b[4mB\x1b[mCé漢😀\\"#@\r\v  x\by\tz\x07\f\r',
  );
  expect(script.events.filter(({ type }) => type !== 'expect')).toMatchObject([
    { type: 'split' },
    { type: 'wait', ms: 12.5 },
    { type: 'input', bytes: Uint8Array.of(0x71, 0x1b) },
    { type: 'resize', cols: 10, rows: 4 },
    { type: 'goal', check: { what: 'row', row: 2, text: 'w' } },
  ]);
  const checks = script.events.flatMap((event) => (event.type === 'expect' ? event.check : []));
  expect(new Set(checks.map(({ what }) => what)).size).toBe(25);
  expect(runScript(script).checks.filter(({ passed }) => !passed)).toEqual([]);
});

test.each(['exec.vt', 'exec.cast'])('%s replays, and its command line goes no further', (name) => {
  const { script } = open(name);
  expect(script).toMatchObject({ size: { cols: 20, rows: 3 }, title: 'env' });
  expect(shown(script)).toBe('one\ntwo');
  expect(runScript(script).terminal.cell(2, 1).bold).toBe(true);
});

test.each([
  ['file', () => open('session.vt')],
  ['link', () => importScript(links.session)],
])("a session's %s keeps its input, its resize and its text", (_, read) => {
  const { script, text = '' } = read();
  expect(text).toBe(sample('session.vt').toString());
  expect(shown(script)).toBe('Password:\n7 letters\n4 20');
  expect(script.events.filter(({ type }) => type !== 'wait')).toMatchObject([
    { type: 'input', offset: 10, bytes: new TextEncoder().encode('hunter2\r') },
    { type: 'resize', cols: 20, rows: 4 },
    { type: 'input', bytes: Uint8Array.of(13) },
  ]);
  const shared = importScript(makeLink({ text }));
  expect(shared.script.bytes).toEqual(script.bytes);
  expect(shared.text).not.toMatch(/secret|hunter2|typed/);
});

test.each([
  ['a recording', () => open('at-signs.vt')],
  ['a recording on standard input', () => importScript(sample('at-signs.vt'))],
  ['a converted cast', () => open('at-signs-converted.vt')],
  ['a link', () => importScript(links.atSigns)],
])('in %s, output that looks like a directive is output', (_, read) => {
  expect(shown(read().script).split('\n')).toEqual([
    '    @Override',
    '  @param x',
    '  @title foo',
    '  @expect row 1 "x"',
    '  @split',
    '  @expect row 1 "x"',
    '  @resize 5x5',
    'say @expect row 1 "x"',
    '        @expect row 1 "x"',
    '  @expct row 1 "x"',
  ]);
});

test('links give their text and every view key', () => {
  const text = '@size 12x2\n# 100% & more\né&at=1\\e[6n\\e[?1049halt\n@resize 11x2\n\\e[2J';
  const at = { offset: 22, resizes: 1 };
  const { compact, embed, readable, reference, preset, language } = links;
  expect([compact, embed, readable, reference, preset, language].map(readLink)).toEqual([
    { text, view: { at, keys: { screen: 'primary', tab: 'replies' } } },
    { text, view: { at, keys: { embed: '1' } } },
    { text, view: { at: { offset: 7, resizes: 0 }, keys: { cell: '1,2' } } },
    { text, view: { keys: { view: 'reference', entry: 'mode:?1049' } } },
    { preset: 'resize/in-alt-screen', view: { keys: { view: 'compare' } } },
    { text: sample('language.vt').toString(), view: {} },
  ]);
});

test('a lesson has all its parts', () => {
  const { text = '' } = importScript(links.lesson);
  expect(text).toBe(sample('lesson.vt').toString());
  const header = '@title A stored lesson\n@size 20x4\n\n';
  expect(parseLesson(text)).toEqual({
    title: 'A stored lesson',
    teaching: ['Carriage return, with `code`.', 'A second paragraph.'],
    predictions: [
      {
        question: 'What will row 1 show?',
        before: `${header}Hello\n`,
        next: '\\rJ\n',
        answers: ['@expect row 1 "Jello"'],
        because: 'It erases nothing.',
      },
    ],
    task: {
      text: 'Make row 1 say just `Hi`.',
      start: `${header}Hello\\rHi\n`,
      goals: ['@goal row 1 "Hi"'],
      hints: ['`\\e[K` erases.'],
      solution: `${header}Hello\\rHi\\e[K\n`,
    },
  });
  expect(lessonFaults(parseLesson(text))).toEqual([]);
});

test("a link's evidence of version 1", async () => {
  const { script, view } = importScript(EVIDENCE_LINK);
  const { results, causes } = await compare(script, { with: ['xterm', 'tmux'], ...view });
  expect(results).toMatchObject({
    xterm: { version: '379', lines: ['one', 'z', '', '', ''], cursor: { row: 2, col: 2 } },
    tmux: { version: '3.6a', lines: ['one', '    z', '', '', ''], cursor: { row: 2, col: 6 } },
  });
  expect(causes).toMatchObject([{ step: 3, quirk: 'line-edit-keeps-column' }]);
});

test('what probe saves: evidence of version 2, and the traits of a terminal', async () => {
  const { script, view } = importScript(probeSample('script'));
  const { results, verdict } = await compare(script, { with: ['probed-tmux'], ...view });
  expect(verdict).toBe('DIFFERS');
  expect(results['probed-tmux']).toMatchObject({ noText: true, cursor: { row: 2, col: 4 } });
  const traits = readTraits(importScript(probeSample('terminal')).view!.keys!.entry);
  expect(traits?.terminal.xtversion).toBe('kitty(0.26.5)');
  expect(traits?.widths).toHaveLength(22);
  expect(traits?.sides).toContainEqual({ quirk: 'no-1048', side: 'on' });
});
