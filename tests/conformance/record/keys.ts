// What real xterm sends for keys and the mouse, pressed with xdotool, and what kitty's encoder gives.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { requireProgram } from '../../../bridge/backends/scratch.ts';
import { openDisplay } from '../../../bridge/backends/xterm/display.ts';
import { XtermWindow } from '../../../bridge/backends/xterm/window.ts';
import {
  ALL_KEYS,
  eventOf,
  isCharacterKey,
  keyName,
} from '../../../engine/terminal/input/key-names.ts';
import {
  KITTY_RECORD,
  kittyEvents,
  MOUSE_TRIALS,
  XTERM_KEYS,
  XTERM_MODES,
  XTERM_MODIFIERS,
  XTERM_RECORD,
} from '../input/trials.ts';

/** Alt sends ESC and Backspace sends DEL, as most systems set xterm up. It keeps no key for itself. */
const RESOURCES = {
  metaSendsEscape: true,
  backarrowKey: false,
  omitTranslation: 'fullscreen,scroll-lock,shift-fonts,popup-menu,select,paging,reset',
  'vt100.translations': '#override <Btn4Down>: scroll-back(5,line,m)',
};
const KEYSYMS = {
  Enter: 'Return',
  Backspace: 'BackSpace',
  PageUp: 'Prior',
  PageDown: 'Next',
  PrintScreen: 'Print',
};
/** The key codes of Shift, Alt, Control, Super and Num Lock, by their bits. */
const HELD = { 1: 50, 2: 64, 4: 37, 8: 133, 128: 77 };
/** A key that types this stands between the trials. */
const END = '☃';

function keysymsOf(key) {
  const hex = (character) => `0x${character.codePointAt(0).toString(16)}`;
  if (isCharacterKey(key)) return `${hex(key)} ${hex(eventOf(key, 0).shifted ?? key)}`;
  if (key === 'Tab') return 'Tab ISO_Left_Tab';
  const name = key.replace(/^KP/, '');
  return key === 'KPEnter' ? 'KP_Enter' : (name === key ? '' : 'KP_') + (KEYSYMS[name] ?? name);
}

async function recordXterm() {
  const display = await openDisplay();
  const run = (program, args) =>
    execFileSync(requireProgram(program, program), args.map(String), { env: display.env });
  // The other key codes are modifiers, or treat Shift in a way of their own whatever they are given.
  const free = [
    [10, 36],
    [38, 49],
    [51, 61],
    [109, 126],
    [135, 202],
  ].flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, n) => first + n));
  const [endCode, ...codes] = free;
  const maps = [
    `keycode ${endCode} = U2603`,
    ...XTERM_KEYS.map((key, at) => `keycode ${codes[at]} = ${keysymsOf(key)}`),
  ];

  /** What xterm sends for each list of xdotool's words, after `setup`. */
  async function sent(setup, trials) {
    const xterm = new XtermWindow(
      requireProgram('xterm', 'xterm'),
      display,
      { cols: 120, rows: 10 },
      RESOURCES,
    );
    await xterm.start();
    run('xdotool', ['mousemove', 1, 1, 'key', 50]);
    run(
      'xmodmap',
      maps.flatMap((map) => ['-e', map]),
    );
    await xterm.write(Buffer.from(setup));
    run(
      'xdotool',
      trials.flatMap((words) => [...words, 'key', '--delay', 0, endCode]),
    );
    const results = [];
    while (results.length < trials.length)
      results.push(await xterm.inbox.until(Buffer.from(END).toString('latin1')));
    await xterm.close();
    return results;
  }
  const holding = (modifiers, words) => {
    const held = Object.entries(HELD).filter(([bit]) => modifiers & bit);
    const press = (way) =>
      held.flatMap(([bit, code]) => [bit === '128' ? 'key' : way, '--delay', 0, code]);
    return [...press('keydown'), ...words, ...press('keyup')];
  };

  const keys = {};
  for (const setup of XTERM_MODES) {
    const trials = XTERM_KEYS.flatMap((_, at) =>
      XTERM_MODIFIERS.map((modifiers) => holding(modifiers, ['key', '--delay', 0, codes[at]])),
    );
    const results = await sent(setup, trials);
    keys[setup] = Object.fromEntries(
      XTERM_KEYS.map((key) => [
        keyName({ key, modifiers: 0 }),
        results.splice(0, XTERM_MODIFIERS.length),
      ]),
    );
  }
  const mouse = {};
  for (const [setup, trials] of Object.entries(MOUSE_TRIALS)) {
    mouse[setup] = await sent(
      setup,
      trials.map(({ held, xdotool }) => holding(held, xdotool)),
    );
  }
  await display.close();
  const lines = (table) =>
    Object.entries(table)
      .map(([name, row]) => `${JSON.stringify(name)}: ${JSON.stringify(row)}`)
      .join(',\n');
  const modes = Object.entries(keys).map(
    ([setup, table]) => `${JSON.stringify(setup)}: {\n${lines(table)}\n}`,
  );
  writeFileSync(
    XTERM_RECORD,
    `{"keys": {\n${modes.join(',\n')}\n},\n"mouse": {\n${lines(mouse)}\n}}\n`,
  );
}

/** There are millions of answers, so the record has a digest for each key. */
function recordKitty() {
  const program = requireProgram(process.env.VTLAB_KITTY || 'kitty', 'kitty');
  const events = Object.fromEntries([...ALL_KEYS, 'ж'].map((key) => [key, kittyEvents(key)]));
  const script = fileURLToPath(new URL('kitty_keys.py', import.meta.url));
  writeFileSync(
    KITTY_RECORD,
    execFileSync(program, ['+launch', script], { input: JSON.stringify(events) }),
  );
}

export async function recordKeys(): Promise<void> {
  recordKitty();
  await recordXterm();
  console.log('tests/conformance/input: kitty.json and xterm.json');
}
