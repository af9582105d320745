// The events are those that the UI Events specification gives for each layout, and the bytes are
// what kitty's protocol prescribes for them.
import { expect, test } from 'vitest';
import { encodeAction, Terminal } from '../../../engine/terminal/index.ts';
import { clipboardUse, Keyboard } from '../../../web/keys/keyboard.ts';
import { keyOfQuery, queryOfAction } from '../../../web/keys/subject.ts';

function event(key: string, code: string, held = '', more = {}) {
  const has = (name: string) => held.split(' ').includes(name);
  return {
    ...{ type: 'keydown', key, code, keyCode: 0, location: 0, repeat: false, isComposing: false },
    ...{ shiftKey: has('Shift'), ctrlKey: has('Ctrl'), altKey: has('Alt'), metaKey: has('Meta') },
    getModifierState: has,
    ...more,
  };
}

function sent(key, flags: number) {
  const terminal = new Terminal();
  terminal.write(`\x1b[>${flags}u`);
  return new TextDecoder().decode(encodeAction({ kind: 'key', ...key }, terminal.state()));
}

test.each([
  ['Shift+A', false, event('A', 'KeyA', 'Shift'), 'A', '97:65;2;65u'],
  ['Caps Lock', false, event('A', 'KeyA', 'CapsLock'), 'A', '97;65;65u'],
  ['Ctrl+Shift+1', false, event('!', 'Digit1', 'Shift Ctrl'), '!', '49:33;6u'],
  ['Russian Ctrl+С', false, event('с', 'KeyC', 'Ctrl'), '\x03', '1089::99;5u'],
  ['German z', false, event('z', 'KeyY'), 'z', '122::121;;122u'],
  ['German Shift+7', false, event('/', 'Digit7', 'Shift'), '/', '55:47;2;47u'],
  ['AltGr+Q', false, event('@', 'KeyQ', 'AltGraph'), '@', '113;;64u'],
  ['AltGr+Q on Windows', false, event('@', 'KeyQ', 'AltGraph Ctrl Alt'), '@', '113;;64u'],
  ['Alt+A', false, event('a', 'KeyA', 'Alt'), '\x1ba', '97;3u'],
  ['Option+A', true, event('å', 'KeyA', 'Alt'), 'å', '97;;229u'],
  ['Option+Left', true, event('ArrowLeft', 'ArrowLeft', 'Alt'), '\x1b[1;3D', '1;3D'],
  ['keypad Enter', false, event('Enter', 'NumpadEnter', '', { location: 3 }), '\r', '57414u'],
  ['keypad 1', false, event('1', 'Numpad1', 'NumLock', { location: 3 }), '1', '57400;129;49u'],
  ['right Shift', false, event('Shift', 'ShiftRight', 'Shift', { location: 2 }), '', '57447;2u'],
])('%s', (_, isMac, pressed, legacy, kitty) => {
  const key = new Keyboard(isMac).read(pressed)!;
  const linked = keyOfQuery(new URLSearchParams(queryOfAction({ kind: 'key', ...key })));
  for (const each of [key, linked])
    expect([sent(each, 0), sent(each, 31)]).toEqual([legacy, `\x1b[${kitty}`]);
});

test('reports a repeat, and the release of only those keys that went down here', () => {
  const keyboard = new Keyboard(false);
  expect(keyboard.read(event('Enter', 'Enter', '', { type: 'keyup' }))).toBeNull();
  expect(sent(keyboard.read(event('a', 'KeyA', 'Ctrl', { repeat: true })), 3)).toBe('\x1b[97;5:2u');
  keyboard.read(event('b', 'KeyB'));
  expect(sent(keyboard.read(event('a', 'KeyA', '', { type: 'keyup' })), 3)).toBe('\x1b[97;1:3u');
  expect(keyboard.releaseAll().map((key) => sent(key, 3))).toEqual(['\x1b[98;1:3u']);
});

test('learns a layout from the keys that are pressed', () => {
  const keyboard = new Keyboard(false);
  keyboard.read(event('&', 'Digit1'));
  expect(sent(keyboard.read(event('1', 'Digit1', 'Shift')), 31)).toBe('\x1b[38:49:49;2;49u');
});

test('leaves dead keys and input methods to the browser', () => {
  const keyboard = new Keyboard(false);
  expect(keyboard.read(event('Enter', 'Enter', '', { keyCode: 229 }))).toBeNull();
  expect(keyboard.read(event('Dead', 'Equal'))).toBeNull();
  keyboard.read(event('Shift', 'ShiftLeft', 'Shift'));
  expect(keyboard.read(event('É', 'KeyE', 'Shift'))).toBeNull();
  expect(keyboard.read(event('e', 'KeyE'))).toMatchObject({ text: 'e' });
});

test('knows the keys for the clipboard', () => {
  const use = (...args: [string, string, string]) =>
    clipboardUse(new Keyboard(false).read(event(...args))!);
  expect(use('v', 'KeyV', 'Ctrl')).toBeNull();
  expect(use('М', 'KeyV', 'Ctrl Shift')).toBe('paste');
  expect(use('c', 'KeyC', 'Meta')).toBe('copy');
  expect(use('Insert', 'Insert', 'Shift NumLock')).toBe('paste');
});
