import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../../engine/lab/compare/verdict.ts';
import { bugReport, exportScript } from '../../../engine/lab/export/index.ts';
import { importScript } from '../../../engine/lab/import/index.ts';
import { makeScript, parseScript } from '../../../engine/lab/script/index.ts';
import { latin1, sent } from '../import/support.ts';

const PROGRAMS = ['printf', 'python', 'javascript', 'c', 'go', 'rust'];
const TESTS = ['xterm.js', 'pyte', 'libvterm'];

const TEXT =
  '-\'"%s %% `id` $(id) ${x} \\n \\ !! ??/ {} \x001\x1bc\x07f\r\né漢😀\u2028\ufeff\x9b\n' +
  ' '.repeat(200);

const piece = fc.oneof(
  fc.uint8Array({ maxLength: 8 }).map((bytes) => Buffer.from(bytes)),
  fc
    .constantFrom(
      ...TEXT.split(' '),
      '\n',
      '\r\n',
      '```',
      '^[[',
      'CSI 1 m',
      '\n@size 1x1\n',
      '$ ',
      'echo ',
      '# vtlab: 1x1',
      'x'.repeat(70),
    )
    .map((text) => Buffer.from(text)),
);

test.each([...PROGRAMS, ...TESTS, 'vt', 'report'])(
  '%s is imported to the same bytes and size',
  (format) => {
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), fc.constantFrom(80, 7), (pieces, cols) => {
        const script = makeScript({
          bytes: new Uint8Array(Buffer.concat(pieces)),
          size: { cols, rows: 24 },
        });
        const { data } = format === 'report' ? bugReport(script) : exportScript(script, format);
        expect(latin1(sent(Buffer.from(data))), data).toBe(latin1(script.bytes));
        expect(importScript(data).script.size).toEqual(script.size);
      }),
      { seed: Number(process.env.SEED ?? 1), numRuns: 150 },
    );
  },
);

test.each([...PROGRAMS, ...TESTS, 'vt', 'cast', 'report'])(
  '%s carries the profile, the quirks and the theme',
  (format) => {
    const script = parseScript(
      '@profile tmux\n@quirk reflow off\n@quirk 1049-has-own-slot on\n@theme dark\na',
    );
    const { data } = format === 'report' ? bugReport(script) : exportScript(script, format);
    expect(importScript(data).script).toEqual(script);
  },
);

test('a setting that this version does not know is named', () => {
  for (const text of [
    '{"version":2,"width":9,"height":2,"vtlab":{"profile":"newer"}}\n',
    "printf 'a' # vtlab: profile newer # vtlab: 9x2\n",
  ]) {
    expect(() => sent(text)).toThrow(/profile newer/);
  }
});

