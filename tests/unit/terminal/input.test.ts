// The expected bytes are from xterm's ctlseqs and kitty's keyboard protocol.
import { describe, expect, it } from 'vitest';
import { encodeKey, encodeMouse, encodePaste, Terminal } from '../../../engine/terminal/index.ts';

function after(setup: string) {
  const terminal = new Terminal({ cols: 300, rows: 5 });
  terminal.write(setup.replaceAll('␛', '\x1b'));
  return terminal.state();
}
const shown = (text: string) => text.replaceAll('\x1b', '␛');

describe('keys', () => {
  it.each([
    ['', 'Enter Tab Escape Space Backspace BackTab', '\r|\t|␛| |\x7f|␛[Z'],
    ['', 'Up Home PageDown Delete F1 F5 F12', '␛[A|␛[H|␛[6~|␛[3~|␛OP|␛[15~|␛[24~'],
    ['', 'C-c ^c ^C ctrl+C C-Space C-[ C-_ C--', '\x03|\x03|\x03|\x03|\0|␛|\x1f|-'],
    ['', 'q Q ^ - é 😀 S-a M-x M-X C-M-a M-Enter', 'q|Q|^|-|é|😀|A|␛x|␛X|␛\x01|␛\r'],
    ['', 'S-Up C-Left C-S-M-End S-F3 C-PageUp S-Tab', '␛[1;2A|␛[1;5D|␛[1;8F|␛[1;2R|␛[5;5~|␛[Z'],
    ['␛[?1h', 'Up End S-Up PageUp', '␛OA|␛OF|␛[1;2A|␛[5~'],
    ['␛[20h␛[?67h␛=', 'Enter Backspace KP5 KPEnter', '\r\n|\b|␛Ou|␛OM'],
    ['␛[?2l', 'Up F1', '␛A|␛P'],
    ['␛[>4;1m', 'C-a C-Tab M-x', '\x01|␛[27;5;9~|␛x'],
    [
      '␛[>4;2m',
      'a A C-a C-S-a S-Enter M-x',
      'a|␛[27;2;65~|␛[27;5;97~|␛[27;6;65~|␛[27;2;13~|␛[27;3;120~',
    ],
    ['␛[?1h␛[>1u', 'a A Enter Escape C-c S-Enter Up F3', 'a|A|\r|␛[27u|␛[99;5u|␛[13;2u|␛[A|␛[13~'],
    ['␛[>8u', 'a A Enter', '␛[97u|␛[97;2u|␛[13u'],
    ['', 'S-1 ! C-@ CapsLock-a Super-a LeftShift', '!|!|\0|A|a|'],
    ['␛[>1u', 'KPEnter Super-a NumLock-Up F13', '␛[57414u|␛[97;9u|␛[1;129A|␛[57376u'],
    ['␛[>28u', 'A ! C-S-a LeftShift', '␛[97:65;2;65u|␛[49:33;2;33u|␛[97:65;6u|␛[57441u'],
  ])('after "%s": %s', (setup, keys, sent) => {
    expect(
      keys
        .split(' ')
        .map((key) => shown(encodeKey(key, after(setup))))
        .join('|'),
    ).toBe(sent);
  });

  it('tells of repeats and releases only under the flag for them', () => {
    const sent = (setup, type) => shown(encodeKey('C-a', after(setup), { type }));
    expect([sent('', 'repeat'), sent('', 'release'), sent('␛[>1u', 'release')]).toEqual([
      '\x01',
      '',
      '',
    ]);
    expect([sent('␛[>3u', 'repeat'), sent('␛[>3u', 'release')]).toEqual(['␛[97;5:2u', '␛[97;5:3u']);
  });

  it.each(['', 'F36', 'C-', 'hello', 'X-a', 'constructor'])('knows no key "%s"', (name) => {
    expect(() => encodeKey(name, after(''))).toThrow(`unknown key "${name}"`);
  });
});

describe('a paste', () => {
  it('is bracketed only on request, and cannot close its own bracket', () => {
    expect(encodePaste('a\r\nb\n', after(''))).toBe('a\rb\r');
    expect(shown(encodePaste('a\x1b[201~b', after('␛[?2004h')))).toBe('␛[200~a[201~b␛[201~');
  });
});

// Neither knows mode 1007. kitty's wheel_scroll_multiplier is 5; xterm.js sends one for an event.
it.each([
  ['kitty', '\x1b[A'.repeat(5)],
  ['xterm.js', '\x1b[A'],
])('under %s the wheel sends arrows on the alternate screen alone', (profile, arrows) => {
  const terminal = new Terminal({ profile });
  const wheel = () => encodeMouse({ event: 'scroll_up', row: 0, col: 0 }, terminal.state());
  expect(wheel).toThrow('not listening');
  terminal.write('\x1b[?1049h');
  expect(Buffer.from(wheel()).toString()).toBe(arrows);
});

describe('the mouse', () => {
  const send = (modes: string, action: object) =>
    shown(
      Buffer.from(
        encodeMouse(
          { event: 'click', row: 1, col: 2, button: 'left', modifiers: [], ...action },
          after(`␛[?${modes}h`),
        ),
      ).toString('latin1'),
    );

  it.each([
    ['9', { modifiers: ['ctrl'] }, '␛[M #"'],
    ['1000', { button: 'right' }, '␛[M"#"␛[M##"'],
    ['1000;1006', { modifiers: ['ctrl', 'shift'] }, '␛[<20;3;2M␛[<20;3;2m'],
    ['1000;1006', { event: 'scroll_down' }, '␛[<65;3;2M'],
    ['1002;1015', { event: 'drag' }, '␛[64;3;2M'],
    ['1003;1006', { event: 'move' }, '␛[<35;3;2M'],
    ['1000;1005', { event: 'press', col: 249 }, '␛[M \xc4\x9a"'],
    ['1000;1016', { event: 'press' }, '␛[<0;16;20M'],
    ['1000', { event: 'press', col: 222 }, '␛[M \xff"'],
  ])('under %s sends %j', (modes, action, sent) => {
    expect(send(modes, action)).toBe(sent);
  });

  it('refuses what the program would not hear', () => {
    expect(() => send('1000', { event: 'drag' })).toThrow('?1002');
    expect(() => send('1000', { col: 223 })).toThrow('past 222');
    expect(() => send('1000', { row: 5 })).toThrow('rows are 0 to 4');
  });
});
