// What the mouse sends, by the tracking mode and the encoding that the program chose.
import type { TerminalState } from '../types.ts';
import { encodeKey } from './keys.ts';

/** Rows and columns count from 0 here, as they do in a session's snapshot. */
export interface MouseAction {
  event: keyof typeof TRACKING_NEEDED;
  row: number;
  col: number;
  button?: (typeof BUTTONS)[number];
  modifiers?: (keyof typeof MODIFIERS)[];
  /** From 0, for mode 1016. Left out, it is the middle of the cell. */
  pixel?: { x: number; y: number };
}

type Screen = Pick<
  TerminalState,
  'modes' | 'cols' | 'rows' | 'cellPixels' | 'altScreen' | 'keyboard' | 'level'
>;

export const BUTTONS = ['left', 'middle', 'right'] as const;
export const WHEEL_EVENTS = ['scroll_up', 'scroll_down', 'scroll_left', 'scroll_right'] as const;
export const MODIFIERS = { shift: 4, alt: 8, ctrl: 16 };
export const NO_BUTTON = 3;
export const MOTION = 32;
export const WHEEL = 64;
/** How many arrows xterm sends for a notch of the wheel. */
const ROWS_A_NOTCH = 5;

/** Each mode reports what the one before it does, and more. */
const TRACKING = ['?9', '?1000', '?1002', '?1003'];
const TRACKING_NEEDED = {
  click: 0,
  press: 0,
  release: 1,
  scroll_up: 1,
  scroll_down: 1,
  scroll_left: 1,
  scroll_right: 1,
  drag: 2,
  move: 3,
};

const utf8 = (text: string): number[] => [...new TextEncoder().encode(text)];

/** Throws if the program would not be told of this action. */
export function encodeMouse(action: MouseAction, screen: Screen): Uint8Array {
  const { event, row, col } = action;
  if (row >= screen.rows || col >= screen.cols) {
    throw new Error(
      `row ${row}, column ${col} is off the screen: rows are 0 to ${screen.rows - 1}, ` +
        `columns 0 to ${screen.cols - 1}`,
    );
  }
  const tracking = TRACKING.findLastIndex((mode) => screen.modes[mode]);
  const arrow = event === 'scroll_up' ? 'Up' : event === 'scroll_down' ? 'Down' : null;
  const arrows = screen.keyboard.wheelArrows ?? (screen.modes['?1007'] ? ROWS_A_NOTCH : 0);
  if (arrow && arrows > 0 && tracking < 0 && screen.altScreen) {
    return Uint8Array.from(utf8(encodeKey(arrow, screen).repeat(arrows)));
  }
  if (tracking < TRACKING_NEEDED[event]) {
    const mode = TRACKING[Math.max(TRACKING_NEEDED[event], 1)];
    throw new Error(`the program is not listening for a mouse ${event} (mode ${mode}); use keys`);
  }

  const held = new Set(tracking === 0 ? [] : action.modifiers);
  const modifiers = [...held].reduce((sum, name) => sum + MODIFIERS[name], 0);
  const button = BUTTONS.indexOf(action.button ?? 'left');
  const send = (code: number, released = false): number[] =>
    report(code + modifiers, released, action, screen);
  const click = (code: number): number[] => [
    ...send(code),
    ...(tracking === 0 ? [] : send(code, true)),
  ];
  const reports: Record<typeof event, () => number[]> = {
    press: () => send(button),
    release: () => send(button, true),
    click: () => click(button),
    drag: () => send(MOTION + button),
    move: () => send(MOTION + NO_BUTTON),
    scroll_up: () => send(WHEEL),
    scroll_down: () => send(WHEEL + 1),
    // xterm takes these two for buttons, and reports their release.
    scroll_left: () => click(WHEEL + 2),
    scroll_right: () => click(WHEEL + 3),
  };
  return Uint8Array.from(reports[event]());
}

function report(
  code: number,
  released: boolean,
  { row, col, pixel }: MouseAction,
  { modes, cellPixels }: Screen,
): number[] {
  const sgr = (x: number, y: number): number[] =>
    utf8(`\x1b[<${code};${x + 1};${y + 1}${released ? 'm' : 'M'}`);
  if (modes['?1006']) return sgr(col, row);
  if (modes['?1016']) {
    const { width, height } = cellPixels;
    return sgr(pixel?.x ?? col * width + (width >> 1), pixel?.y ?? row * height + (height >> 1));
  }
  // The older encodings cannot say which button was released.
  const button = 32 + (released ? (code & ~WHEEL) | NO_BUTTON : code);
  if (modes['?1015']) return utf8(`\x1b[${button};${col + 1};${row + 1}M`);
  const values = [button, 33 + col, 33 + row];
  if (modes['?1005']) return utf8(`\x1b[M${String.fromCharCode(...values)}`);
  if (values.some((value) => value > 255)) {
    throw new Error("the program's mouse encoding cannot name a row or column past 222");
  }
  return [...utf8('\x1b[M'), ...values];
}
