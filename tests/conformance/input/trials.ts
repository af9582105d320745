// The keys and mouse actions for which `npm run record -- keys` asks xterm and kitty.
import {
  ALL_KEYS,
  eventOf,
  LOCK_KEYS,
  MODIFIER_KEYS,
} from '../../../engine/terminal/input/key-names.ts';
import { BUTTONS, WHEEL_EVENTS } from '../../../engine/terminal/input/mouse.ts';

export const XTERM_RECORD = new URL('xterm.json', import.meta.url);
export const KITTY_RECORD = new URL('kitty.json', import.meta.url);

export const XTERM_KEYS = ALL_KEYS.filter(
  (key) => ![...MODIFIER_KEYS, ...LOCK_KEYS].includes(key) && !/^Media|Volume/.test(key),
);
/** Shift, Alt and Control in every mix, then Super, and Num Lock. */
export const XTERM_MODIFIERS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 128];
export const XTERM_MODES = [
  '',
  '\x1b[?1h\x1b=',
  '\x1b[20h\x1b[?67h',
  '\x1b[>4;1m',
  '\x1b[>4;2m',
  '\x1b[?1h\x1b=\x1b[?67h\x1b[>4;2m',
  '\x1b[?2l\x1b=',
];

/** Every mix of modifiers and every type of event. The Cyrillic key lies where ; does. */
export function kittyEvents(key) {
  return Array.from({ length: 256 }, (_, modifiers) =>
    ['press', 'repeat', 'release'].map((type) => ({
      ...eventOf(key, modifiers, type),
      ...(key === 'ж' && { base: ';' }),
    })),
  ).flat();
}

/** One gesture, as our actions and as xdotool's words. xterm's cell is 6x13, inside a border of 1. */
function trial(event, { button = 'left', col = 4, held = 0 } = {}) {
  const place = { row: 2, col, pixel: { x: col * 6 + 2, y: 31 } };
  const corner = { row: 0, col: 0, pixel: { x: 0, y: 0 } };
  const move = ({ pixel }) => ['mousemove', pixel.x + 1, pixel.y + 1];
  const wheel = WHEEL_EVENTS.indexOf(event);
  const number = wheel >= 0 ? wheel + 4 : BUTTONS.indexOf(button) + 1;
  const steps =
    event === 'drag'
      ? [
          ['move', corner, move(corner)],
          ['press', corner, ['mousedown', number]],
          ['drag', place, move(place)],
          ['release', place, ['mouseup', number]],
        ]
      : [
          ['move', place, move(place)],
          [event, place, ['click', '--delay', 0, number]],
        ];
  const modifiers = [...(held & 2 ? ['alt'] : []), ...(held & 4 ? ['ctrl'] : [])];
  const actions = steps.map(([event, at]) => ({ event, ...at, button, modifiers }));
  return { actions, held, xdotool: steps.flatMap(([, , words]) => words) };
}

const ACTIONS = [
  trial('click'),
  trial('click', { button: 'right', col: 100 }),
  trial('click', { button: 'middle', col: 9, held: 6 }),
  trial('drag', { col: 20 }),
  trial('scroll_up', { col: 21 }),
  trial('scroll_down', { col: 22, held: 4 }),
  trial('scroll_left', { col: 23 }),
  trial('scroll_right', { col: 24 }),
];

export const MOUSE_TRIALS = {
  ...Object.fromEntries(
    ['9', '1000', '1002', '1003'].flatMap((tracking) =>
      ['', ';1005', ';1006', ';1015', ';1016'].map((encoding) => [
        `\x1b[?${tracking}${encoding}h`,
        ACTIONS,
      ]),
    ),
  ),
  ...Object.fromEntries(
    ['1007', '1049', '1007;1049', '1;1007;1049', '1000;1006;1007;1049'].map((modes) => [
      `\x1b[?${modes}h`,
      [trial('scroll_up'), trial('scroll_down')],
    ]),
  ),
};
