// A script as a test for another emulator, which expects the screen and the cursor of the engine.
import type { Terminal } from '../../terminal/index.ts';
import type { Size } from '../../terminal/types.ts';
import { partsOf } from '../script/feed.ts';
import { toUtf8, type Script } from '../script/language.ts';
import { spell, type LiteralKind } from './literals.ts';
import { javascriptData, pythonBytes, settingsComment } from './programs.ts';

/** A line for each write and each resize, in order. */
function steps(
  script: Script,
  write: (bytes: Uint8Array) => string,
  resize: (size: Size) => string,
): string {
  let text = '';
  for (const part of partsOf(script, ['split', 'wait', 'marker'])) {
    if (!('type' in part)) text += `${write(part)}\n`;
    else if (part.type === 'resize') text += `${resize(part)}\n`;
  }
  return text;
}

const inside = (text: string, kind: LiteralKind): string => spell(toUtf8(text), kind)[0];

const titleOf = ({ title }: Script): string => title ?? 'shows the expected screen';

export function toXtermTest(script: Script, terminal: Terminal): string {
  const { cols, rows } = script.size;
  const cursor = terminal.cursor();
  // Without the addon, xterm.js has the widths of Unicode 6.
  const isUnicode = terminal.lines().some((line) => /\p{Emoji_Presentation}/u.test(line));
  const addon = `    term.loadAddon(new unicode11.Unicode11Addon());\n    term.unicode.activeVersion = '11';\n`;
  const body = steps(
    script,
    (bytes) => `    await write(${javascriptData(script, bytes, '    ')});`,
    (size) => `    term.resize(${size.cols}, ${size.rows});`,
  );
  return `${settingsComment(script, '//')}import assert from 'node:assert';
import { describe, it } from 'node:test';
${isUnicode ? "import unicode11 from '@xterm/addon-unicode11';\n" : ''}import xterm from '@xterm/headless';

describe('Terminal', () => {
  it('${inside(titleOf(script), 'javascript')}', async () => {
    const term = new xterm.Terminal({ cols: ${cols}, rows: ${rows}, allowProposedApi: true });
${isUnicode ? addon : ''}    const write = (data) => new Promise((done) => term.write(data, done));
${body}
    const buffer = term.buffer.active;
    const line = (y) => buffer.getLine(buffer.baseY + y).translateToString(false, 0, term.cols);
    assert.deepStrictEqual(Array.from({ length: term.rows }, (_, y) => line(y).replace(/ +$/, '')), [
${terminal
  .lines()
  .map((line) => `      '${inside(line, 'javascript')}',\n`)
  .join('')}    ]);
    assert.deepStrictEqual([buffer.cursorY, Math.min(buffer.cursorX, term.cols - 1)], [${cursor.row - 1}, ${cursor.col - 1}]);
  });
});
`;
}

export function toPyteTest(script: Script, terminal: Terminal): string {
  const cursor = terminal.cursor();
  const name =
    titleOf(script)
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.slice(0, 10)
      .join('_') ?? 'screen';
  const body = steps(
    script,
    (bytes) => `    stream.feed(${pythonBytes(script, bytes, '    ')})`,
    (size) => `    screen.resize(lines=${size.rows}, columns=${size.cols})`,
  );
  // pyte composes a letter and its accent.
  const rows = terminal
    .lines()
    .map((line) => `        "${inside(line.normalize('NFC'), 'python-text')}",\n`);
  return `${settingsComment(script, '#')}import pyte


def test_${name}():
    screen = pyte.Screen(${script.size.cols}, ${script.size.rows})
    stream = pyte.ByteStream(screen)
${body}
    assert [line.rstrip(" ") for line in screen.display] == [
${rows.join('')}    ]
    assert (screen.cursor.y, min(screen.cursor.x, screen.columns - 1)) == (${cursor.row - 1}, ${cursor.col - 1})
`;
}

export function toLibvtermTest(script: Script, terminal: Terminal): string {
  const cursor = terminal.cursor();
  const body = steps(
    script,
    (bytes) =>
      spell(bytes, 'perl', 100)
        .map((line) => `PUSH "${line}"`)
        .join('\n'),
    (size) => `RESIZE ${size.rows},${size.cols}`,
  );
  const rows = terminal.lines().map((_, y) => {
    const cells = Array.from({ length: terminal.cols }, (_, x) => terminal.cell(y + 1, x + 1));
    const text = cells
      .slice(0, cells.findLastIndex((cell) => cell.written) + 1)
      .map((cell) => (cell.width === 0 ? '' : cell.text || ' '))
      .join('');
    const codes = [...text].map((char) => `0x${char.codePointAt(0)?.toString(16)}`);
    return `  ?screen_chars ${y},0,${y + 1},${terminal.cols} = ${codes.join(',')}\n`;
  });
  return `INIT
UTF8 1
WANTSTATE
WANTSCREEN a
${settingsComment(script, '#')}
!${inside(titleOf(script), 'python-text')}
RESIZE ${script.size.rows},${script.size.cols}
RESET
${body}${rows.join('')}  ?cursor = ${cursor.row - 1},${cursor.col - 1}
`;
}
