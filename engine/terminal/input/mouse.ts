// What the mouse sends, by the tracking mode and the encoding that the program chose.
import type { TerminalState } from '../types.ts';

/** Rows and columns count from 0 here, as they do in a session's snapshot. */
interface MouseAction {
  event: keyof typeof TRACKING_NEEDED;
  row: number;
  col: number;
  button: keyof typeof BUTTONS;
  modifiers?: (keyof typeof MODIFIERS)[];
}

type Screen = Pick<TerminalState, 'modes' | 'cols' | 'rows'>;

const BUTTONS = { left: 0, middle: 1, right: 2 };
const MODIFIERS = { shift: 4, alt: 8, ctrl: 16 };
const NO_BUTTON = 3;
const MOTION = 32;
const WHEEL = 64;

/** Each mode reports what the one before it does, and more. */
const TRACKING = ['?9', '?1000', '?1002', '?1003'];
const TRACKING_NEEDED = {
  click: 0,
  press: 0,
  release: 1,
  scroll_up: 1,
  scroll_down: 1,
  drag: 2,
  move: 3,
};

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
  if (tracking < TRACKING_NEEDED[event]) {
    const mode = TRACKING[Math.max(TRACKING_NEEDED[event], 1)];
    throw new Error(`the program is not listening for a mouse ${event} (mode ${mode}); use keys`);
  }

  const held = new Set(tracking === 0 ? [] : action.modifiers);
  const modifiers = [...held].reduce((sum, name) => sum + MODIFIERS[name], 0);
  const button = BUTTONS[action.button];
  const send = (code: number, released = false): number[] =>
    report(code + modifiers, released, col + 1, row + 1, screen);
  const reports: Record<typeof event, () => number[]> = {
    press: () => send(button),
    release: () => send(button, true),
    click: () => [...send(button), ...(tracking === 0 ? [] : send(button, true))],
    drag: () => send(MOTION + button),
    move: () => send(MOTION + NO_BUTTON),
    scroll_up: () => send(WHEEL),
    scroll_down: () => send(WHEEL + 1),
  };
  return Uint8Array.from(reports[event]());
}

function report(
  code: number,
  released: boolean,
  x: number,
  y: number,
  { modes }: Screen,
): number[] {
  const utf8 = (text: string): number[] => [...new TextEncoder().encode(text)];
  if (modes['?1006']) return utf8(`\x1b[<${code};${x};${y}${released ? 'm' : 'M'}`);
  // The older encodings cannot say which button was released.
  const button = 32 + (released ? code | NO_BUTTON : code);
  if (modes['?1015']) return utf8(`\x1b[${button};${x};${y}M`);
  const values = [button, 32 + x, 32 + y];
  if (modes['?1005']) return utf8(`\x1b[M${String.fromCharCode(...values)}`);
  if (values.some((value) => value > 255)) {
    throw new Error("the program's mouse encoding cannot name a row or column past 222");
  }
  return [...utf8('\x1b[M'), ...values];
}
