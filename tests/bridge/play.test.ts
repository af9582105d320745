import { describe, expect } from 'vitest';
import { Terminal } from '../../engine/terminal/index.ts';
import { cli } from '../support/paths.ts';
import { it } from './fixture.ts';
import { rowsOf } from './support.ts';

const PAST_THE_SCREEN = [
  '\\e]52;c;aGk=\\a',
  '\\e]52;c;\n@wait 1\naGk=\\e\\\\',
  '\\e[6n',
  '\\e[c',
  '\\eZ',
  '\\x05',
  '\\e[21t',
  '\\e[8;5;5t',
  '\\e[5i',
  '\\e[3J',
  '\\e]11;?\\a',
  '\\e]2;title\\a',
  '\\e]1337;File=:aGk=\\a',
  '\\eP$qm\\e\\\\',
  '\\e_Ga=q\\e\\\\',
  '\\e[?25$p',
  '\\e[?3h',
  '\\e[?1004h',
  '\\u009c',
];

const play = `'${process.execPath}' '${cli}' play`;

describe('vtlab play', () => {
  it('leaves out what reaches past the screen, unless told to send all', async ({ box }) => {
    const file = box.file(
      'a.vt',
      `a${PAST_THE_SCREEN.join('')}\\e[3\n@wait 1\n1mb\\e[?3;7l\\e]8;;http://x\\e\\\\c`,
    );
    const { stdout, stderr } = await box.run(['play', file]);
    expect(stdout.split('c\x1b')[0]).toBe('a\x1b[31mb\x1b[?7l\x1b]8;;http://x\x1b\\');
    expect(stderr).toContain('--all');
    expect((await box.run(['play', '--all', file])).stdout).toContain('a\x1b]52;c;aGk=\x07');
  });

  it.for([[[]], [['--all']]])('puts the terminal right afterwards %j', async ([flags], { box }) => {
    const mess =
      'kept\\e[?1049h\\e[2;5r\\e[?6;5;69;1000;2004h\\e[2;9s\\e[?7;25l\\e[4h\\e[3g\\e[1;41m\\e(0\\e[>1u\\e]4;1;#123456\\a\\e[3 q\\e[5i\\e]2;';
    const terminal = new Terminal();
    terminal.write((await box.run(['play', ...flags, box.file('a.vt', mess)])).stdout);
    const fresh = new Terminal().state();
    const { modes, margins, tabs, pen, charsets, keyboard, colors } = fresh;
    expect(terminal.state()).toMatchObject({
      modes,
      margins,
      tabs,
      pen,
      charsets,
      keyboard,
      altScreen: false,
      cursor: { row: 2, col: 1, visible: true },
    });
    expect([terminal.state().colors, terminal.lines()[0], terminal.parserState]).toEqual([
      colors,
      'kept',
      'ground',
    ]);
  });

  it('sends a step for each key, a bare LF as it is, and gives the tty back as it was', async ({
    box,
  }) => {
    box.file('a.vt', '@size 100x30\none\\ntwo\\e[?1049hnever');
    const { call } = await box.mcp();
    const cmd = `a=$(stty -g); ${play} --step - < a.vt; [ "$a" = "$(stty -g)" ] && echo same; cat`;
    const { sid } = await call('start', { cmd });
    await expect
      .poll(async () => (await call('export', { sid })).script, { timeout: 30_000 })
      .toContain('\\e[H');
    await call('send_keys', { sid, keys: ['Space', 'Right', 'Space'] });
    expect(rowsOf((await call('wait_regex', { sid, pattern: 'two' })).json)).toEqual([
      'one',
      '   two',
    ]);
    await call('send_keys', { sid, keys: ['q'] });
    expect(rowsOf((await call('wait_regex', { sid, pattern: 'same' })).json)).toEqual([
      'one',
      '   two',
      'same',
    ]);
  });

  it('stops at Ctrl-C in a long pause, and leaves the alternate screen', async ({ box }) => {
    box.file('a.vt', '@size 100x30\n\\e[?1049hinside\n@wait 600000\nnever');
    const { call } = await box.mcp();
    const { sid } = await call('start', { cmd: `${play} a.vt` });
    expect(
      (await call('wait_regex', { sid, pattern: 'inside', timeout_ms: 30_000 })).alt_screen,
    ).toBe(true);
    await call('send_keys', { sid, keys: ['C-c'] });
    expect(await call('wait_regex', { sid, pattern: 'never' })).toMatchObject({
      exit_code: 130,
      alt_screen: false,
    });
  });
});
