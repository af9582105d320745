// The encoders against what real xterm sent and what kitty's own encoder gave.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { encodeKey, encodeMouse, Terminal } from '../../../engine/terminal/index.ts';
import { ALL_KEYS, keyName } from '../../../engine/terminal/input/key-names.ts';
import { encodeKeyEvent } from '../../../engine/terminal/input/keys.ts';
import {
  KITTY_RECORD,
  kittyEvents,
  MOUSE_TRIALS,
  XTERM_KEYS,
  XTERM_MODES,
  XTERM_MODIFIERS,
  XTERM_RECORD,
} from './trials.ts';

const [xterm, kitty] = [XTERM_RECORD, KITTY_RECORD].map((file) =>
  JSON.parse(readFileSync(file, 'utf8')),
);

function after(setup, profile = 'xterm') {
  const terminal = new Terminal({ cols: 120, rows: 10, profile });
  terminal.write(setup);
  return terminal.state();
}

it.each(XTERM_MODES)('sends every key as xterm does after %j', (setup) => {
  const state = after(setup);
  const differing = XTERM_KEYS.flatMap((key) =>
    XTERM_MODIFIERS.flatMap((modifiers, at) => {
      const name = keyName({ key, modifiers });
      const [ours, theirs] = [
        encodeKey(name, state),
        xterm.keys[setup][keyName({ key, modifiers: 0 })][at],
      ];
      return ours === theirs ? [] : [JSON.stringify([name, ours, theirs])];
    }),
  );
  expect(differing).toEqual([]);
});

const kittyStates = Array.from({ length: 32 }, (_, flags) =>
  ['l', 'h'].map((final) => after(`\x1b[>${flags}u\x1b[?1${final}`, 'kitty')),
).flat();

it.each([...ALL_KEYS, 'ж'])(
  'sends %s as kitty does, with every modifier, type of event and set of flags',
  (key) => {
    const all = kittyEvents(key).flatMap((event) =>
      kittyStates.map((state) => encodeKeyEvent(event, state)),
    );
    const digest = createHash('sha256').update(all.join('\n')).digest('hex').slice(0, 16);
    expect(digest).toBe(kitty.digests[key]);
  },
);

it.each(Object.entries(MOUSE_TRIALS))(
  'reports the mouse as xterm does after %j',
  (setup, trials) => {
    const state = after(setup);
    const sent = trials.map(({ actions }) =>
      actions
        .map((action) => {
          try {
            return Buffer.from(encodeMouse(action, state)).toString('latin1');
          } catch (error) {
            if (!error.message.includes('not listening')) throw error;
            return '';
          }
        })
        .join(''),
    );
    expect(sent).toEqual(xterm.mouse[setup]);
  },
);
