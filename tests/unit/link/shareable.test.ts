import { expect, test } from 'vitest';
import {
  bugReport,
  exportScript,
  formatScript,
  importScript,
  makeLink,
  parseScript,
  readLink,
} from '../../../engine/index.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../../../engine/lab/export/index.ts';
import { leftOutNotes, shareableText } from '../../../engine/lab/link/index.ts';

const HEADER = '# Recorded from a live program. It holds all that the program printed';
const TYPED = `${HEADER}, and all that was typed, passwords too.
@title login
Password:\\x20
@wait 100
@input "hunter"
@wait 50.5
@input "2\\r"
\\r\\n
\\@input "printed"
`;

const linkIn = (report: string) => readLink(/^(http.*)/m.exec(report)![1]);

test('input is left out, with the pauses between keys, and the header says what is left', () => {
  expect(shareableText(TYPED)).toBe(
    `${HEADER}.\n@title login\nPassword:\\x20\n@wait 150.5\n\\r\\n\n\\@input "printed"\n`,
  );
  expect(leftOutNotes(TYPED)).toEqual(['What was typed (@input) is left out.']);
  expect(shareableText(TYPED, { withInput: true })).toBe(TYPED);
  expect(leftOutNotes(TYPED, { withInput: true })).toEqual([]);
});

test.each([
  ['\ufeff@input "x"\nab', '\ufeffab'],
  ['a\r@ INPUT"x"\rb', 'a\rb'],
  ['a\r\n@input "x\u2028y"\r\nb\r\n@input "unclosed', 'a\r\nb\r\n'],
  ['a\u2028@input "text"', 'a\u2028@input "text"'],
])('input is found as the reader finds it: %j', (text, shared) => {
  expect(shareableText(text)).toBe(shared);
});

test('a link and a report hold the input only when asked to', () => {
  const cast = '{"version":2,"width":9,"height":2}\n[0,"o","a"]\n[0,"i","hunter2"]\n[0,"o","b"]\n';
  const { script } = importScript(cast);
  const text = formatScript(script);
  const view = { at: { offset: 1, resizes: 0 }, keys: { tab: 'replies' } };
  const without = { text: '@size 9x2\na\nb\n', view };
  expect(readLink(makeLink({ text }, { view }))).toEqual(without);
  expect(readLink(makeLink({ text }, { view, readable: true }))).toEqual(without);

  const link = makeLink({ text }, { view, withInput: true });
  expect(readLink(link)).toEqual({ text, view });
  const report = bugReport(script, { link });
  expect(linkIn(report.data)).toEqual(without);
  expect(report.data).not.toContain('hunter2');
  expect(report.notes).toContain('What was typed (@input) is left out.');

  const whole = bugReport(script, { link, withInput: true }).data;
  expect(linkIn(whole)).toEqual({ text, view });
  expect(whole).toContain('hunter2');
});

test.each([
  ['env API_KEY=secret prog', 'env'],
  ['API_KEY="a secret" B=secret /home/secret/bin/prog -p secret', 'prog'],
  ['mysql root secret', 'mysql'],
  ['Rscript a.R secret', 'Rscript'],
  ['cd /secret; ls', 'cd'],
  ['KEY="cut off secret', undefined],
  ['KEY=$(pass secret x) prog', undefined],
  ['Vim loses the last row', 'Vim loses the last row'],
])("a recording's title %j leaves as %j", (written, title) => {
  const text = `${HEADER}.\n@title ${written}\n@size 9x2\nok\n`;
  const script = parseScript(text);
  expect(script.title).toBe(title);
  expect(readLink(makeLink({ text }))).toMatchObject({
    text: `${HEADER}.\n${title ? `@title ${title}\n` : ''}@size 9x2\nok\n`,
  });
  for (const format of Object.keys(EXPORT_FORMATS) as ExportFormat[]) {
    expect(String(exportScript(script, format).data)).not.toContain('secret');
  }
  expect(bugReport(script).data).not.toContain('secret');
});

test("a command line is also told in a stored cast and a shrunk script, and a person's title stays", () => {
  const cast = (title: string) =>
    importScript(`{"version":2,"width":9,"height":2,"title":"${title}"}\n`).script.title;
  expect(cast('curl -u me:secret')).toBe('curl');
  expect(cast('my demo')).toBe('my demo');
  expect(shareableText('@title env KEY=secret prog\nx')).toBe('@title env\nx');
  expect(parseScript('@title ls -l with TERM=vt100').title).toBe('ls -l with TERM=vt100');
});

test('an SVG holds no text that its picture lacks', () => {
  const script = parseScript('@title secret\nshown\\e[31;41msecret\\e[0;8msecret');
  const svg = exportScript(script, 'svg').data;
  expect(svg).toContain('shown');
  expect(svg).not.toContain('secret');
});
