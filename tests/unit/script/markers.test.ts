import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportScript } from '../../../engine/lab/export/index.ts';
import { importScript } from '../../../engine/lab/import/index.ts';
import { makeLink } from '../../../engine/lab/link/index.ts';
import { formatScript, parseScript } from '../../../engine/lab/script/index.ts';
import { Timeline } from '../../../engine/lab/timeline/index.ts';
import { marksOf } from '../../../worker/debugger-marks.ts';

const text = (data: string | Uint8Array) => Buffer.from(data).toString();

test.each([
  ['@marker', ''],
  ['@MARKER  Two  words ', 'Two  words'],
  ['@marker "quoted" # and all', '"quoted" # and all'],
  [String.raw`@marker \x20a\\b\e\n\x20`, ' a\\b\x1b\n '],
  ['@marker see @expect row 1 "x"', 'see @expect row 1 "x"'],
])('%s', (line, label) => {
  expect(parseScript(`a\n${line}\nb`).events).toEqual([
    { type: 'marker', offset: 1, line: 2, label },
  ]);
});

test('a mistake in a marker is named', () => {
  expect(() => parseScript('@marker C:\\Windows')).toThrow(/not an escape/);
  expect(() => parseScript('@markr x')).toThrow(/did you mean @marker/);
});

test('a cast keeps its markers through a script and a link', () => {
  const nasty = fc.constantFrom(...' \t\r\n\\"#@\x1b\0\x9b\xa0\u2028\ufeff\ufffd␛`', '@input "x"');
  const unit = fc.oneof(nasty, fc.string({ unit: 'binary', maxLength: 2 }));
  fc.assert(
    fc.property(fc.string({ unit }), (label) => {
      const events = [
        [0, 'm', label],
        [0.5, 'o', '\x1b['],
        [0.5, 'm', ''],
        [0.5, 'o', 'ma'],
        [1.25, 'm', label],
        [1.25, 'm', 'again'],
        [2, 'r', '5x2'],
        [3, 'm', label],
      ];
      const lines = [{ version: 2, width: 9, height: 3 }, ...events];
      const vt = formatScript(
        importScript(lines.map((line) => JSON.stringify(line)).join('\n')).script,
      );
      expect(vt).not.toMatch(/[^\P{C}\n]| $/mu);
      const link = makeLink({ text: vt }, { base: 'https://example.org/' });
      const cast = text(exportScript(importScript(link).script, 'cast').data);
      const back = cast.trimEnd().split('\n');
      expect(back.map((line) => JSON.parse(line))).toEqual(lines);
    }),
  );
});

test.each(['  @marker here', '  @market opens', 'a @marker b'])('%j stays text', (line) => {
  expect(text(parseScript(`# by hand\n${line}\n`).bytes)).toBe(line);
});

test.each(['@marker = 1\nb\n', '@marker x\n\x1b[mb\n'])('output such as %j is no script', (out) => {
  const { script } = importScript(Buffer.from(out), { crlf: false });
  expect(text(script.bytes)).toBe(out);
  expect(text(parseScript(formatScript(script)).bytes)).toBe(out);
});

test('an export that cannot hold markers says so', () => {
  for (const format of ['raw', 'printf', 'python'] as const) {
    expect(exportScript(parseScript('a\n@marker\n'), format).notes.join()).toContain('markers');
  }
});

test('the timeline gives each marker its step, and follows an edit of a label', () => {
  const source = '@marker one\nab\n@marker two\n@marker 2\ncd\\e[\n@marker\nm\n@marker end';
  const timeline = Timeline.of(parseScript(source));
  expect(timeline.length).toBe(3);
  timeline.update(parseScript(source.replace('two', 'b')));
  timeline.advance();
  expect(timeline.markers().map(({ step, label }) => `${step} ${label}`)).toEqual([
    '0 one',
    '1 b',
    '1 2',
    // The sequence stays one step, and the marker inside it is passed after it.
    '3 ',
    '3 end',
  ]);
  expect(marksOf(timeline).markers).toEqual([
    { step: 0, label: 'one' },
    { step: 1, label: 'b · 2' },
    { step: 3, label: 'end' },
  ]);
});