test('an asciicast gives back any bytes, however they are split, and is JSON for other players', () => {
  const bytes = fc.array(
    fc.constantFrom(0x1b, 0x22, 0x7f, 0x80, 0x9b, 0xbd, 0xbf, 0xc0, 0xc2, 0xed, 0xef, 0xf0, 0xff),
  );
  fc.assert(
    fc.property(fc.array(bytes, { maxLength: 4 }), (writes) => {
      let offset = 0;
      const events = writes.map(({ length }) => ({ type: 'split', offset: (offset += length) }));
      const script = makeScript({ bytes: Uint8Array.from(writes.flat()), events });
      const { data } = exportScript(script, 'cast');
      expect(importScript(Buffer.from(data))).toMatchObject({
        script: { bytes: script.bytes },
        warnings: [],
      });
      for (const line of data.trimEnd().split('\n').slice(1)) {
        expect(JSON.parse(line)).toEqual([0, expect.stringMatching(/^[ob]$/), expect.any(String)]);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(exportScript(parseScript('a\\xe6\\xbcb\\uFFFD'), 'cast').data).toContain(
    '[0, "o", "a\ufffdb\ufffd"]\n[0, "b", "e6bc efbfbd"]\n',
  );
});

test('output that looks like a directive is written so that it stays output', () => {
  for (const line of [
    '  @expect row 1 "x"',
    ' @size 1x1',
    '\x1b[H@expect row 1 "x"',
    '＠expect row 1 "x"',
  ]) {
    const script = makeScript({ theme: 'dark', bytes: new Uint8Array(Buffer.from(line)) });
    expect(parseScript(exportScript(script, 'vt').data)).toEqual(script);
  }
  expect(exportScript(parseScript('me@my-host:~$'), 'vt').data).toContain('me@my-host');
});

test('exports of the first release are still read', () => {
  const old =
    "stty -onlcr 2>/dev/null; printf 'a\\n'; stty onlcr 2>/dev/null || true # vtlab: 9x3, LF stays LF as under stty -onlcr\n";
  expect(importScript(old).script).toMatchObject({
    size: { cols: 9, rows: 3 },
    bytes: Uint8Array.of(97, 10),
  });
});

const RESIZING = parseScript(
  '@title It\'s "so"\n@size 10x3\nA\'é漢\\r\\n\\e[1mb\\0\n@resize 8x3\n\\e[3;2H$@%',
);

test.each([...TESTS, 'cast'])('%s keeps a resize', (format) => {
  const { script } = importScript(exportScript(RESIZING, format).data);
  expect(script.bytes).toEqual(RESIZING.bytes);
  expect(script.events).toMatchObject([{ type: 'resize', offset: 15, cols: 8, rows: 3 }]);
});

test('what a format cannot hold is said', () => {
  expect(exportScript(RESIZING, 'printf').notes).toEqual([
    expect.stringMatching(/resize.*8x3 after byte 15/),
  ]);
  expect(exportScript(RESIZING, 'raw').notes.join()).toMatch(/size, 10x3.*resize/);
  expect(exportScript(parseScript('a\\xff'), 'cast').notes).toEqual([
    expect.stringMatching(/invalid UTF-8.*byte 1/),
  ]);
  expect(exportScript(parseScript('\\n'), 'python').notes).toEqual([
    expect.stringContaining('stty -onlcr'),
  ]);
  expect(exportScript(parseScript('a\\r\\n'), 'printf').notes).toEqual([]);
});

test('an asciicast has times and input, and no character is cut by a split', () => {
  const script = parseScript('@size 9x3\na\\xc3\n@wait 1500\n\\xa9\\u009b\n@input "q"');
  expect(exportScript(script, 'cast')).toEqual({
    data: '{"version":2,"width":9,"height":3}\n[0, "o", "a"]\n[1.5, "o", "é\\u009b"]\n[1.5, "i", "q"]\n',
    notes: [],
  });
});

test("libvterm's test counts from 0 and gives rows before columns", () => {
  expect(exportScript(parseScript('@size 4x2\n\\e[C$é'), 'libvterm').data).toContain(
    'RESIZE 2,4\nRESET\nPUSH "\\e[C\\$\\xc3\\xa9"\n' +
      '  ?screen_chars 0,0,1,4 = 0x20,0x24,0xe9\n  ?screen_chars 1,0,2,4 = \n  ?cursor = 0,3\n',
  );
});

test('the screen as text and as SVG, at any point', () => {
  const script = parseScript('@title </title>\n@size 12x2\n\\e[1;31m<script>\\e[m漢\\e[8mhid');
  expect(exportScript(script, 'text', { until: { offset: 9, resizes: 0 } }).data).toBe('<s\n\n');
  const svg = exportScript(script, 'svg').data;
  expect(svg).toMatch(/fill="#cd0000" font-weight="bold"><text x="0"[^>]*>&#60;script&#62;</);
  expect(svg).toMatch(/<text x="81"[^>]*>漢</);
  expect(svg).not.toMatch(/<script|>h|<\/title>.*<\/title>/);
});

test('a bug report groups the screens, and keeps the text of the script as text', () => {
  const script = parseScript('@title <img src=x> @all\n@size 9x3\n```\n@resize 8x3');
  const shown = {
    status: 'ok',
    cols: 8,
    rows: 3,
    lines: ['```', '', ''],
    cursor: { row: 1, col: 4 },
  };
  const results = {
    vtlab: { ...shown, version: '1.0', scrollback: ['old'] },
    xterm: { ...shown, version: '379', recorded: true, recordedIn: 'preset' },
    tmux: { ...shown, version: '3.6a', lines: ['', 'x', ''], scrollback: [] },
    screen: { status: 'missing', reason: 'not installed' },
  };
  const step = { step: 1, bytes: '```', name: 'Text', between: ['vtlab', 'tmux'] };
  const firstDivergence = { ...step, summary: 'At step 2.', certain: true, quirks: [] };
  const comparison = {
    ...judge(results),
    results,
    at: null,
    firstDivergence,
    causes: [],
    options: { styles: true, scrollback: true },
  };
  const { data } = bugReport(script, { comparison, link: 'https://example.org/#v1=a' });
  for (const part of [
    ': `<img src=x> @all`\n',
    '````vt\n@size 9x3\n```\n@resize 8x3\n````',
    '**vtlab** 1.0, **xterm** 379 (recorded): 8x3, cursor at row 1, column 4',
    '````screen\n-1|old\n 1|```\n````',
    '## At the end, tmux 3.6a differs from vtlab and xterm 379 in text at row 1, column 1; ',
    'the scrollback is empty, not 1 row long',
    'not compared in xterm: the scrollback',
    '```screen\n1|\n2|x\n```',
    'No screen from screen (missing)',
    'First divergence: At step 2.',
    '(https://example.org/#v1=a)',
  ]) {
    expect(data).toContain(part);
  }
  expect(importScript(data).script).toMatchObject({ bytes: script.bytes, events: [{ cols: 8 }] });
});
