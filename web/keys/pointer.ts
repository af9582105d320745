// The browser's mouse events as the engine's, for a live program and for the Keys view.
import type { MouseAction, TerminalState } from '../../engine/terminal/index.ts';

type Screen = Pick<TerminalState, 'cols' | 'rows' | 'cellPixels' | 'modes'>;

export const BUTTONS = ['left', 'middle', 'right'] as const;
/** A touchpad scrolls a few pixels at a time. So many make a notch of the wheel. */
const NOTCH_PX = 40;

/** Reports the mouse over an element that stands for the whole screen, and drags that leave it. */
export function watchPointer(
  element: HTMLElement,
  screen: () => Screen | undefined,
  report: (action: MouseAction, event: MouseEvent) => void,
  signal: AbortSignal,
): void {
  const held = new Set<number>();
  let lastPlace = '';
  let scrolled = 0;

  function send(event: MouseEvent, kind: MouseAction['event'], button = 0): void {
    const state = screen();
    const box = element.getBoundingClientRect();
    if (!state || box.width === 0) return;
    // The pixels are those of the cells that the program is told of, whatever the page's zoom.
    const { width, height } = state.cellPixels;
    const scale = (share: number, pixels: number): number =>
      Math.max(0, Math.min(pixels - 1, Math.floor(share * pixels)));
    const x = scale((event.clientX - box.left) / box.width, state.cols * width);
    const y = scale((event.clientY - box.top) / box.height, state.rows * height);
    const [row, col] = [Math.floor(y / height), Math.floor(x / width)];
    const place = String(state.modes['?1016'] ? [x, y] : [row, col]);
    if (lastPlace === (lastPlace = place) && event.type === 'mousemove') return;
    const modifiers = (['shift', 'alt', 'ctrl'] as const).filter((name) => event[`${name}Key`]);
    report({ event: kind, row, col, button: BUTTONS[button], modifiers, pixel: { x, y } }, event);
  }

  function onDown(event: MouseEvent): void {
    if (event.button >= BUTTONS.length) return;
    held.add(event.button);
    send(event, 'press', event.button);
  }

  function onMove(event: MouseEvent): void {
    // A menu of the browser may have swallowed the release.
    if (event.buttons === 0) held.clear();
    if (held.size > 0) send(event, 'drag', Math.min(...held));
    else if (element.contains(event.target as Node)) send(event, 'move');
  }

  function onUp(event: MouseEvent): void {
    if (held.delete(event.button)) send(event, 'release', event.button);
  }

  function onWheel(event: WheelEvent): void {
    const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    const delta = (isSideways ? event.deltaX : event.deltaY) * (event.deltaMode ? NOTCH_PX : 1);
    scrolled = delta * scrolled < 0 ? delta : scrolled + delta;
    if (Math.abs(scrolled) < NOTCH_PX) return;
    scrolled = 0;
    if (isSideways) send(event, delta < 0 ? 'scroll_left' : 'scroll_right');
    else send(event, delta < 0 ? 'scroll_up' : 'scroll_down');
  }

  const options = { signal, capture: true };
  // The Keys view makes such events too, to ask xterm.js.
  const ofUser =
    (listener: (event: MouseEvent) => void) =>
    (event: MouseEvent): void => {
      if (event.isTrusted) listener(event);
    };
  element.addEventListener('mousedown', onDown, options);
  element.addEventListener('wheel', onWheel, { ...options, passive: true });
  document.addEventListener('mousemove', ofUser(onMove), options);
  document.addEventListener('mouseup', ofUser(onUp), options);
}
