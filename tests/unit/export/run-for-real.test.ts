// Each exported program and test is run by the real thing that it is for.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { exportScript } from '../../../engine/lab/export/index.ts';
import { makeScript, parseScript } from '../../../engine/lab/script/index.ts';
import { runProgram } from '../../support/languages.ts';
import { needsThat, pythonWith } from '../../support/needs.ts';
import { root } from '../../support/paths.ts';
import { latin1 } from '../import/support.ts';

const r = String.raw;
const folder = mkdtempSync(join(tmpdir(), 'vtlab-export-'));
afterAll(() => rmSync(folder, { recursive: true }));

const TEXT =
  '-\'"%s %% `id` $(id) ${x} \\n \\ !! ??/ {} \x001\x1bc\x07f\r\né漢😀\u2028\ufeff\x9b\n' +
  `┌─┐\x1b(0lqk\x1b(B👩\u200d💻❤\ufe0f🇳🇴${' '.repeat(200)}`;
const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);

test.for(['printf', 'python', 'javascript', 'c', 'go', 'rust'])(
  '%s writes exactly the bytes',
  (format, context) => {
    for (const bytes of [Buffer.from(TEXT), Buffer.concat([Buffer.from(TEXT), everyByte])]) {
      const { data } = exportScript(makeScript({ bytes }), format);
      expect(data).not.toMatch(/[^\P{Cc}\n\t]/u);
      expect(latin1(runProgram(context, format, data))).toBe(latin1(bytes));
    }
  },
);

const SCRIPTS = {
  'a resize and marks that a language takes for its own':
    `@title It's "so"\n@size 8x3\n` + r`Q $@%\r\n\e[1m"'\\` + '\n@resize 12x4\n`$(id)`\\e]0;t\\a',
  'line drawing in UTF-8': r`@size 8x3${'\n'}┌─┬─┐\r\n│Q│ │\r\n└─┴─┘`,
  'line drawing by its character set': r`@size 8x3${'\n'}\e(0lqwqk\r\nx\e(BQ\e(0x x\r\nmqvqj\e(B`,
  'line drawing by shifts': r`@size 8x2${'\n'}\e)0\x0elqk\x0fQ`,
  emoji: r`@size 8x3${'\n'}😀Q漢 e\u0301\r\nabcdef🎉\r\n\e[2C🚀`,
  'emoji that have been erased': r`@size 8x2${'\n'}😀😀😀\r\e[KQ  \r\n\e[3Cx`,
};

const RUNNERS = {
  'xterm.js': () => (source) =>
    spawnSync(process.execPath, ['--input-type=module'], { input: source, cwd: root }),
  pyte(context) {
    const python = pythonWith(context, 'pyte', 'pytest');
    return (source) => {
      writeFileSync(join(folder, 'test_it.py'), source);
      return spawnSync(python, ['-B', '-m', 'pytest', '-qp', 'no:cacheprovider'], { cwd: folder });
    };
  },
  libvterm(context) {
    const cwd = process.env.VTLAB_LIBVTERM;
    needsThat(context, Boolean(cwd), "libvterm's source and harness (set VTLAB_LIBVTERM)");
    return (source) => {
      writeFileSync(join(folder, 'it.test'), source);
      const args = ['t/run-test.pl', '-e', './harness', join(folder, 'it.test')];
      return spawnSync('perl', args, { cwd });
    };
  },
};

describe.each(Object.keys(RUNNERS))('a test for %s', (format) => {
  test.for(Object.entries(SCRIPTS))('is run on %s', ([, text], context) => {
    const { data, notes } = exportScript(parseScript(text), format);
    const { status, stdout, stderr } = RUNNERS[format](context)(data);
    // pyte ignores the character sets while it reads UTF-8, and the export says so.
    const fails = format === 'pyte' && /\\e[()]0/.test(text);
    expect(status, `${stdout}${stderr}`).toBe(fails ? 1 : 0);
    expect(notes.some((note) => note.includes('character set'))).toBe(fails);
    if (fails) expect(String(stdout)).toMatch(/AssertionError: assert \['lq/);
  });

  test('fails once the emulator is sent something else', (context) => {
    const { data } = exportScript(parseScript(SCRIPTS.emoji), format);
    const { status, stdout } = RUNNERS[format](context)(data.replace('Q', 'W'));
    expect([status, String(stdout)]).toEqual([1, expect.stringMatching(/assert/i)]);
  });
});
